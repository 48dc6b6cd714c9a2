//! Keeps [`Contents`] in storage without ever losing what is there.
//!
//! Play always goes on in memory. A slot is written only if storage still holds what this store
//! last saw there, and could read. Anything else is a [`Trouble`] for the player to settle.

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::formats::{FormatError, adventure, checkpoint, roster, settings};
use super::pages::{PAGE_PREFIX, Pages, key_for};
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
    pages: Pages,
}

impl Store {
    pub fn open(backend: Box<dyn Backend>) -> Self {
        let mut store = Store {
            backend,
            contents: Contents::default(),
            slots: Default::default(),
            pages: Pages::default(),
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
            self.contents.swap(slot, &mut imported);
            // If there is no room to set a bad save aside, its trouble stays and says so.
            self.keep_ours(slot).ok();
        }
    }

    /// Takes up what other tabs have saved, puts back what has gone missing, and returns the slots
    /// whose contents changed.
    pub fn refresh(&mut self) -> Vec<Slot> {
        let mut changed = Slot::ALL.to_vec();
        changed.retain(|&slot| self.inspect(slot));
        self.save();
        changed
    }

    /// Notes each save that has been deleted, as when another site clears the origin's storage.
    /// If a tab that is behind then puts its older copy back, that is a conflict and not news.
    pub fn notice_losses(&mut self) {
        for slot in Slot::ALL {
            if self.backend.get(&slot.key()) == Ok(None) {
                self.inspect(slot);
            }
        }
    }

    /// Settles a conflict by dropping this tab's changes, and says whether it could.
    pub fn take_theirs(&mut self, slot: Slot) -> bool {
        self.slots[slot as usize].unsaved = false;
        let taken = self.inspect(slot);
        if !taken {
            self.changed(slot);
        }
        taken
    }

    /// Settles a trouble in favour of what is in memory. An unreadable save is first copied to a
    /// key of its own, and if that fails it stays where it is.
    pub fn keep_ours(&mut self, slot: Slot) -> Result<(), StorageError> {
        self.slots[slot as usize].unsaved = true;
        self.inspect(slot);
        if let Some(Trouble::Unreadable(_)) = self.trouble(slot) {
            let bytes = self.raw(slot);
            self.backend.set(&key_for(ASIDE_PREFIX, &bytes), &bytes)?;
        }
        let state = &mut self.slots[slot as usize];
        state.seen = self.backend.get(&slot.key()).unwrap_or_default();
        state.trouble = None;
        // A page may be what was damaged, so none of them is trusted.
        self.pages = Pages::default();
        self.save();
        Ok(())
    }

    /// The stored text of a slot as it stands. The adventure's pages follow it.
    pub fn raw(&self, slot: Slot) -> String {
        let text = self.backend.get(&slot.key()).unwrap_or_default();
        let mut raw = text.unwrap_or_default();
        if slot == Slot::Adventure {
            raw += &self.listing(PAGE_PREFIX);
        }
        raw
    }

    /// All the unreadable saves that were set aside. Empty if there are none.
    pub fn saves_set_aside(&self) -> String {
        self.listing(ASIDE_PREFIX)
    }

    /// Each key under `prefix` on a new line, and its text on the next.
    fn listing(&self, prefix: &str) -> String {
        let mut listing = String::new();
        for key in self.backend.keys_under(prefix) {
            if let Ok(Some(text)) = self.backend.get(&key) {
                listing += &format!("\n{key}\n{text}");
            }
        }
        listing
    }

    /// Compares storage with what was last seen there. Another tab's save is taken up if nothing
    /// here would be lost by it, and the result says whether it was.
    fn inspect(&mut self, slot: Slot) -> bool {
        let state = &mut self.slots[slot as usize];
        let stored = match self.backend.get(&slot.key()) {
            Ok(stored) if stored != state.seen => stored,
            _ => return false,
        };
        let mut theirs = Contents::default();
        let reading = stored
            .as_ref()
            .map(|text| read(slot, text, &*self.backend, &mut theirs));
        let is_readable = reading == Some(Ok(()));
        if is_readable && state.unsaved {
            state.trouble = Some(Trouble::Conflict);
            return false;
        }
        if is_readable {
            self.contents.swap(slot, &mut theirs);
        } else if state.seen.is_some() && state.trouble.is_none() {
            // A good save is gone, so memory now holds the only copy.
            state.unsaved = true;
        }
        state.seen = stored;
        state.trouble = reading.and_then(Result::err).map(Trouble::Unreadable);
        is_readable
    }

    fn changed(&mut self, slot: Slot) {
        self.slots[slot as usize].unsaved = true;
        self.save();
    }

    /// Writes every slot that is unsaved, so one that failed before has another try.
    fn save(&mut self) {
        self.notice_losses();
        for slot in Slot::ALL {
            if !self.slots[slot as usize].unsaved {
                continue;
            }
            self.inspect(slot);
            let written = self.write(slot);
            let state = &mut self.slots[slot as usize];
            match written {
                Ok(seen) => (state.seen, state.unsaved, state.trouble) = (seen, false, None),
                Err(trouble) => state.trouble = Some(trouble),
            }
        }
    }

    /// Returns the text written, or `None` if the slot is empty.
    fn write(&mut self, slot: Slot) -> Result<Option<String>, Trouble> {
        let (state, backend, key) = (&self.slots[slot as usize], &*self.backend, slot.key());
        if let Some(unreadable @ Trouble::Unreadable(_)) = &state.trouble {
            return Err(unreadable.clone());
        }
        if backend.get(&key)? != state.seen {
            return Err(Trouble::Conflict);
        }
        let contents = &self.contents;
        let text = match (slot, &contents.adventure, &contents.checkpoint) {
            (Slot::Adventure, Some(adventure), _) => {
                return Ok(Some(self.pages.save(adventure, backend)?));
            }
            (Slot::Checkpoint, _, Some(state)) => checkpoint::write(state),
            (Slot::Roster, ..) => roster::write(&contents.roster),
            (Slot::Settings, ..) => settings::write(contents.settings),
            (Slot::Adventure | Slot::Checkpoint, ..) => {
                backend.remove(&key);
                return Ok(None);
            }
        };
        backend.set(&key, &text)?;
        Ok(Some(text))
    }
}

fn read(
    slot: Slot,
    text: &str,
    backend: &dyn Backend,
    into: &mut Contents,
) -> Result<(), FormatError> {
    match slot {
        Slot::Adventure => {
            into.adventure = Some(adventure::read(text, &|key| backend.get(key).ok()?)?);
        }
        Slot::Checkpoint => into.checkpoint = Some(checkpoint::read(text)?),
        Slot::Roster => into.roster = roster::read(text)?,
        Slot::Settings => into.settings = settings::read(text)?,
    }
    Ok(())
}
