//! The ways out of a [`Trouble`], each of which the player chooses.

use super::{Store, Trouble};
use crate::save::contents::{Contents, Slot};
use crate::save::pages::key_for;
use crate::save::story_id::StoryId;

const ASIDE_PREFIX: &str = "lyrica:aside:";

impl Store {
    /// Settles a conflict in favour of the other tab, and says whether it could. This tab's
    /// adventure becomes an earlier one, and its draft a second draft.
    pub fn take_theirs(&mut self, slot: Slot) -> bool {
        let ours = self.contents.clone();
        self.slot(slot).unsaved = false;
        let taken = self.inspect(slot);
        if taken {
            self.keep_losing_side(slot, ours);
        }
        if !taken || matches!(slot, Slot::Adventure(_) | Slot::Draft(_)) {
            self.changed(slot).ok();
        }
        taken
    }

    /// Settles a trouble in favour of what is in memory. Another tab's adventure becomes an earlier
    /// one. An unreadable save is first copied to a key of its own; if that fails it stays where it
    /// is, and so does its trouble.
    pub fn keep_ours(&mut self, slot: Slot) -> Result<(), Trouble> {
        if self.is_still_unreadable(slot) {
            let bytes = self.raw(slot);
            self.backend.set(&key_for(ASIDE_PREFIX, &bytes), &bytes)?;
            return self.discard_unreadable(slot);
        }
        // With no adventure of our own, there is none to put before the other tab's.
        if matches!(slot, Slot::Adventure(story) if self.contents.game(story).is_none()) {
            self.take_theirs(slot);
        } else if let Ok(Some(text)) = self.backend.get(&slot.key())
            && self.slot(slot).seen.as_ref() != Some(&text)
        {
            if let Ok(theirs) = self.read(slot, &text) {
                self.keep_losing_side(slot, theirs);
            }
            self.slot(slot).seen = Some(text);
        }
        self.changed(slot)
    }

    /// Deletes an unreadable save for good, and saves what is in memory. A save that can be read
    /// is never deleted.
    pub fn discard_unreadable(&mut self, slot: Slot) -> Result<(), Trouble> {
        if self.is_still_unreadable(slot) {
            self.backend.remove(&slot.key());
            if let Slot::Adventure(story) = slot {
                self.remove_all(&story.page_prefix());
            }
            *self.slot(slot) = Default::default();
        }
        self.changed(slot)
    }

    /// The stored text of a slot as it stands. The adventure's pages follow it.
    pub fn raw(&self, slot: Slot) -> String {
        let text = self.backend.get(&slot.key()).unwrap_or_default();
        let mut raw = text.unwrap_or_default();
        if let Slot::Adventure(story) = slot {
            raw += &self.listing(&story.page_prefix());
        }
        raw
    }

    /// All the unreadable saves that were set aside. Empty if there are none.
    pub fn saves_set_aside(&self) -> String {
        self.listing(ASIDE_PREFIX)
    }

    /// Deletes them for good, and saves anything that was waiting for the room.
    pub fn delete_saves_set_aside(&mut self) {
        self.remove_all(ASIDE_PREFIX);
        self.save();
    }

    /// Looks at storage again, without taking up anything that another tab has put there.
    fn is_still_unreadable(&mut self, slot: Slot) -> bool {
        self.slot(slot).unsaved = true;
        self.inspect(slot);
        matches!(self.trouble(slot), Some(Trouble::Unreadable(_)))
    }

    fn keep_losing_side(&mut self, slot: Slot, mut side: Contents) {
        match slot {
            Slot::Adventure(story) => self.keep_losing_adventure(story, side),
            Slot::Draft(id) => {
                let loser = side.drafts.remove(&id);
                if let Some(draft) = loser.filter(|it| self.draft_with_text(&it.text).is_none()) {
                    self.hold_draft(draft);
                }
            }
            _ => {}
        }
    }

    fn keep_losing_adventure(&mut self, story: StoryId, mut side: Contents) {
        let (ours, loser) = (
            self.contents.saved(story),
            std::mem::take(side.saved(story)),
        );
        if let Some(game) = &loser.game {
            ours.keep_as_earlier(story, game, loser.pages);
        }
        ours.add_earlier(loser.earlier);
    }

    fn remove_all(&self, prefix: &str) {
        for key in self.backend.keys_under(prefix) {
            self.backend.remove(&key);
        }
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
}
