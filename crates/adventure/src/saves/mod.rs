//! How adventures are kept.
//!
//! Each adventure and checkpoint is a [`SavedGame`] under a key of its own. A story's [`Shelf`]
//! orders them by their last use, and a [`Session`] plays the latest and saves each turn.

mod bookmarks;
mod import;
pub mod old;
pub(crate) mod pages;
mod possible;
mod question;
mod saved_game;
mod session;
mod shared_text;
mod shelf;
mod state;
mod story_id;
#[cfg(test)]
pub mod tests;

pub use bookmarks::{SharedBookmark, has_begun, shared_bookmarks, upgrade_shared};
pub use import::{Handover, arrange_import};
pub use saved_game::{OpenError, SavedGame};
pub use session::{Arrival, Session};
pub use shared_text::SharedText;
pub use shelf::Shelf;
pub use story_id::StoryId;
