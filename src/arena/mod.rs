//! The Arena: two warriors, the battle between them, and its exact odds.

mod class;
mod name;
mod stats;
mod warrior;

pub use class::Class;
pub use name::{Name, NameError};
pub use stats::{FixedStats, Stat, StatError, Stats};
pub use warrior::{Draft, Seat, Warrior};
