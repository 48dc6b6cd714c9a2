//! Keeps [`Contents`] in storage without ever losing what is there.
//!
//! Play always goes on in memory. A slot is written only if storage still holds what this store
//! last saw there, and could read. Anything else is a [`Trouble`] for the player to settle.
//!
//! A change that returns a `Trouble` still holds in memory, and is written when it can be.

mod adventures;
pub(super) mod import;
mod sync;
mod troubles;

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::formats::FormatError;
use super::pages::Part;
use super::settings::Settings;
use crate::arena::Warrior;
use crate::forest::Adventure;

pub use import::{Comparison, Side};

/// Why a slot is not being saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    Storage(StorageError),
    /// What is stored is damaged, or from a newer release.
    Unreadable(FormatError),
    /// This tab and another have both changed it.
    Conflict,
}

impl From<StorageError> for Trouble {
    fn from(error: StorageError) -> Self {
        Trouble::Storage(error)
    }
}

#[derive(Default)]
struct SlotState {
    /// The text that this store last read or wrote.
    seen: Option<String>,
    /// Whether memory holds changes that storage does not.
    unsaved: bool,
    trouble: Option<Trouble>,
}

pub struct Store {
    backend: Box<dyn Backend>,
    contents: Contents,
    slots: [SlotState; 4],
    /// The parts of the adventures that this store last read or wrote.
    trusted: Vec<Part>,
}

impl Store {
    pub fn open(backend: Box<dyn Backend>) -> Self {
        let mut store = Store {
            backend,
            contents: Contents::default(),
            slots: Default::default(),
            trusted: Vec::new(),
        };
        store.refresh();
        store
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn trouble(&self, slot: Slot) -> Option<&Trouble> {
        self.slots[slot as usize].trouble.as_ref()
    }

    /// Whether closing the page now would lose play. Settings are not worth stopping anyone for.
    pub fn has_unsaved_play(&self) -> bool {
        let unsaved = |slot: Slot| self.slots[slot as usize].unsaved;
        let is_playing = self
            .contents
            .adventure
            .as_ref()
            .is_some_and(Adventure::is_in_progress);
        ((is_playing || !self.contents.earlier.is_empty()) && unsaved(Slot::Adventure))
            || unsaved(Slot::Checkpoint)
            || unsaved(Slot::Roster)
    }

    pub fn set_roster(&mut self, roster: Vec<Warrior>) -> Result<(), Trouble> {
        self.contents.roster = roster;
        self.changed(Slot::Roster)
    }

    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Trouble> {
        self.contents.settings = settings;
        self.changed(Slot::Settings)
    }

    /// Saves a slot that has changed in memory, and says whether it reached storage.
    fn changed(&mut self, slot: Slot) -> Result<(), Trouble> {
        self.slots[slot as usize].unsaved = true;
        self.save();
        self.trouble(slot).cloned().map_or(Ok(()), Err)
    }
}
