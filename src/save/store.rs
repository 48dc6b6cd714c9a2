//! Keeps [`Contents`] in storage without ever losing what is there.
//!
//! Play always goes on in memory. A slot is written only if storage still holds what this store
//! last saw there, and could read. Anything else is a [`Trouble`] for the player to settle.

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::formats::{FormatError, adventure, checkpoint, roster, settings};
use super::pages::{PAGE_PREFIX, PageKeys, key_for};
use super::settings::Settings;
use crate::arena::Warrior;
use crate::forest::{Adventure, Played};

const ASIDE_PREFIX: &str = "lyrica:aside:";

/// Why a slot is not being saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    Storage(StorageError),
    /// What is stored is damaged, or from a newer release.
    Unreadable(FormatError),
    /// This tab and another have both changed it.
    Conflict,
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
    page_keys: PageKeys,
}

impl Store {
    pub fn open(backend: Box<dyn Backend>) -> Self {
        let mut store = Store {
            backend,
            contents: Contents::default(),
            slots: Default::default(),
            page_keys: PageKeys::default(),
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
        (is_playing && unsaved(Slot::Adventure))
            || unsaved(Slot::Checkpoint)
            || unsaved(Slot::Roster)
    }

    /// Plays one line of the adventure, if there is one, and saves.
    pub fn play(&mut self, line: &str, fresh_seed: u64) -> Option<Played> {
        let adventure = self.contents.adventure.as_mut()?;
        adventure.checkpoint = self.contents.checkpoint.clone();
        let played = adventure.play(line, fresh_seed);
        if adventure.checkpoint != self.contents.checkpoint {
            self.contents.checkpoint = adventure.checkpoint.clone();
            self.slots[Slot::Checkpoint as usize].unsaved = true;
        }
        self.changed(Slot::Adventure);
        Some(played)
    }

    pub fn set_adventure(&mut self, adventure: Adventure) {
        self.contents.adventure = Some(adventure);
        self.changed(Slot::Adventure);
    }

    pub fn set_roster(&mut self, roster: Vec<Warrior>) {
        self.contents.roster = roster;
        self.changed(Slot::Roster);
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.contents.settings = settings;
        self.changed(Slot::Settings);
    }

    /// Replaces each slot that `imported` fills, and leaves the others alone.
    pub fn import(&mut self, mut imported: Contents) {
        for slot in imported.filled_slots() {
            match slot {
                Slot::Adventure => self.contents.adventure = imported.adventure.take(),
                Slot::Checkpoint => self.contents.checkpoint = imported.checkpoint.take(),
                Slot::Roster => self.contents.roster = std::mem::take(&mut imported.roster),
                Slot::Settings => self.contents.settings = imported.settings,
            }
            // If there is no room to set a bad save aside, its trouble stays and says so.
            self.slots[slot as usize].unsaved = true;
            self.keep_ours(slot).ok();
        }
    }

    /// Takes up what other tabs have saved, and returns the slots whose contents changed.
    pub fn refresh(&mut self) -> Vec<Slot> {
        let mut changed = Vec::new();
        for slot in Slot::ALL {
            match self.foreign_text(slot) {
                Some(_) if self.slots[slot as usize].unsaved => {
                    self.slots[slot as usize].trouble = Some(Trouble::Conflict);
                }
                Some(text) if self.load(slot, text.clone()) => changed.push(slot),
                _ => {}
            }
        }
        changed
    }

    /// Settles a conflict by dropping this tab's changes.
    pub fn take_theirs(&mut self, slot: Slot) {
        if let Some(text) = self.foreign_text(slot) {
            self.load(slot, text);
        }
    }

    /// Settles a trouble in favour of what is in memory. An unreadable save is first copied to a
    /// key of its own, and if that fails nothing changes.
    pub fn keep_ours(&mut self, slot: Slot) -> Result<(), StorageError> {
        if let Ok(Some(text)) = self.backend.get(&slot.key()) {
            if self.read(slot, &text, &mut Contents::default()).is_err() {
                let bytes = self.raw(slot);
                self.backend.set(&key_for(ASIDE_PREFIX, &bytes), &bytes)?;
                self.backend.remove(&slot.key());
            }
            self.slots[slot as usize].seen = Some(text);
        }
        self.slots[slot as usize].trouble = None;
        self.changed(slot);
        Ok(())
    }

    /// The stored text of a slot as it stands, with the adventure's pages on the lines after it.
    pub fn raw(&self, slot: Slot) -> String {
        let mut keys = vec![slot.key()];
        if slot == Slot::Adventure {
            keys.extend(self.backend.keys_under(PAGE_PREFIX));
        }
        self.join(&keys)
    }

    /// All the unreadable saves that were set aside. Empty if there are none.
    pub fn set_aside(&self) -> String {
        self.join(&self.backend.keys_under(ASIDE_PREFIX))
    }

    fn join(&self, keys: &[String]) -> String {
        let texts: Vec<String> = keys
            .iter()
            .filter_map(|key| self.backend.get(key).ok()?)
            .collect();
        texts.join("\n")
    }

    /// What is stored, if somebody else put it there. An emptied slot is nobody's.
    fn foreign_text(&self, slot: Slot) -> Option<String> {
        let stored = self.backend.get(&slot.key()).ok()?;
        stored.filter(|text| Some(text) != self.slots[slot as usize].seen.as_ref())
    }

    /// Reads `text` into memory, and says whether it could.
    fn load(&mut self, slot: Slot, text: String) -> bool {
        let mut contents = std::mem::take(&mut self.contents);
        let trouble = self
            .read(slot, &text, &mut contents)
            .err()
            .map(Trouble::Unreadable);
        let loaded = trouble.is_none();
        self.contents = contents;
        self.slots[slot as usize] = SlotState {
            seen: Some(text),
            unsaved: false,
            trouble,
        };
        loaded
    }

    fn read(&self, slot: Slot, text: &str, into: &mut Contents) -> Result<(), FormatError> {
        match slot {
            Slot::Adventure => {
                let page = |key: &str| self.backend.get(key).ok()?;
                into.adventure = Some(adventure::read(text, &page)?);
            }
            Slot::Checkpoint => into.checkpoint = Some(checkpoint::read(text)?),
            Slot::Roster => into.roster = roster::read(text)?,
            Slot::Settings => into.settings = settings::read(text)?,
        }
        Ok(())
    }

    /// Saves `slot`, and has another try at any that failed before.
    fn changed(&mut self, slot: Slot) {
        self.slots[slot as usize].unsaved = true;
        for slot in Slot::ALL {
            let state = &self.slots[slot as usize];
            if state.unsaved && !matches!(state.trouble, Some(Trouble::Unreadable(_))) {
                match self.write(slot) {
                    Ok(seen) => {
                        self.slots[slot as usize] = SlotState {
                            seen,
                            ..SlotState::default()
                        }
                    }
                    Err(trouble) => self.slots[slot as usize].trouble = Some(trouble),
                }
            }
        }
    }

    /// Returns the text written, or `None` if the slot is empty.
    fn write(&mut self, slot: Slot) -> Result<Option<String>, Trouble> {
        if self.foreign_text(slot).is_some() {
            return Err(Trouble::Conflict);
        }
        let contents = &self.contents;
        let text = match slot {
            Slot::Adventure => contents.adventure.as_ref().map(|adventure| {
                adventure::write(adventure, self.page_keys.update(&adventure.transcript))
            }),
            Slot::Checkpoint => contents.checkpoint.as_ref().map(checkpoint::write),
            Slot::Roster => Some(roster::write(&contents.roster)),
            Slot::Settings => Some(settings::write(contents.settings)),
        };
        match (&text, slot) {
            (None, _) => Ok(()),
            (Some(head), Slot::Adventure) => self.page_keys.commit(head, &*self.backend),
            (Some(text), _) => self.backend.set(&slot.key(), text),
        }
        .map_err(Trouble::Storage)?;
        Ok(text)
    }
}
