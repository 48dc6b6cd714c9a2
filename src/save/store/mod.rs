//! Keeps [`Contents`] in storage without ever losing what is there.
//!
//! Play always goes on in memory. A slot is written only if storage still holds what this store
//! last saw there, and could read. Anything else is a [`Trouble`] for the player to settle.
//!
//! A change that returns a `Trouble` still holds in memory, and is written when it can be.

mod adventures;
mod drafts;
pub(super) mod import;
mod sync;
mod troubles;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::formats::FormatError;
use super::pages::Part;
use super::settings::Settings;
use super::story_id::StoryId;
use crate::arena::Warrior;
use crate::arena::gauntlet::Logbook;
use crate::story::World;

pub use import::{Comparison, Side, StoryComparison};

/// Why a slot is not being saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    Storage(StorageError),
    /// What is stored is damaged, from a newer release, or no longer fits its story.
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
    slots: BTreeMap<Slot, SlotState>,
    /// The stories that are at hand. The saves of the others stay sealed.
    worlds: BTreeMap<StoryId, Arc<World>>,
    /// The parts of each story's adventures that this store last read or wrote.
    trusted: BTreeMap<StoryId, Vec<Part>>,
}

impl Store {
    pub fn open(backend: Box<dyn Backend>) -> Self {
        let mut store = Store {
            backend,
            contents: Contents::default(),
            slots: BTreeMap::new(),
            worlds: BTreeMap::new(),
            trusted: BTreeMap::new(),
        };
        store.refresh();
        store
    }

    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub fn trouble(&self, slot: Slot) -> Option<&Trouble> {
        self.slots.get(&slot)?.trouble.as_ref()
    }

    /// Every slot that has been looked at or used, in order.
    pub fn slots(&self) -> Vec<Slot> {
        self.slots.keys().copied().collect()
    }

    /// Whether closing the page now would lose play. Settings are not worth stopping anyone for.
    pub fn has_unsaved_play(&self) -> bool {
        let is_precious = |slot: Slot| match slot {
            Slot::Adventure(story) => {
                self.summary(story).is_some_and(|it| it.turns > 0)
                    || !self.earlier(story).is_empty()
            }
            Slot::Checkpoint(_) | Slot::Roster | Slot::Draft(_) => true,
            Slot::Gauntlet => self.contents.gauntlet.is_played(),
            Slot::Settings => false,
        };
        (self.slots.iter()).any(|(slot, state)| state.unsaved && is_precious(*slot))
    }

    pub fn set_roster(&mut self, roster: Vec<Warrior>) -> Result<(), Trouble> {
        self.contents.roster = roster;
        self.changed(Slot::Roster)
    }

    /// Changes the runs as the latest tab left them. A failure shows as the slot's trouble.
    pub fn change_gauntlet(&mut self, change: &dyn Fn(&mut Logbook)) {
        self.inspect(Slot::Gauntlet);
        let before = self.contents.gauntlet.clone();
        change(&mut self.contents.gauntlet);
        if self.contents.gauntlet != before {
            self.changed(Slot::Gauntlet).ok();
        }
    }

    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Trouble> {
        self.contents.settings = settings;
        self.changed(Slot::Settings)
    }

    fn slot(&mut self, slot: Slot) -> &mut SlotState {
        self.slots.entry(slot).or_default()
    }

    /// Saves a slot that has changed in memory, and says whether it reached storage.
    fn changed(&mut self, slot: Slot) -> Result<(), Trouble> {
        self.slot(slot).unsaved = true;
        self.save();
        self.trouble(slot).cloned().map_or(Ok(()), Err)
    }
}
