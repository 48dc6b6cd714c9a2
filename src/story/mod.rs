//! A story file, read into a checked [`World`]. docs/story-format.md is the reference.
//!
//! A `World` is plain data that never changes. `adventure` plays it.

mod command;
mod load;
mod map;
mod messages;
mod mistake;
mod noun;
mod prose;
mod rule;
pub mod shipped;
#[cfg(test)]
mod tests;
mod traits;
pub mod verbs;
pub mod words;
mod world;

pub use command::Command;
pub use load::keywords::Keyword;
pub use load::{MAX_BYTES, Sketch, Statement, has_a_statement, title_in};
pub use map::Cell;
pub use messages::Message;
pub use mistake::Mistake;
pub use noun::{Direction, Fact, Noun, Object, Place, Word};
pub use prose::{Cue, Prose, Text, Voice};
pub use rule::{Check, Condition, Effect, Rule, RuleId, Test, Trigger};
pub use verbs::Verb;
pub use world::{
    Deed, Exit, Foe, Kind, ObjectEntry, PlaceEntry, Remedy, Scattering, Start, Trait, Ware,
    WordEntry, World,
};
