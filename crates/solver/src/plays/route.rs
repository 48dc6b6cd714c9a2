//! Commands that have been played one by one through the real rules.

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
        let is_walk = command.verb == Verb::Go && played.used == [None, None] && finds_nothing;
        self.legs.push(Leg {
            rule: played.used[0],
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
