//! The commands to try where no walking or fetching can be skipped.

use engine::rules;
use story::{Command, Noun, Object, Verb};

use super::macro_action::{lucks, with_falls};
use super::{Graph, MacroAction, Position};
use crate::actions::{Part, carrying, opposite};
use crate::shortcuts::partial_order::Plays;
use crate::shortcuts::relevance::Plain;
use crate::work::Worked;

impl Graph<'_> {
    pub(super) fn plain_macro_actions(
        &self,
        from: &Position,
        plays: Plays,
    ) -> Worked<Vec<MacroAction>> {
        let view = self.solver.view(&from.state);
        let mut commands = rules::moves(view);
        if !from.plain.is_some_and(Plain::is_blind) {
            self.solver
                .work
                .spend(commands.len() * from.matters.actions.len() / 4)?;
            commands.retain(|it| self.is_worth_a_turn(*it, from, plays));
        }
        // `rules::moves` leaves out the rules that only say something, but one may be the goal.
        let aims = self.goal.rules().iter().map(|rule| &view.world[*rule]);
        commands.extend(
            aims.filter(|it| it.is_only_text())
                .flat_map(|it| it.commands()),
        );

        let lucks = lucks(&self.solver, view.is_fighting());
        let on_the_spot = |command: Command| {
            (lucks.iter()).map(move |luck| MacroAction::on_the_spot(command, *luck, view))
        };
        with_falls(
            &self.solver,
            from,
            commands.into_iter().flat_map(on_the_spot).collect(),
        )
    }

    /// Any other command is no different from waiting.
    fn is_worth_a_turn(&self, command: Command, from: &Position, plays: Plays) -> bool {
        let (solver, matters) = (&self.solver, &from.matters);
        let mut actions = matters.each_action(solver);
        actions.any(|it| it.command == command && (plays == Plays::All || !it.is_idle))
            || command == rules::idle(solver.world)
            || match (command.verb, command.object) {
                (Verb::Take, Some(Noun::Thing(thing))) => matters.has(Part::Object(thing)),
                (Verb::Drop, Some(Noun::Thing(thing))) => {
                    matters.has(Part::Object(thing))
                        && (plays == Plays::All || self.is_ever_unwanted(thing, from))
                }
                _ => false,
            }
    }

    /// Whether anything is helped by not having `thing` in hand.
    pub(super) fn is_ever_unwanted(&self, thing: Object, from: &Position) -> bool {
        let (matters, world) = (&from.matters, self.solver.world);
        let mut tests = matters
            .each_action(&self.solver)
            .flat_map(|it| matters.relaxed.tests(it, world));
        tests.any(|test| test == opposite(carrying(thing)))
    }
}
