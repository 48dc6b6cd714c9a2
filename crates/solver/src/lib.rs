//! Verdicts, solutions and hints for any story. docs/solver.md says why each shortcut is safe.
//!
//! `actions` lists what can be done in a story, and `shortcuts` says how much of that matters from
//! one position. `search` skips all the free walking and fetching, and `plays` turns what it finds
//! back into commands. `verdict` and `hints` ask the questions.

mod actions;
mod bits;
pub mod hints;
mod luck;
mod plays;
mod search;
mod shortcuts;
#[cfg(test)]
mod tests;
pub mod verdict;
mod work;

use std::rc::Rc;

use engine::{State, View};
use story::{Command, Place, RuleId, World};

use actions::{Action, Catalogue};
use luck::{Luck, Outlook};
use work::{Work, Worked};

pub use verdict::report;

/// A story, ready to be searched within a limit.
#[derive(Clone)]
struct Solver<'a> {
    world: &'a World,
    catalogue: Rc<Catalogue>,
    work: Rc<Work>,
    outlook: Outlook,
}

/// What one command came to.
struct Played {
    state: State,
    /// The rule that answered the command, and the last one that took effect.
    used: [Option<RuleId>; 2],
    /// Where the player was, and each place that the command led through.
    visited: Vec<Place>,
}

impl Played {
    fn nothing(state: State) -> Self {
        Played {
            state,
            used: [None, None],
            visited: Vec::new(),
        }
    }
}

impl<'a> Solver<'a> {
    fn new(world: &'a World, limit: usize) -> Worked<Self> {
        let work = Rc::new(Work::new(limit));
        Ok(Solver {
            world,
            catalogue: Rc::new(Catalogue::of(world, &work)?),
            work,
            outlook: Outlook::Lucky,
        })
    }

    /// The same story and the same limit, with another view of the dice.
    fn with(&self, outlook: Outlook) -> Self {
        Solver {
            outlook,
            ..self.clone()
        }
    }

    fn actions(&self) -> &[Action] {
        &self.catalogue.actions
    }

    fn view<'s>(&'s self, state: &'s State) -> View<'s> {
        View::new(self.world, state)
    }

    /// Plays one command through the real rules, as far as the next [`position`](Self::position).
    fn play(&self, state: &State, command: Command, luck: Luck) -> Worked<Played> {
        let size = state.lying.len() + state.facts.len() + state.visited.len();
        self.work.spend(100 + 2 * size)?;
        let step = luck.play(self.world, state, command);
        Ok(Played {
            used: [self.view(state).rule_for(command), step.rule],
            visited: step.state.visited.clone(),
            state: self.position(step.state),
        })
    }

    /// `state`, without whatever makes no difference to what can happen next.
    fn position(&self, state: State) -> State {
        let dice = (state.seed, state.dice_position);
        let mut position = self.catalogue.inert.position(self.world, state);
        if self.outlook == Outlook::Seeded {
            (position.seed, position.dice_position) = dice;
        }
        position
    }
}
