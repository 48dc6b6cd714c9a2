//! Keeps memory and storage in step. A key is written only after this tab has seen what is there.
//!
//! A write is all or none. `localStorage` has no lock, so the look and the write are two steps,
//! with nothing between them.

use std::rc::Rc;

use base::order::Order;

use crate::backend::StorageError;
use crate::batch::Batch;
use crate::format::{Kind, Save};
use crate::key::{History, Key};
use crate::record::Record;
use crate::store::{News, Store};

impl Store {
    /// Takes up what other tabs have saved, puts back what has gone missing, and tries again what
    /// could not be written.
    pub fn refresh(&mut self) {
        let stored = Key::all_in(&*self.backend);
        for (prefix, kind) in self.opened.clone() {
            self.pull_under(&prefix, kind, &stored);
        }
        self.save_the_rest();
    }

    /// For when all of storage has been cleared, as another site on the origin can do. If a tab that
    /// is behind puts its older copy back first, that is then a rival of ours, and not its successor.
    pub fn note_clearing(&mut self) {
        self.records.values_mut().for_each(Record::note_loss);
    }

    pub(crate) fn pull_under(&mut self, prefix: &Key, kind: Kind, stored: &[Key]) {
        let is_wanted = |key: &&Key| key.is_under(prefix) && key.as_part().is_none();
        for key in stored.iter().filter(is_wanted) {
            self.record(key, kind);
        }
        let keys: Vec<Key> = self.records.keys().filter(is_wanted).cloned().collect();
        for key in keys {
            self.pull(&key, Some(stored));
        }
    }

    /// Brings one record up to date, and returns where this tab's save now is. `stored` is every key
    /// in storage, if the caller has listed them.
    pub(crate) fn pull(&mut self, key: &Key, stored: Option<&[Key]>) -> Key {
        let mut displaced = None;
        match self.backend.get(&key.in_storage()) {
            Ok(Some(text)) if self.records[key].seen.as_ref() != Some(&text) => {
                let history = self.history(key, stored);
                displaced = self.known(key).take_up(text, history);
            }
            Ok(None) if self.records[key].seen.is_some() => self.known(key).note_loss(),
            _ => {}
        }
        let (series, record) = (key.series(), self.known(key));
        // A member of a series need not wait for an unreadable save to be set aside.
        if record.is_dirty && record.is_unreadable() && series.is_some() {
            (displaced, record.is_dirty) = (record.value.take(), false);
        }
        let Some(save) = displaced else {
            return key.clone();
        };
        let (from, to) = (
            key.clone(),
            self.hold_new(&series.unwrap_or(key.clone()), save),
        );
        self.news.push(News::Moved {
            from,
            to: to.clone(),
        });
        to
    }

    /// Writes one save if it has changed, and returns where it now is.
    pub(crate) fn save(&mut self, key: &Key) -> Key {
        let key = self.pull(key, None);
        if self.write(&key) {
            self.save_the_rest();
        }
        key
    }

    pub(crate) fn save_the_rest(&mut self) {
        let dirty = self.records.iter().filter(|(_, record)| record.is_dirty);
        let mut keys: Vec<Key> = dirty.map(|(key, _)| key.clone()).collect();
        // Deletions come first, since they make room.
        keys.order_by(|key| self.records[key].value.is_some());
        for key in keys {
            let key = self.pull(&key, None);
            self.write(&key);
        }
    }

    /// Says whether storage now holds what this tab does.
    fn write(&mut self, key: &Key) -> bool {
        let record = &self.records[key];
        if !record.is_dirty || record.is_unreadable() {
            return !record.is_dirty;
        }
        (self.commit(std::slice::from_ref(key), Batch::default())).is_ok()
    }

    /// Writes these records, and after them whatever else is in `batch`, all or none.
    pub(crate) fn commit(&mut self, keys: &[Key], mut batch: Batch) -> Result<(), StorageError> {
        let others = std::mem::take(&mut batch.saves);
        let mut texts = Vec::new();
        for key in keys {
            // A new save must not inherit parts that were left behind under its key.
            if self.records[key].seen.is_none() {
                self.known(key).parts = self.history(key, None);
            }
            texts.push(self.records[key].add_to(&mut batch, key));
        }
        batch.saves.extend(others);
        let committed = batch.commit(&*self.backend);
        for (key, text) in keys.iter().zip(texts) {
            match committed {
                Ok(_) => self.known(key).note_written(text),
                Err(error) => self.known(key).error = Some(error.into()),
            }
        }
        let owners = committed?.into_iter().filter_map(|part| part.as_part());
        self.news.extend(owners.map(|(key, _)| News::Evicted(key)));
        Ok(())
    }

    /// Holds `save` as part of one that is here already, or else beside them. Returns its key.
    pub(crate) fn absorb(&mut self, key: &Key, save: Rc<dyn Save>) -> Key {
        let is_free = key.series().is_none() && self.record(key, save.kind()).value.is_none();
        let (home, save) = match self.merger(key, &*save) {
            Some((home, merged)) => (home.clone(), merged),
            None if is_free => (key.clone(), save),
            None => return self.hold_new(&key.series().unwrap_or(key.clone()), save),
        };
        // It may bring back parts that have given way here.
        self.known(&home).parts = self.history(&home, None);
        self.hold(&home, save);
        home
    }

    /// The save under `key`, or elsewhere in its series, that can take `save` in, and the result.
    pub(crate) fn merger(&self, key: &Key, save: &dyn Save) -> Option<(&Key, Rc<dyn Save>)> {
        let series = key.series().unwrap_or(key.clone());
        let mut ours = self.saves().filter(|(key, _)| key.is_under(&series));
        ours.find_map(|(key, ours)| Some((key, ours.merged(save)?)))
    }

    pub(crate) fn history(&self, key: &Key, stored: Option<&[Key]>) -> History {
        let stamps = match stored {
            Some(stored) => key.stamps_among(stored),
            None => key.stamps_among(&Key::all_in(&*self.backend)),
        };
        let part = |stamp| Some((stamp, self.text(&key.part(stamp))?.into()));
        // Collecting a map would bring a sort of its own into every page's download.
        let mut history = History::new();
        history.extend(stamps.into_iter().filter_map(part));
        history
    }

    pub(crate) fn known(&mut self, key: &Key) -> &mut Record {
        (self.records.get_mut(key)).expect("a record is made before it is used, and never dropped")
    }
}
