//! Plays any [`World`](crate::story::World).
//!
//! A line of text goes through `parser` to a command, through `rules` to a new [`State`] and
//! events, and through `narration` to text. [`Adventure`] ties the steps together.

mod event;
mod finding;
mod game;
mod hints;
mod link;
pub mod narration;
pub mod parser;
mod question;
mod remarks;
pub mod rules;
pub mod saves;
pub mod state;
mod suggestions;
mod summary;
#[cfg(test)]
pub mod tests;
pub mod transcript;
mod view;

pub use game::{Adventure, Played, Request, UNDO_DEPTH};
pub use link::{day_of_seed, read_link, seed_of_day};
pub use parser::complete;
pub use question::Question;
pub use remarks::{Promise, Remark};
pub use state::State;
pub use summary::{Progress, Summary};
pub use view::View;
