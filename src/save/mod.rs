//! What a player keeps: in the browser's storage, and in a backup file.

mod backend;
mod contents;
mod formats;
mod pages;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use backend::{Backend, StorageError};
pub use contents::{Contents, Slot};
pub use formats::{FormatError, backup};
pub use settings::{Choice, Motion, Settings, TextSize, Theme};
pub use store::{Store, Trouble};
