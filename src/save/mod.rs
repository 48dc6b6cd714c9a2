//! What a player keeps: in the browser's storage, and in a backup file.

mod backend;
mod contents;
mod draft;
mod earlier;
mod formats;
mod game;
mod guests;
mod pages;
mod room;
mod settings;
mod store;
mod story_id;
#[cfg(test)]
pub mod tests;

pub use backend::{Backend, StorageError};
pub use contents::{Contents, Slot};
pub use draft::{Downloaded, Draft, DraftId, MOST_DRAFTS};
pub use formats::{FormatError, backup, story_file};
pub use game::Game;
pub use guests::{Guest, Host};
pub use settings::{Choice, Settings};
pub use store::{Comparison, Side, Store, StoryComparison, Trouble};
pub use story_id::StoryId;
