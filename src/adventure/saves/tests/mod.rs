//! Tests of saved adventures, on storage that lives in memory.

mod damage;
mod earlier;
mod impossible;
pub mod mutations;
mod questions;
mod quota;
mod round_trips;
mod shared;
mod stories;
pub mod tab;
mod tabs;
mod truth;
mod version_1;

use serde_json::{Value, json};
use store::memory::Memory;
use store::{Format, FormatError, History, News, SaveError, StorageError};

use super::{OpenError, SavedGame, Shelf, StoryId};
use crate::adventure::tests::forest::*;
use crate::adventure::tests::random_play::random_play;
use crate::adventure::transcript::Turn;
use crate::adventure::{Adventure, Played, Progress, State, View};
use crate::story::shipped;
pub use stories::assert_can_be_saved;
use tab::*;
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

/// A state of the Forest as a stored checkpoint.
fn stored(state: &State) -> String {
    SavedGame::checkpoint(view(state)).write()
}

/// The state in a stored checkpoint of any version, or else what is wrong with it.
pub fn restored(text: &str) -> Result<State, String> {
    let memory = Memory::default();
    match store::version_of(text) {
        Ok(SavedGame::VERSION) => memory.put(FIRST_GAME, text),
        _ => memory.put("lyrica:checkpoint", text),
    }
    let mut store = memory.tab();
    Shelf(FOREST).open(&mut store);
    if let Some((_, SaveError::Unreadable(error))) = store.errors().next() {
        return Err(error.to_string());
    }
    let (_, game) = Shelf(FOREST).games(&store).pop().ok_or("is gone")?;
    let adventure = game.play_in(shipped::forest());
    Ok(adventure.map_err(|error| error.to_string())?.state)
}
