//! Fits the adventures into storage, giving up old text before any state.

use std::rc::Rc;

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::earlier::Earlier;
use super::formats::adventure;
use super::pages::{PAGE_PREFIX, Pages, Part};
use crate::forest::Adventure;

/// The most bytes of pages for the adventure being played. 2,000 ordinary turns fit.
const STORY_BUDGET: usize = 800_000;
/// The same for all the adventures together. With their states, and at the two bytes a letter that
/// some browsers count, that is about half of the 5 MiB which we share with other sites.
const TOTAL_BUDGET: usize = 1_000_000;

/// The parts that a write means to leave in storage. It is a copy, so that a write which fails has
/// given nothing up.
pub struct Plan {
    pages: Pages,
    earlier: Vec<Earlier>,
}

impl Plan {
    pub fn of(contents: &Contents) -> Self {
        Plan {
            pages: contents.pages.clone(),
            earlier: contents.earlier.clone(),
        }
    }

    /// Makes `contents` remember what has been given up.
    pub fn apply_to(self, contents: &mut Contents) {
        (contents.pages, contents.earlier) = (self.pages, self.earlier);
    }

    /// Most precious first.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        let games = self.earlier.iter().map(|earlier| &earlier.game);
        let pages = self.stories().flat_map(|pages| pages.list.iter().rev());
        games.chain(pages.map(|page| &page.part))
    }

    /// Writes the parts that are missing, then the text that names them, which it returns. Only
    /// the `trusted` parts, which this tab has read or written, are taken to be sound.
    pub fn write_adventure(
        &mut self,
        adventure: &Adventure,
        trusted: &[Part],
        backend: &dyn Backend,
    ) -> Result<String, StorageError> {
        self.keep_to_budget();
        let mut stored = backend.keys_under(PAGE_PREFIX);
        // A game that has only just begun may be a slip, and is not worth the old one's text.
        let is_replacing =
            (self.earlier.first()).is_some_and(|old| !stored.contains(&old.game.key));
        let may_give_up_text = !is_replacing || adventure.is_played();
        let written = Changes::all_or_none(backend, |changes| {
            loop {
                match self.try_adventure(adventure, trusted, &stored, changes) {
                    Err(StorageError::Full) => {}
                    settled => return settled,
                }
                let is_smaller = changes.free(self.unneeded(backend.keys_under(PAGE_PREFIX)))?
                    || (may_give_up_text
                        && (self.give_up_page(changes)? || self.give_up_loose_turns(adventure)));
                if !is_smaller {
                    return Err(StorageError::Full);
                }
                stored = backend.keys_under(PAGE_PREFIX);
            }
        })?;
        for key in self.unneeded(backend.keys_under(PAGE_PREFIX)) {
            backend.remove(&key);
        }
        Ok(written)
    }

    /// Writes another slot's key in the room that old pages take up.
    pub fn write_instead_of_pages(
        &mut self,
        key: &str,
        text: &str,
        backend: &dyn Backend,
    ) -> Result<(), StorageError> {
        Changes::all_or_none(backend, |changes| {
            while self.give_up_page(changes)? {
                match backend.set(key, text) {
                    Err(StorageError::Full) => {}
                    settled => return settled,
                }
            }
            Err(StorageError::Full)
        })
    }

    fn try_adventure(
        &self,
        adventure: &Adventure,
        trusted: &[Part],
        stored: &[String],
        changes: &mut Changes,
    ) -> Result<String, StorageError> {
        for part in self.parts() {
            let is_trusted = trusted
                .iter()
                .any(|known| Rc::ptr_eq(&known.text, &part.text));
            if !(is_trusted && stored.contains(&part.key)) {
                changes.put(part)?;
            }
        }
        let text = adventure::write(adventure, &self.pages, &self.earlier);
        changes.backend.set(&Slot::Adventure.key(), &text)?;
        Ok(text)
    }

    /// Latest first.
    fn stories(&self) -> impl Iterator<Item = &Pages> {
        let earlier = self.earlier.iter().map(|earlier| &earlier.pages);
        [&self.pages].into_iter().chain(earlier)
    }

    fn keep_to_budget(&mut self) {
        while self.pages.bytes() > STORY_BUDGET {
            self.pages.drop_oldest();
        }
        while self.stories().map(Pages::bytes).sum::<usize>() > TOTAL_BUDGET {
            self.drop_oldest();
        }
    }

    /// Drops the oldest page of the oldest adventure that has one, and returns its key.
    fn drop_oldest(&mut self) -> Option<String> {
        let earlier = self.earlier.iter_mut().map(|earlier| &mut earlier.pages);
        let mut oldest_first = earlier.rev().chain([&mut self.pages]);
        oldest_first.find_map(Pages::drop_oldest)
    }

    /// Says whether there was a page to give up.
    fn give_up_page(&mut self, changes: &mut Changes) -> Result<bool, StorageError> {
        let Some(key) = self.drop_oldest() else {
            return Ok(false);
        };
        changes.free(self.unneeded(vec![key]))?;
        Ok(true)
    }

    /// With no pages left, gives up the older half of the turns, but never the last one.
    fn give_up_loose_turns(&mut self, adventure: &Adventure) -> bool {
        let half = self.pages.loose(&adventure.transcript).len() / 2;
        self.pages.left_out += half;
        half > 0
    }

    fn unneeded(&self, mut keys: Vec<String>) -> Vec<String> {
        keys.retain(|key| self.parts().all(|part| part.key != *key));
        keys
    }
}

/// Changes to storage that can be taken back.
struct Changes<'a> {
    backend: &'a dyn Backend,
    /// Each key that was changed, and what it held before.
    undo: Vec<(String, Option<String>)>,
}

impl<'a> Changes<'a> {
    fn all_or_none<T>(
        backend: &'a dyn Backend,
        change: impl FnOnce(&mut Self) -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let undo = Vec::new();
        let mut changes = Changes { backend, undo };
        change(&mut changes).inspect_err(|_| {
            // In reverse, each step finds the room that it had before.
            for (key, before) in changes.undo.iter().rev() {
                match before {
                    Some(text) => backend.set(key, text).unwrap_or_default(),
                    None => backend.remove(key),
                }
            }
        })
    }

    fn put(&mut self, part: &Part) -> Result<(), StorageError> {
        let before = self.backend.get(&part.key)?;
        if before.as_deref() != Some(&part.text) {
            self.backend.set(&part.key, &part.text)?;
            self.undo.push((part.key.clone(), before));
        }
        Ok(())
    }

    /// Removes `keys`, and says whether that made any room.
    fn free(&mut self, keys: Vec<String>) -> Result<bool, StorageError> {
        let steps = self.undo.len();
        for key in keys {
            if let Some(before) = self.backend.get(&key)? {
                // Storage that refuses even this would refuse to take the text back.
                self.backend.set(&key, "")?;
                self.backend.remove(&key);
                self.undo.push((key, Some(before)));
            }
        }
        Ok(self.undo.len() > steps)
    }
}
