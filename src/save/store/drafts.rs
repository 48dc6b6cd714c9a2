//! Keeps the Workshop's drafts. Each has a key of its own, so that a keystroke writes only one.
//!
//! A write that fails is not returned here. It shows as the [`Trouble`](super::Trouble) of its slot.

use super::Store;
use crate::save::contents::Slot;
use crate::save::draft::{Draft, DraftId, MOST_DRAFTS, TooManyDrafts};
use crate::sorting::sort_by_key;

impl Store {
    pub fn draft(&self, id: DraftId) -> Option<&Draft> {
        self.contents.drafts.get(&id)
    }

    /// The one that was used last comes first.
    pub fn drafts(&self) -> Vec<(DraftId, &Draft)> {
        let all = self.contents.drafts.iter();
        let mut drafts = all.map(|(id, draft)| (*id, draft)).collect();
        sort_by_key(&mut drafts, |(_, draft)| u64::MAX - draft.used);
        drafts
    }

    pub(super) fn draft_with_text(&self, text: &str) -> Option<DraftId> {
        let mut all = self.contents.drafts.iter();
        all.find(|(_, draft)| draft.text == text).map(|(id, _)| *id)
    }

    pub fn room_for_a_draft(&self) -> Result<(), TooManyDrafts> {
        match self.contents.drafts.len() < MOST_DRAFTS {
            true => Ok(()),
            false => Err(TooManyDrafts),
        }
    }

    /// Makes the draft with this text the latest, and adds it if there is none.
    pub fn open_as_draft(&mut self, text: &str, now: u64) -> Result<DraftId, TooManyDrafts> {
        let id = match self.draft_with_text(text) {
            Some(id) => id,
            None => {
                self.room_for_a_draft()?;
                self.hold_draft(Draft::new(text.to_owned(), now))
            }
        };
        self.make_latest(id, now);
        Ok(id)
    }

    /// It comes first even among drafts from a device whose clock is ahead.
    pub fn make_latest(&mut self, id: DraftId, now: u64) {
        let others = self.contents.drafts.values();
        let used = others.fold(now, |time, draft| time.max(draft.used.saturating_add(1)));
        self.label_draft(id, &|draft| draft.used = used);
    }

    pub fn add_draft(&mut self, draft: Draft) -> DraftId {
        let id = self.hold_draft(draft);
        self.save();
        id
    }

    /// Changes a draft's text, and returns where that text now is. If another tab has rewritten or
    /// deleted the draft meanwhile, both versions are kept, and this one is a new draft.
    pub fn write_draft(&mut self, id: DraftId, text: String, now: u64) -> DraftId {
        let slot = Slot::Draft(id);
        let mut ours = self.draft(id).cloned().unwrap_or_default();
        // `ours` holds any change that was waiting, so there is none for the other tab's to spoil.
        self.slot(slot).unsaved = false;
        self.inspect(slot);
        match self.contents.drafts.get_mut(&id) {
            Some(draft) if draft.text == ours.text => {
                draft.rewrite(text, now);
                self.changed(slot).ok();
                id
            }
            _ => {
                ours.rewrite(text, now);
                self.add_draft(ours)
            }
        }
    }

    /// Changes anything about the latest version of a draft but its text.
    pub fn label_draft(&mut self, id: DraftId, change: &dyn Fn(&mut Draft)) {
        self.inspect(Slot::Draft(id));
        if let Some(draft) = self.contents.drafts.get_mut(&id) {
            change(draft);
            self.changed(Slot::Draft(id)).ok();
        }
    }

    /// Returns its latest version, which [`Self::add_draft`] can put back.
    pub fn delete_draft(&mut self, id: DraftId) -> Option<Draft> {
        self.inspect(Slot::Draft(id));
        let deleted = self.contents.drafts.remove(&id)?;
        self.changed(Slot::Draft(id)).ok();
        // A draft that came earlier in that round may fit now.
        self.save();
        Some(deleted)
    }

    /// Gives `draft` the first number that no tab is using, and leaves it to be saved.
    pub(super) fn hold_draft(&mut self, draft: Draft) -> DraftId {
        let mut id = DraftId(1);
        while !self.is_free(id) {
            id.0 += 1;
        }
        self.contents.drafts.insert(id, draft);
        self.slot(Slot::Draft(id)).unsaved = true;
        id
    }

    fn is_free(&mut self, id: DraftId) -> bool {
        if self.draft(id).is_none() {
            self.inspect(Slot::Draft(id));
        }
        self.draft(id).is_none() && self.trouble(Slot::Draft(id)).is_none()
    }
}
