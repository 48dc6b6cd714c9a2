//! Spells macro actions out as commands, playing every one through the real rules.

use engine::{State, View, rules};
use story::{Command, Noun, Object, Place, RuleId, Verb};

use crate::Solver;
use crate::goal::Goal;
use crate::macro_action::{Luck, MacroAction};
use crate::relevance::{Care, Relevance};
use crate::things::count;
use crate::token::Token;
use crate::work::{OutOfWork, Worked};

/// One command of a route.
#[derive(Debug, Clone)]
pub struct Leg {
    /// How things stand before it.
    pub state: State,
    pub command: Command,
    pub luck: Luck,
    /// The position in the list of the macro action that it is part of.
    pub macro_action: usize,
    /// The thing that it goes to fetch, and where that lies.
    pub fetches: Option<(Object, Place)>,
}

pub struct Route<'a> {
    solver: &'a Solver<'a>,
    pub legs: Vec<Leg>,
    /// How things stand after it.
    pub state: State,
    /// The rule that answered the last command, and the last one that took effect.
    pub used: [Option<RuleId>; 2],
    macro_action: usize,
}

impl<'a> Route<'a> {
    pub fn new(solver: &'a Solver, start: &State) -> Self {
        Route {
            solver,
            legs: Vec::new(),
            state: start.clone(),
            used: [None, None],
            macro_action: 0,
        }
    }

    /// Runs `macro_actions`. One that cannot be run counts as work run out: the answer is not known.
    pub fn along(
        solver: &'a Solver,
        goal: &Goal,
        start: &State,
        macro_actions: &[MacroAction],
        care: Care,
    ) -> Worked<Self> {
        let mut route = Route::new(solver, start);
        for (index, macro_action) in macro_actions.iter().enumerate() {
            route.macro_action = index;
            let relevance = Relevance::with_care(solver, &route.state, goal, care)?;
            if !relevance.is_plain {
                // Nothing can be fetched in a fight.
                let fight = macro_actions[index + 1..]
                    .iter()
                    .take_while(|it| it.is_in_fight);
                let wanted = wanted(macro_action, fight, &relevance.at_hand(route.view()));
                route.get_ready(&macro_actions[index..], &wanted, &relevance)?;
            }
            route.play(macro_action.command, macro_action.luck, None)?;
        }
        Ok(route)
    }

    pub fn view(&self) -> View<'_> {
        View::new(self.solver.world, &self.state)
    }

    pub fn play(
        &mut self,
        command: Command,
        mut luck: Luck,
        fetches: Option<(Object, Place)>,
    ) -> Worked<()> {
        self.solver.spend_on_a_step(&self.state)?;
        let step = rules::step(self.solver.world, &self.state, command, &mut luck);
        self.used = [self.view().rule_for(command), step.rule];
        self.legs.push(Leg {
            state: std::mem::replace(&mut self.state, step.state),
            command,
            luck,
            macro_action: self.macro_action,
            fetches,
        });
        Ok(())
    }

    pub fn take_back(&mut self) {
        if let Some(leg) = self.legs.pop() {
            self.state = leg.state;
        }
    }

    /// Does all that the search skipped for the first of `macro_actions`: brings `wanted` to its place,
    /// and has the right things in hand.
    fn get_ready(
        &mut self,
        macro_actions: &[MacroAction],
        wanted: &[Object],
        relevance: &Relevance,
    ) -> Worked<()> {
        let macro_action = &macro_actions[0];
        while !self.is_good_enough(macro_action, wanted) {
            let Some((command, fetches)) = self.next_step(macro_action, wanted, relevance)? else {
                break;
            };
            match self
                .worth_taking(macro_actions, relevance)
                .filter(|_| command.verb == Verb::Go)
            {
                Some(thing) => {
                    let here = Some((thing, self.state.place));
                    self.play(Verb::Take.on(Noun::Thing(thing)), Luck::Good, here)?
                }
                None => self.play(command, Luck::Good, fetches)?,
            }
            if self.legs.last().is_some_and(|leg| leg.state == self.state) {
                return Err(OutOfWork);
            }
        }
        Ok(())
    }

    /// Something here that would otherwise have to be fetched later.
    fn worth_taking(&self, macro_actions: &[MacroAction], relevance: &Relevance) -> Option<Object> {
        let view = self.view();
        let is_wanted = |thing: &Object| {
            !view.backpack.contains(thing)
                && macro_actions
                    .iter()
                    .any(|macro_action| macro_action.carried.contains(thing))
                && !macro_actions
                    .iter()
                    .any(|macro_action| macro_action.set_down.contains(thing))
        };
        let here = view
            .lying_at(view.place)
            .iter()
            .filter(|it| relevance.can_fetch(it, view));
        here.map(|lying| lying.object)
            .find(is_wanted)
            .filter(|_| view.world.backpack.is_none())
    }

    fn is_good_enough(&self, macro_action: &MacroAction, wanted: &[Object]) -> bool {
        macro_action.is_definite
            && self.view().rule_for(macro_action.command) == macro_action.rule
            && wanted
                .iter()
                .all(|it| macro_action.carried.contains(it) || macro_action.shown.contains(it))
    }

    fn next_step(
        &self,
        macro_action: &MacroAction,
        wanted: &[Object],
        relevance: &Relevance,
    ) -> Worked<Option<Transition>> {
        let (view, ways) = (self.view(), &relevance.zones.ways);
        let lying_at = |place, thing| {
            let lying = view.lying_at(place).iter();
            lying
                .filter(|it| it.object == thing && relevance.can_fetch(it, view))
                .count()
        };
        let is_missing = |thing| {
            count(&view.backpack, thing) + lying_at(macro_action.place, thing)
                < count(wanted, thing)
        };
        let missing_at = |place| {
            let mut things = wanted
                .iter()
                .copied()
                .filter(|_| place != macro_action.place);
            things.find(|thing| is_missing(*thing) && lying_at(place, *thing) > 0)
        };
        let spare = |kept: &[Object]| {
            let spare = view.backpack.iter().copied();
            let spare = spare.filter(|it| count(&view.backpack, *it) > count(kept, *it));
            spare.min_by_key(|it| {
                (
                    relevance.matters(Token::Held(*it)),
                    view.world[*it].remedy.is_some(),
                )
            })
        };
        let take = |thing, kept: &[Object]| match view.has_room() {
            true => Some(Verb::Take.on(Noun::Thing(thing))),
            false => spare(kept).map(put_down),
        };

        let is_loaded = !view.has_room() && spare(wanted).is_none();
        let is_short = wanted.iter().any(|thing| is_missing(*thing));
        if is_short && !is_loaded {
            let walk = ways
                .walk(view, &|place| missing_at(place).is_some())
                .ok_or(OutOfWork)?;
            let place = walk.last().map_or(view.place, |(_, place)| *place);
            let thing = missing_at(place).ok_or(OutOfWork)?;
            let command = walk
                .first()
                .map(|(command, _)| *command)
                .or_else(|| take(thing, wanted));
            return Ok(Some((command.ok_or(OutOfWork)?, Some((thing, place)))));
        }
        if view.place != macro_action.place {
            let walk = ways
                .walk(view, &|place| place == macro_action.place)
                .ok_or(OutOfWork)?;
            return Ok(Some((walk[0].0, None)));
        }

        let surplus = |thing: &&Object| {
            count(&view.backpack, **thing) > count(&macro_action.carried, **thing)
        };
        let lacking = |thing: &&Object| {
            count(&view.backpack, **thing) < count(&macro_action.carried, **thing)
        };
        let needs_room = macro_action.rule.is_none()
            && matches!(macro_action.command.verb, Verb::Buy | Verb::Take);
        Ok(if is_short {
            // It takes another trip.
            view.backpack.first().map(|thing| (put_down(*thing), None))
        } else if let Some(thing) = macro_action.set_down.iter().find(surplus) {
            Some((put_down(*thing), None))
        } else if let Some(&thing) = macro_action.carried.iter().find(lacking) {
            Some((
                take(thing, &macro_action.carried).ok_or(OutOfWork)?,
                Some((thing, view.place)),
            ))
        } else {
            let spare = spare(&macro_action.carried).filter(|_| needs_room && !view.has_room());
            spare.map(|thing| (put_down(thing), None))
        })
    }
}

/// A command, and what it goes to fetch.
type Transition = (Command, Option<(Object, Place)>);

pub fn put_down(thing: Object) -> Command {
    Verb::Drop.on(Noun::Thing(thing))
}

/// All that must be brought to the place of `macro_action`, for it and for the `fight` that it begins.
fn wanted<'a>(
    macro_action: &MacroAction,
    fight: impl Iterator<Item = &'a MacroAction>,
    at_hand: &[Object],
) -> Vec<Object> {
    let mut wanted = macro_action.carried.clone();
    wanted.extend(
        macro_action
            .shown
            .iter()
            .filter(|it| !macro_action.carried.contains(it)),
    );
    for later in fight {
        wanted.extend(later.carried.iter().chain(&later.shown));
    }
    let mut within_means = Vec::new();
    for thing in wanted {
        if count(&within_means, thing) < count(at_hand, thing) {
            within_means.push(thing);
        }
    }
    within_means
}
