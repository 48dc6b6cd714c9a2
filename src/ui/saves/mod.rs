//! Connects the store to the page, and tells the player how saving is going.

mod backup;
mod comparison;
mod earlier;
mod export;
mod import;
mod keeping;
mod local_storage;
mod signals;
mod troubles;
mod wording;

pub use backup::BackupPanel;
pub use earlier::EarlierAdventures;
pub use keeping::KeepingAdvice;
pub use signals::{Arrival, Edition, Saves};
pub use troubles::Troubles;
pub use wording::{cause_of, news_of};
