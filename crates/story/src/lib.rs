//! A story file, read into a checked [`World`]. docs/story-format.md is the reference.
//!
//! A `World` is plain data that never changes. `engine` plays it.

mod cell;
mod command;
mod condition;
mod load;
mod map;
mod messages;
mod mistake;
mod noun;
mod picture;
mod prose;
mod rule;
#[cfg(any(test, feature = "testing"))]
pub mod shipped;
#[cfg(test)]
mod tests;
mod traits;
pub mod verbs;
mod wording;
pub mod words;
mod world;

pub use cell::Cell;
pub use command::Command;
pub use condition::{Chance, ChanceEntry, Check, Condition, Either, Test};
pub use load::keywords::Keyword;
pub use load::{MAX_BYTES, Sketch, Statement, skim, split_at_arrow, title_in, with_article};
pub use messages::Message;
pub use mistake::Mistake;
pub use noun::{Direction, Fact, Noun, Number, Object, Place, Word};
pub use picture::{PALETTE, Picture};
pub use prose::{Cue, Prose, Text, Voice};
pub use rule::{Effect, Rule, RuleId, Trigger};
pub use verbs::Verb;
pub use world::{
    Deed, Exit, Foe, Kind, MOST_OF_A_NUMBER, NumberEntry, ObjectEntry, PlaceEntry, Remedy, Role,
    Scattering, Start, Trait, Ware, WordEntry, World,
};
