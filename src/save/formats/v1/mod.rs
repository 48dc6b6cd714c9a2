//! Reads what version 1 stored, and converts it to version 2.
//!
//! That version knew only the Forest, and left out whatever followed from its puzzles. So this is
//! the one place that names the Forest's content, as it was then. None of it follows the story file.

mod adventure;
mod possible;
mod state;

pub use adventure::{AdventureV1, parsers_question};
pub use state::StateV1;
