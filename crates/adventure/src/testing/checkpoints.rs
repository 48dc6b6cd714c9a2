//! A state of the Forest to its stored text, and back.

use engine::State;
use store::memory::Memory;
use store::{Format, SaveError};
use story::shipped;

use super::forest::view;
use super::tab::FOREST;
use crate::saves::{SavedGame, Shelf};

/// A state of the Forest as a stored checkpoint.
pub fn stored(state: &State) -> String {
    SavedGame::checkpoint(view(state)).write()
}

/// The state in a stored checkpoint of any version, or else what is wrong with it.
pub fn restored(text: &str) -> Result<State, String> {
    let memory = Memory::default();
    match store::version_of(text) {
        Ok(SavedGame::VERSION) => memory.put("lyrica:game:forest:1", text),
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
