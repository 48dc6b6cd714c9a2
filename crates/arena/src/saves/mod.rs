//! The Arena's stored formats.

mod gauntlet;
mod habits;
mod roster;
#[cfg(test)]
mod tests;

pub use gauntlet::is_climbing;
pub use habits::{Habits, Speed};
