//! Tests of saved adventures, on storage that lives in memory.

mod damage;
mod earlier;
mod impossible;
mod mutations;
mod questions;
mod quota;
mod round_trips;
mod shared;
mod stories;
mod tabs;
mod truth;
mod version_1;

use engine::transcript::Turn;
use engine::{State, View};
use serde_json::{Value, json};
use store::memory::Memory;
use store::{Format, FormatError, History, News, SaveError, StorageError};
use story::shipped;

use super::{OpenError, SavedGame, Shelf, StoryId};
use crate::testing::checkpoints::{restored, stored};
use crate::testing::forest::*;
use crate::testing::random_play::random_play;
use crate::testing::tab::*;
use crate::{Adventure, Played, Progress};
pub use stories::assert_can_be_saved;
pub use truth::stories_about_storage;
use version_1::as_version_1;

const FIRST_GAME: &str = "lyrica:game:forest:1";
const FULL: SaveError = SaveError::Storage(StorageError::Full);

/// A tab whose adventure has three full pages, and part of a fourth.
fn paged_tab(memory: &Memory) -> Tab {
    keep(&mut memory.tab(), FOREST, &random_play(3, 160));
    assert_eq!(pages(memory).len(), 4);
    Tab::open(memory)
}

/// The keys of all pages.
fn pages(memory: &Memory) -> Vec<String> {
    let keys = memory.entries().into_keys();
    keys.filter(|key| key.contains('#')).collect()
}
