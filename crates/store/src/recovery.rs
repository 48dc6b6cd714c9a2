//! Saves in old layouts, and saves that cannot be read.

use std::rc::Rc;

use crate::backend::StorageError;
use crate::batch::Batch;
use crate::error::FormatError;
use crate::format::{Save, is_tombstone};
use crate::key::Key;
use crate::record::SaveError;
use crate::store::Store;

const ASIDE: &str = "aside";

impl Store {
    /// Replaces the `old` keys with `new` saves, all or none. If there is no room, the new ones hold
    /// in memory, and the old keys stay to be converted again another time.
    pub fn upgrade(&mut self, old: Vec<Key>, new: Vec<(Key, Rc<dyn Save>)>) {
        let absorb = |(key, save)| self.absorb(&key, save);
        let keys: Vec<Key> = new.into_iter().map(absorb).collect();
        let mut batch = Batch::default();
        // A tab of an older release calls a tombstone newer, and leaves the key alone.
        for (key, record) in self.records.iter().filter(|(key, _)| old.contains(key)) {
            (batch.saves).push((key.clone(), record.kind.tombstone().into()));
        }
        self.converted.extend(old.clone());
        batch.obsolete = old;
        match self.commit(&keys, batch) {
            Ok(()) => self.refresh(),
            Err(_) => keys.iter().for_each(|key| {
                let record = self.known(key);
                record.base = record.value.clone();
            }),
        }
    }

    /// Treats a save as unreadable, for a fault that its format alone could not show.
    pub fn reject(&mut self, key: &Key, error: FormatError) {
        if let Some(record) = self.records.get_mut(key).filter(|it| !it.is_dirty) {
            (record.value, record.base) = (None, None);
            record.error = Some(SaveError::Unreadable(error));
        }
    }

    /// The stored text of a save as it stands. Each part of its history follows, after its stamp.
    pub fn raw(&self, key: &Key) -> String {
        let parts = self.history(key, None).into_iter();
        let parts = parts.map(|(stamp, text)| format!("\n{stamp}\n{text}"));
        self.text(key).into_iter().chain(parts).collect()
    }

    /// Moves an unreadable save to a key of its own, so that this tab's can be written.
    pub fn set_aside(&mut self, key: &Key) -> Result<(), StorageError> {
        let copy = self.batch_aside(&[self.raw(key)]);
        self.clear_unreadable(key, copy)
    }

    /// Deletes an unreadable save for good, so that this tab's can be written.
    pub fn discard(&mut self, key: &Key) -> Result<(), StorageError> {
        self.clear_unreadable(key, Batch::default())
    }

    /// Whatever storage holds that is no part of an opened save. With every kind opened, that is
    /// what has been set aside, and what only another release could read.
    pub fn leftovers(&self) -> Vec<(Key, String)> {
        let is_left_over = |key: &Key| {
            let owner = key.as_part().map_or(key.clone(), |(owner, _)| owner);
            !self.records.contains_key(&owner) && !self.converted.contains(key)
        };
        let keys = Key::all_in(&*self.backend).into_iter().filter(is_left_over);
        keys.filter_map(|key| Some((key.clone(), self.text(&key)?)))
            .filter(|(_, text)| !is_tombstone(text))
            .collect()
    }

    /// Deletes the [leftovers](Self::leftovers) for good.
    pub fn discard_leftovers(&mut self) {
        for (key, _) in self.leftovers() {
            self.backend.remove(&key.in_storage());
        }
        self.save_the_rest();
    }

    /// The text of the leftovers, and of each unreadable save that is still in its place.
    pub(crate) fn unreadable_texts(&self) -> Vec<String> {
        let unreadable = self.records.iter().filter(|(_, it)| it.is_unreadable());
        let leftovers = self.leftovers().into_iter().map(|(_, text)| text);
        (unreadable.map(|(key, _)| self.raw(key)).chain(leftovers)).collect()
    }

    pub(crate) fn batch_aside(&self, texts: &[String]) -> Batch {
        let keys = (1..).map(|number| Key::new(ASIDE).join(number));
        let free = keys.filter(|key| self.text(key).is_none());
        let texts = texts.iter().map(|text| text.as_str().into());
        Batch {
            saves: texts.zip(free).map(|(text, key)| (key, text)).collect(),
            ..Batch::default()
        }
    }

    /// Does nothing if another tab has mended or cleared the save meanwhile.
    fn clear_unreadable(&mut self, key: &Key, mut batch: Batch) -> Result<(), StorageError> {
        self.pull(key, None);
        if self.records[key].is_unreadable() {
            let stamps = self.history(key, None).into_keys();
            batch.obsolete = stamps.map(|stamp| key.part(stamp)).collect();
            batch.obsolete.push(key.clone());
            self.commit(&[], batch)?;
        }
        self.save(key);
        Ok(())
    }
}
