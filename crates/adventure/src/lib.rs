//! One game being played, in any story: chains of commands, questions, undo, hints and saves.
//!
//! [`Adventure`] hands a line to the `parser`, the command to the `engine`, and keeps the reply.

pub mod display;
mod finding;
mod game;
mod hints;
mod link;
mod question;
mod remarks;
pub mod saves;
mod summary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use game::naming::NAMELESS;
pub use game::{Adventure, Played, Request, UNDO_DEPTH};
pub use hints::Adviser;
pub use link::{day_of_seed, read_link, seed_of_day};
pub use question::Question;
pub use remarks::{Remark, SaveClaim};
pub use summary::{Progress, Summary};
