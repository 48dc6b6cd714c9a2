//! One save, as this tab holds it and as it last saw it in storage.

use std::rc::Rc;
use std::sync::Arc;

use crate::backend::StorageError;
use crate::batch::Batch;
use crate::error::FormatError;
use crate::format::{Kind, Save};
use crate::key::{History, Key};

/// Why a save is not in storage as this tab holds it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("a save that cannot be read is in the way")]
    Unreadable(FormatError),
}

pub struct Record {
    pub kind: Kind,
    /// `None` if there is none, or it has been deleted.
    pub value: Option<Rc<dyn Save>>,
    /// Whether `value` is still to be written.
    pub is_dirty: bool,
    /// The text that this tab last read or wrote.
    pub seen: Option<String>,
    /// Its history likewise. A part that gives way stays here, so that it is not written again.
    pub parts: History,
    /// The latest save that is known to be safe in storage.
    pub base: Option<Rc<dyn Save>>,
    pub error: Option<SaveError>,
}

impl Record {
    pub fn new(kind: Kind) -> Self {
        Record {
            kind,
            value: None,
            is_dirty: false,
            seen: None,
            parts: History::new(),
            base: None,
            error: None,
        }
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.error, Some(SaveError::Unreadable(_)))
    }

    pub fn is_vacant(&self) -> bool {
        self.value.is_none() && !self.is_dirty && !self.is_unreadable()
    }

    /// Whether closing the tab would lose something that a person made or played.
    pub fn has_unsaved_work(&self) -> bool {
        let ours = self.value.as_ref().filter(|_| self.is_dirty);
        ours.is_some_and(|ours| ours.beyond(self.base.as_deref()) > 0)
    }

    /// Storage no longer has this save, so memory holds the only copy.
    pub fn note_loss(&mut self) {
        (self.seen, self.base, self.error) = (None, None, None);
        self.parts.clear();
        self.is_dirty = self.value.is_some();
    }

    /// Takes up a `text` that this tab did not write. Returns our own save if it has to make way,
    /// because the two cannot be merged.
    pub fn take_up(&mut self, text: String, history: History) -> Option<Rc<dyn Save>> {
        let theirs = match self.kind.read(&text, history.clone()) {
            Ok(theirs) => theirs,
            Err(error) => {
                // A newer release has carried the save on, but damage has taken it away.
                if matches!(error, FormatError::Damaged(_)) {
                    self.note_loss();
                }
                (self.seen, self.error) = (Some(text), Some(SaveError::Unreadable(error)));
                return None;
            }
        };
        let ours = self.value.clone().filter(|_| self.has_unsaved_work());
        let (to_write, displaced) = match (ours, &theirs) {
            (None, _) => (None, None),
            // Work outlives a deletion.
            (Some(ours), None) => (Some(ours), None),
            (Some(ours), Some(theirs)) => match ours.merged(&**theirs) {
                Some(merged) => (Some(merged), None),
                None => (None, Some(ours)),
            },
        };
        (self.seen, self.parts, self.error) = (Some(text), history, None);
        self.is_dirty = to_write.is_some();
        self.value = to_write.or(theirs.clone());
        self.base = theirs;
        displaced
    }

    /// Adds what must be written for storage to hold `value`, and returns the text under `key`.
    pub fn add_to(&self, batch: &mut Batch, key: &Key) -> String {
        let (new, old) = (self.history(), &self.parts);
        let dropped = old.keys().filter(|stamp| !new.contains_key(stamp));
        batch.obsolete.extend(dropped.map(|stamp| key.part(*stamp)));
        for (stamp, text) in new {
            let is_same = |old: &Arc<str>| Arc::ptr_eq(old, &text) || *old == text;
            if !old.get(&stamp).is_some_and(is_same) {
                batch.parts.push((key.part(stamp), text));
            }
        }
        let needed = self.value.as_ref().and_then(|save| save.needs());
        batch.needed.extend(needed.map(|stamp| key.part(stamp)));
        let text = (self.value.as_ref()).map_or_else(|| self.kind.tombstone(), |save| save.text());
        batch.saves.push((key.clone(), text.as_str().into()));
        text
    }

    pub fn note_written(&mut self, text: String) {
        (self.seen, self.base) = (Some(text), self.value.clone());
        (self.parts, self.is_dirty, self.error) = (self.history(), false, None);
    }

    fn history(&self) -> History {
        (self.value.as_ref()).map_or_else(History::new, |save| save.parts())
    }
}
