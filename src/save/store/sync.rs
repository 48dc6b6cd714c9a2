//! Keeps memory and storage in step.

use super::{Store, Trouble};
use crate::forest::Promise;
use crate::save::backend::StorageError;
use crate::save::contents::{Contents, Slot};
use crate::save::formats::{FormatError, adventure, checkpoint, roster, settings};
use crate::save::room::Plan;

/// The adventure is last. The others may take room from its pages, and its text tells of them.
const WRITING_ORDER: [Slot; 4] = [
    Slot::Checkpoint,
    Slot::Roster,
    Slot::Settings,
    Slot::Adventure,
];

impl Store {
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

    /// Compares storage with what was last seen there. Another tab's save is taken up if nothing
    /// here would be lost by it, and the result says whether it was.
    pub(super) fn inspect(&mut self, slot: Slot) -> bool {
        let stored = match self.backend.get(&slot.key()) {
            Ok(stored) if stored != self.slots[slot as usize].seen => stored,
            _ => return false,
        };
        let reading = stored.as_ref().map(|text| self.read(slot, text));
        let state = &mut self.slots[slot as usize];
        match reading {
            Some(Ok(_)) if state.unsaved => {
                state.trouble = Some(Trouble::Conflict);
                false
            }
            Some(Ok(mut theirs)) => {
                (state.seen, state.trouble) = (stored, None);
                self.contents.swap(slot, &mut theirs);
                if slot == Slot::Adventure {
                    self.trust_parts();
                }
                true
            }
            lost => {
                // If a good save is gone, memory now holds the only copy.
                state.unsaved |= state.seen.is_some() && state.trouble.is_none();
                state.seen = stored;
                state.trouble = lost.and_then(Result::err).map(Trouble::Unreadable);
                false
            }
        }
    }

    /// Contents that hold only this slot.
    pub(super) fn read(&self, slot: Slot, text: &str) -> Result<Contents, FormatError> {
        let mut contents = Contents::default();
        match slot {
            Slot::Adventure => {
                contents = adventure::read(text, &|key| self.backend.get(key).ok()?)?;
            }
            Slot::Checkpoint => contents.checkpoint = Some(checkpoint::read(text)?),
            Slot::Roster => contents.roster = roster::read(text)?,
            Slot::Settings => contents.settings = settings::read(text)?,
        }
        Ok(contents)
    }

    /// Writes every slot that is unsaved, so one that failed before has another try.
    pub(super) fn save(&mut self) {
        self.notice_losses();
        for slot in WRITING_ORDER {
            if !self.slots[slot as usize].unsaved {
                continue;
            }
            self.inspect(slot);
            let written = self.write(slot);
            self.settle_promise(slot, written.is_ok());
            let state = &mut self.slots[slot as usize];
            match written {
                Ok(seen) => (state.seen, state.unsaved, state.trouble) = (seen, false, None),
                Err(trouble) => state.trouble = Some(trouble),
            }
        }
    }

    /// Makes the last reply tell the truth about a write.
    fn settle_promise(&mut self, slot: Slot, is_written: bool) {
        let promise = match slot {
            Slot::Adventure => Promise::Adventure,
            Slot::Checkpoint => Promise::Checkpoint,
            Slot::Roster | Slot::Settings => return,
        };
        if let Some(adventure) = &mut self.contents.adventure {
            adventure.settle(promise, is_written);
        }
    }

    /// Checks that storage holds what this store last saw there, and could read.
    fn check_is_ours(&self, slot: Slot) -> Result<(), Trouble> {
        let state = &self.slots[slot as usize];
        match &state.trouble {
            Some(unreadable @ Trouble::Unreadable(_)) => Err(unreadable.clone()),
            _ if self.backend.get(&slot.key())? != state.seen => Err(Trouble::Conflict),
            _ => Ok(()),
        }
    }

    /// Returns the text written, or `None` if the slot is empty.
    fn write(&mut self, slot: Slot) -> Result<Option<String>, Trouble> {
        self.check_is_ours(slot)?;
        let contents = &mut self.contents;
        let text = match (slot, &contents.adventure, &contents.checkpoint) {
            (Slot::Adventure, Some(adventure), _) => {
                contents.pages.catch_up(&adventure.transcript);
                let mut plan = Plan::of(contents);
                let text = plan.write_adventure(adventure, &self.trusted, &*self.backend)?;
                plan.apply_to(contents);
                self.trust_parts();
                return Ok(Some(text));
            }
            (Slot::Checkpoint, _, Some(state)) => checkpoint::write(state),
            (Slot::Roster, ..) => roster::write(&contents.roster),
            (Slot::Settings, ..) => settings::write(contents.settings),
            (Slot::Adventure | Slot::Checkpoint, ..) => {
                self.backend.remove(&slot.key());
                return Ok(None);
            }
        };
        match self.backend.set(&slot.key(), &text) {
            Err(StorageError::Full) if self.check_is_ours(Slot::Adventure).is_ok() => {
                let mut plan = Plan::of(&self.contents);
                plan.write_instead_of_pages(&slot.key(), &text, &*self.backend)?;
                plan.apply_to(&mut self.contents);
                self.slots[Slot::Adventure as usize].unsaved = true;
            }
            written => written?,
        }
        Ok(Some(text))
    }

    fn trust_parts(&mut self) {
        self.trusted = Plan::of(&self.contents).parts().cloned().collect();
    }
}
