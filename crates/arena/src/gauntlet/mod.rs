//! The Gauntlet: seven rivals, three lives, and a gift to choose before each battle.
//!
//! A seed lays out a [`Ladder`]. A [`Run`] is the choices made on it, and its [`Climb`] is the
//! battles that they led to. [`BestPlay`] weighs every way up a ladder, the [`Reckoning`] holds a
//! run against it, and the [`Logbook`] keeps the runs.

mod best_play;
mod cast;
mod causes;
mod climb;
mod gift;
mod grade;
mod ladder;
mod link;
mod logbook;
mod match_up;
mod reasons;
mod reckoning;
mod run;
mod telling;
#[cfg(test)]
pub mod tests;

pub use best_play::BestPlay;
pub use climb::{Climb, Standing};
pub use gift::{Change, Gift};
pub use grade::Grade;
pub use ladder::{CHAMPION, LIVES, Pick, RUNGS, rung_of};
pub use link::{query_of, read_link};
pub use logbook::Logbook;
pub use match_up::{Hits, MatchUp};
pub use reckoning::Reckoning;
pub use run::{Finish, Run, Stage};
