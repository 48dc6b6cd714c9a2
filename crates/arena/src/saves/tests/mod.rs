//! The Arena's saves: reloads, two tabs, full storage and damage.

mod gauntlet;
mod habits;
mod roster;

use serde_json::{Value, json};
use store::memory::Memory;
use store::{Format, Key, SaveError, StorageError};

/// What a new tab finds.
fn stored<T: Format + Default>(memory: &Memory) -> T {
    let save = memory.tab().catch_up(&Key::new(T::KIND)).cloned();
    save.unwrap_or_default()
}
