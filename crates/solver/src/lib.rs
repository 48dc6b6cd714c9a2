//! Verdicts, solutions and hints for any story. docs/solver.md says why each shortcut is safe.
//!
//! `catalogue` lists what can be done in a story, and `relevance` says how much of that matters from
//! one position. `graph` and `search` explore `macro_action`s, which skip all the free walking and
//! fetching, and `route` turns the macro actions that they find back into commands.

mod action;
mod catalogue;
mod evidence;
mod goal;
mod graph;
pub mod hints;
mod leftovers;
mod macro_action;
mod partial_order;
mod relaxed;
mod relevance;
mod report;
mod route;
mod search;
mod shorten;
#[cfg(test)]
mod tests;
mod things;
mod token;
pub mod verdict;
mod winning;
mod work;
mod zones;

use engine::State;
use story::World;

use action::Action;
use work::{Work, Worked};

pub use report::{explain, report};

/// A story, ready to be searched within a limit.
struct Solver<'a> {
    world: &'a World,
    actions: Vec<Action>,
    work: Work,
}

impl<'a> Solver<'a> {
    fn new(world: &'a World, limit: usize) -> Worked<Self> {
        let work = Work::new(limit);
        let actions = catalogue::actions(world, &work)?;
        Ok(Solver {
            world,
            actions,
            work,
        })
    }

    /// Pays for one command played through the real rules.
    fn spend_on_a_step(&self, state: &State) -> Worked<()> {
        self.work.spend(100 + state.lying.len() + state.facts.len())
    }
}
