//! The parts of a story that no player will ever come to, in any layout.

use engine::{State, rules};
use story::{MOST_OF_A_NUMBER, Place, RuleId};

use super::Play;
use super::obstacle::darkness;
use crate::Solver;
use crate::bits::Bits;
use crate::luck::{Luck, Outlook};
use crate::search::layouts::{Layouts, Survey};
use crate::search::{Goal, Graph, Position, macro_actions};
use crate::work::Worked;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leftovers {
    /// The places that cannot be reached.
    pub places: Vec<Place>,
    /// The rules that can never be used, each with the place whose darkness is to blame, if any is.
    pub rules: Vec<(RuleId, Option<Place>)>,
    /// False if there may be more, because the limit was reached.
    pub is_complete: bool,
}

/// What some player is known to come to.
#[derive(Default)]
struct Met {
    places: Bits<Place>,
    rules: Bits<RuleId>,
}

impl Leftovers {
    pub(super) fn find(solver: &Solver, solution: Option<&Play>) -> Self {
        let mut leftovers = Leftovers::default();
        leftovers.is_complete = leftovers.search(solver, solution) == Ok(true);
        leftovers
    }

    /// Searches for each place and rule that has not been met yet. Says whether all were settled.
    fn search(&mut self, solver: &Solver, solution: Option<&Play>) -> Worked<bool> {
        let (world, mut met) = (solver.world, Met::default());
        let first = solver.position(State::new(world, 0));
        met.places.add(first.place);
        if let Some(play) = solution {
            met.add_play(solver, play, &first)?;
        }
        solver
            .work
            .on_share(4, || met.add_rules_at_hand(solver, &first))
            .ok();
        let surveys = Survey::of_each_beginning(solver, &Goal::Win(Vec::new()))?;
        let mut is_complete = true;
        let mut is_left_over = |goal: Goal, met: &mut Met| {
            if !surveys
                .iter()
                .any(|it| goal.is_possible(&it.0.matters.relaxed))
            {
                return true;
            }
            let answer = solver
                .work
                .on_share(4, || met.is_impossible(solver, goal, &first));
            is_complete &= answer.is_ok();
            answer == Ok(true)
        };
        for place in world.places() {
            if !met.places.has(place) && is_left_over(Goal::Visit(place), &mut met) {
                self.places.push(place);
            }
        }
        let (view, relaxed) = (
            solver.view(&surveys[0].0.state),
            &surveys[0].0.matters.relaxed,
        );
        // A rule's actions are listed together, in the order of the rules.
        let mut actions = solver.actions().iter().peekable();
        for rule in world.rules() {
            let own = std::iter::from_fn(|| actions.next_if(|it| it.rule() == Some(rule))).last();
            if !met.rules.has(rule)
                && !world[rule].is_supplied
                && is_left_over(Goal::Use(vec![rule]), &mut met)
            {
                self.rules
                    .push((rule, own.and_then(|it| darkness(it, view, relaxed))));
            }
        }
        Ok(is_complete)
    }
}

impl Met {
    fn add_play(&mut self, solver: &Solver, play: &Play, first: &State) -> Worked<()> {
        let solver = solver.with(Outlook::Seeded);
        let mut state = first.clone();
        for (index, &command) in play.commands.iter().enumerate() {
            let luck = play.luck.as_ref().map_or(Luck::Seeded, |luck| luck[index]);
            if index + 1 == play.commands.len() {
                solver
                    .work
                    .on_share(8, || self.add_waiting(&solver, &state))
                    .ok();
            }
            let played = solver.play(&state, command, luck)?;
            self.rules.extend(played.used());
            self.places.extend(played.visited);
            state = played.state;
        }
        Ok(())
    }

    /// Most of a clock's events come to whoever waits.
    fn add_waiting(&mut self, solver: &Solver, start: &State) -> Worked<()> {
        let mut state = start.clone();
        for _ in 0..MOST_OF_A_NUMBER {
            let played = solver.play(&state, rules::idle(solver.world), Luck::GOOD)?;
            self.rules.extend(played.used());
            if played.state == state {
                break;
            }
            state = played.state;
        }
        match state.is_over() || state == *start {
            true => Ok(()),
            false => self.add_rules_at_hand(solver, &state),
        }
    }

    /// Most rules can be used with no more than walking and fetching, and need no search each.
    fn add_rules_at_hand(&mut self, solver: &Solver, first: &State) -> Worked<()> {
        let world = solver.world;
        let goal = Goal::Use(world.rules().filter(|it| !world[*it].is_event()).collect());
        let from = Position::new(solver, first.clone(), &goal)?;
        self.places.extend(from.range.places.iter().copied());
        for &index in from.matters.actions.iter().filter(|_| from.plain.is_none()) {
            let Some(rule) = solver.actions()[index].rule() else {
                continue;
            };
            for macro_action in macro_actions(solver, &from, &goal, index)? {
                if !self.rules.has(rule)
                    && let Some(played) = macro_action.play(solver, &from)?
                {
                    self.rules.extend(played.used());
                }
            }
        }
        Ok(())
    }

    fn is_impossible(&mut self, solver: &Solver, goal: Goal, first: &State) -> Worked<bool> {
        solver.work.spend(solver.actions().len())?;
        let mut graph = Graph::new(solver, goal);
        if graph.can_win(first)? {
            // All that is in range at the end has been reached too.
            for position in graph.positions_on_the_way(first)? {
                let range = position.range.places.iter().copied();
                self.places
                    .extend(range.filter(|it| position.is_in_range(*it, &position.state)));
            }
            return Ok(false);
        }
        for start in Layouts::of(solver, &graph.goal)?.starts {
            if graph.can_win(&start)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
