//! What the forest is made of: tables of places, things and people, with their prose.
//!
//! In prose, `[word]` marks a noun that can be examined and `` `words` `` a command to type.

mod deeds;
mod facts;
mod features;
mod geography;
mod mishaps;
mod noun;
mod places;
mod prose;
mod things;
mod topics;

pub use deeds::{Deed, rank};
pub use facts::Fact;
pub use features::Feature;
pub use geography::{Direction, SIDE};
pub use mishaps::mishap;
pub use noun::Noun;
pub use places::Place;
pub use things::{Source, Thing};
pub use topics::{SPEAKERS, Speaker};
#[cfg(test)]
pub use {deeds::RANKS, mishaps::MISHAPS, prose::Prose};
