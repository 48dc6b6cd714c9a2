//! Keeps saves in key-value storage that other tabs and sites share, and that may be full.
//!
//! The store knows no game. A game implements [`Format`] for each kind of save, and the store holds
//! to three rules:
//!
//! - A save leaves storage only through [`Store::remove`]. When two tabs or a backup disagree, the
//!   two saves are merged or else both are kept.
//! - Only [`History`] gives way when the quota is reached, and the store reports that as [`News`].
//! - What cannot be read is never written over.

mod backend;
mod backup;
mod batch;
mod error;
mod format;
pub mod json;
mod key;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
mod record;
mod recovery;
mod store;
mod sync;
#[cfg(test)]
mod tests;

pub use backend::{Backend, StorageError};
pub use backup::{Backup, Export};
pub use error::{FormatError, damaged, known};
pub use format::{Format, Kind, Save, check_version, version_of};
pub use key::{History, Key, Stamp};
pub use record::SaveError;
pub use store::{News, Store, Usage};
