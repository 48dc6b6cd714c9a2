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
pub use condition::{Check, Condition, Test};
pub use load::keywords::Keyword;
pub use load::{MAX_BYTES, Sketch, Statement, has_a_statement, title_in};
pub use messages::Message;
pub use mistake::Mistake;
pub use noun::{Direction, Fact, Noun, Object, Place, Word};
pub use prose::{Cue, Prose, Text, Voice};
pub use rule::{Effect, Rule, RuleId, Trigger};
pub use verbs::Verb;
pub use world::{
    Deed, Exit, Foe, Kind, ObjectEntry, PlaceEntry, Remedy, Scattering, Start, Trait, Ware,
    WordEntry, World,
};
