//! The Arena: two warriors, the battle between them, and its exact odds.
//!
//! A [`Link`] gives two [`Draft`]s, which have a [`Forecast`]. With a seed they are a [`Bout`],
//! which plays a [`Battle`] of typed events; [`Log`] words them and [`Timeline`] weighs them.

mod attack;
mod battle;
mod bout;
mod class;
mod commentary;
mod duel;
pub mod gauntlet;
pub mod lab;
mod link;
mod name;
mod narration;
mod odds;
pub mod roster;
mod saves;
mod stats;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod typed;
mod warrior;

pub use battle::{Battle, Effect, Outcome};
pub use bout::Bout;
pub use class::Class;
pub use commentary::{odds_labels, points};
pub use duel::{Duel, DuelError};
pub use link::{Link, LinkError};
pub use name::Name;
pub use narration::{Line, LineKind, Log};
pub use odds::{Chance, Forecast, LengthBar, Odds, Timeline};
pub use roster::{ROSTER_SIZE, Roster};
pub use saves::{Habits, Speed, is_climbing};
pub use stats::{Stat, Stats};
pub use warrior::{Draft, Seat, Warrior};
