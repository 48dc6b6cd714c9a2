//! Commands that have been played one by one through the real rules.

use std::collections::HashSet;

use engine::state::Phase;
use engine::{State, View};
use story::{Command, Noun, Object, RuleId, Verb};

use crate::luck::Luck;
use crate::work::Worked;
use crate::{Played, Solver};

/// One command of a route.
#[derive(Debug, Clone)]
pub struct Leg {
    /// How things stand before it.
    pub state: State,
    pub command: Command,
    pub luck: Luck,
    /// The rule that answers it.
    pub rule: Option<RuleId>,
    /// Whether all that it does is to take the player through an exit.
    pub is_walk: bool,
    /// Whether it takes a chance that could matter.
    pub is_chancy: bool,
}

pub struct Route<'a> {
    pub solver: Solver<'a>,
    pub legs: Vec<Leg>,
    /// What the last command came to.
    pub last: Played,
}

impl<'a> Route<'a> {
    pub fn new(solver: &Solver<'a>, start: &State) -> Self {
        Route {
            solver: solver.clone(),
            legs: Vec::new(),
            last: Played::nothing(solver.position(start.clone())),
        }
    }

    pub fn state(&self) -> &State {
        &self.last.state
    }

    pub fn start(&self) -> &State {
        self.legs.first().map_or(self.state(), |leg| &leg.state)
    }

    pub fn view(&self) -> View<'_> {
        self.solver.view(self.state())
    }

    pub fn has_fight(&self) -> bool {
        self.legs.iter().any(|leg| leg.state.is_fighting())
    }

    pub fn takes_a_chance(&self) -> bool {
        self.legs.iter().any(|leg| leg.is_chancy)
    }

    /// Whether the chances could fall so that the first `kept` legs and then `ending` do not win.
    pub fn could_fail(&self, kept: usize, ending: &[Leg]) -> Worked<bool> {
        let legs = self.legs[..kept].iter().chain(ending);
        Ok(legs.clone().any(|leg| leg.is_chancy)
            && !self.always_wins(legs, |leg| vec![leg.luck])?)
    }

    /// Whether its commands win however the chances fall, and whatever a foe does.
    pub fn needs_no_luck(&self) -> Worked<bool> {
        let lucks = |_: &Leg| vec![Luck::GOOD, Luck::BAD];
        Ok(!(self.has_fight() || self.takes_a_chance())
            || self.always_wins(self.legs.iter(), lucks)?)
    }

    fn always_wins<'l>(
        &self,
        legs: impl Iterator<Item = &'l Leg>,
        lucks: fn(&Leg) -> Vec<Luck>,
    ) -> Worked<bool> {
        let (solver, mut states) = (&self.solver, HashSet::from([self.start().clone()]));
        for leg in legs {
            for state in std::mem::take(&mut states) {
                for luck in lucks(leg) {
                    for (luck, _) in solver.falls(&state, leg.command, luck, u64::MAX)? {
                        states.insert(solver.play(&state, leg.command, luck)?.state);
                    }
                }
            }
        }
        Ok(states.iter().all(|it| it.phase == Phase::Won))
    }

    /// The legs that are more than walking. The last leg is always one.
    pub fn errands(&self) -> impl DoubleEndedIterator<Item = (usize, &Leg)> {
        let is_errand = |(index, leg): &(usize, &Leg)| !leg.is_walk || index + 1 == self.legs.len();
        self.legs.iter().enumerate().filter(is_errand)
    }

    /// Plays a command with the luck that the solver counts on.
    pub fn play(&mut self, command: Command) -> Worked<()> {
        self.play_with(command, self.solver.outlook.luck())
    }

    pub fn play_with(&mut self, command: Command, luck: Luck) -> Worked<()> {
        let played = self.solver.play(self.state(), command, luck)?;
        let (before, after) = (self.state(), &played.state);
        let finds_nothing =
            before.lying.len() == after.lying.len() && before.visited.len() == after.visited.len();
        let world = self.solver.world;
        let is_uneventful = played.rule.is_none()
            && played
                .used()
                .all(|it| world[it].is_event() && world[it].is_only_text());
        let is_walk = command.verb == Verb::Go && is_uneventful && finds_nothing;
        self.legs.push(Leg {
            rule: played.rule,
            is_chancy: self.solver.is_chancy(&played),
            state: std::mem::replace(&mut self.last, played).state,
            command,
            luck,
            is_walk,
        });
        Ok(())
    }

    pub fn take_back(&mut self) {
        if let Some(leg) = self.legs.pop() {
            self.last = Played::nothing(leg.state);
        }
    }
}

pub fn pick_up(thing: Object) -> Command {
    Verb::Take.on(Noun::Thing(thing))
}

pub fn put_down(thing: Object) -> Command {
    Verb::Drop.on(Noun::Thing(thing))
}
