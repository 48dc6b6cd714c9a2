//! Connects the store to the page, and tells the player how saving is going.
//!
//! Export, import and the list of what is kept reach every game's formats, so they are always used
//! through the `saves` part.

mod errors;
mod export;
mod import;
mod keeping;
mod local_storage;
mod look;
mod panel;
mod preview;
mod signals;

pub use errors::{SaveErrors, news_of};
pub use keeping::KeepingAdvice;
pub use panel::SavesPanel;
pub use signals::{BOTH_DRAFTS_KEPT, Saves};
