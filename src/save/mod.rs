//! What a player keeps: in the browser's storage, and in a backup file.

mod backend;
mod contents;
mod earlier;
mod formats;
mod pages;
mod room;
mod settings;
mod store;
#[cfg(test)]
pub mod tests;

pub use backend::{Backend, StorageError};
pub use contents::{Contents, Slot};
pub use formats::{FormatError, backup};
pub use settings::{Choice, Settings};
pub use store::{Comparison, Side, Store, Trouble};
