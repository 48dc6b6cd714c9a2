//! The Forest of Lyrica.
//!
//! A line of text goes through `parser` to a [`Command`], through `rules` to a new [`State`] and
//! events, and through `narration` to text. [`Adventure`] ties the steps together.

mod adventure;
mod command;
mod event;
mod hints;
mod link;
mod messages;
mod narration;
pub mod parser;
mod question;
mod remarks;
mod rules;
pub mod state;
mod suggestions;
mod summary;
mod table;
#[cfg(test)]
pub mod tests;
pub mod transcript;
mod verbs;
pub mod world;

pub use adventure::{Adventure, Outcome, Played, UNDO_DEPTH};
pub use command::Command;
pub use link::{read_link, seed_of_day};
pub use parser::complete;
pub use question::Question;
pub use remarks::{Promise, Remark};
pub use state::State;
pub use summary::{Progress, Summary};
pub use verbs::Verb;
