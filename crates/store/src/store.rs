//! The saves that this tab holds, and the ways to read and change them.
//!
//! A change always holds in memory. If it could not be written, [`Store::error`] says why, and it is
//! tried again after each later write and each [`Store::refresh`].

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::backend::Backend;
use crate::format::{Format, Kind, Save, is_tombstone};
use crate::json;
use crate::key::Key;
use crate::record::{Record, SaveError};

pub struct Store {
    pub(crate) backend: Box<dyn Backend>,
    /// The keys that have been opened, with all that is under them.
    pub(crate) opened: BTreeMap<Key, Kind>,
    pub(crate) records: BTreeMap<Key, Record>,
    /// Keys of an old layout that have been read, though there may be no room to replace them.
    pub(crate) converted: BTreeSet<Key>,
    pub(crate) news: Vec<News>,
}

/// What the store has done of its own accord, and the person should be told.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    /// Storage held something else under `from`, so this tab's save is now under `to`.
    Moved { from: Key, to: Key },
    /// Part of this save's history gave way.
    Evicted(Key),
}

/// Bytes of storage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub saves: usize,
    pub history: usize,
}

impl Store {
    /// Reads nothing until something is [opened](Self::open).
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Store {
            backend,
            opened: BTreeMap::new(),
            records: BTreeMap::new(),
            converted: BTreeSet::new(),
            news: Vec::new(),
        }
    }

    /// Reads the saves under `prefix`, and follows them from now on.
    pub fn open(&mut self, kind: Kind, prefix: &Key) {
        if self.opened.keys().all(|opened| !prefix.is_under(opened)) {
            self.opened.insert(prefix.clone(), kind);
            self.pull_under(prefix, kind, &Key::all_in(&*self.backend));
        }
    }

    pub fn get<T: Format>(&self, key: &Key) -> Option<&T> {
        self.records.get(key)?.value.as_ref()?.downcast()
    }

    /// The saves under `prefix` that have been opened.
    pub fn all<T: Format>(&self, prefix: &Key) -> Vec<(&Key, &T)> {
        let saves = self.saves().filter(|(key, _)| key.is_under(prefix));
        saves
            .filter_map(|(key, save)| Some((key, save.downcast()?)))
            .collect()
    }

    /// Every save that has been opened, of whatever kind.
    pub fn saves(&self) -> impl Iterator<Item = (&Key, &dyn Save)> {
        (self.records.iter()).filter_map(|(key, record)| Some((key, record.value.as_deref()?)))
    }

    /// A few fields of each save under `prefix`, for a list that does not need them opened.
    pub fn peek<T: DeserializeOwned>(&self, prefix: &Key) -> Vec<(Key, T)> {
        let mut texts = self.texts_under(prefix);
        for (key, record) in &self.records {
            if record.is_dirty && key.is_under(prefix) {
                texts.retain(|(stored, _)| stored != key);
                texts.extend((record.value.iter()).map(|save| (key.clone(), save.text())));
            }
        }
        let fields = |(key, text): (Key, String)| Some((key, json::read(&text).ok()?));
        texts.into_iter().filter_map(fields).collect()
    }

    /// Saves `value` in the place of what this tab holds under `key`, and returns where it now is.
    /// That is another key only if it has been [moved](News::Moved).
    pub fn put<T: Format>(&mut self, key: &Key, value: T) -> Key {
        self.hold(key, Rc::new(value));
        self.save(key)
    }

    /// Saves `value` as a new member of `series`.
    pub fn add<T: Format>(&mut self, series: &Key, value: T) -> Key {
        let key = self.hold_new(series, Rc::new(value));
        self.save(&key)
    }

    /// Changes a save as the latest tab left it, or else a default one.
    pub fn update<T: Format + Default, R>(
        &mut self,
        key: &Key,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        self.catch_up::<T>(key);
        let before: T = self.get(key).cloned().unwrap_or_default();
        let mut after = before.clone();
        let outcome = change(&mut after);
        if after != before {
            self.hold(key, Rc::new(after));
        }
        self.save(key);
        outcome
    }

    /// Takes up whatever another tab has saved under `key`.
    pub fn catch_up<T: Format>(&mut self, key: &Key) -> Option<&T> {
        self.record(key, Kind::of::<T>());
        self.pull(key, None);
        self.get(key)
    }

    /// Deletes a save with its history, unless another tab has changed it since this one looked.
    pub fn remove(&mut self, key: &Key) {
        if let Some(record) = self.records.get_mut(key).filter(|it| it.value.is_some()) {
            // What was never written needs no tombstone.
            (record.value, record.is_dirty) = (None, record.base.is_some());
            record
                .error
                .take_if(|it| matches!(it, SaveError::Storage(_)));
            self.save(key);
        }
    }

    pub fn error(&self, key: &Key) -> Option<&SaveError> {
        self.records.get(key)?.error.as_ref()
    }

    /// `Ok` if storage holds what this tab does under `key`.
    pub fn outcome(&self, key: &Key) -> Result<(), SaveError> {
        self.error(key).cloned().map_or(Ok(()), Err)
    }

    pub fn errors(&self) -> impl Iterator<Item = (&Key, &SaveError)> {
        (self.records.iter()).filter_map(|(key, record)| Some((key, record.error.as_ref()?)))
    }

    /// The saves in which closing the tab would lose something that a person made or played.
    pub fn unsaved_work(&self) -> Vec<&Key> {
        let records = self.records.iter();
        let unsaved = records.filter(|(_, record)| record.has_unsaved_work());
        unsaved.map(|(key, _)| key).collect()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Every key in storage but those of histories. No save is read.
    pub fn keys(&self) -> Vec<Key> {
        let mut keys = Key::all_in(&*self.backend);
        keys.retain(|key| key.as_part().is_none());
        keys
    }

    /// What storage holds under `prefix`, unread and without histories or tombstones.
    pub fn texts_under(&self, prefix: &Key) -> Vec<(Key, String)> {
        let keys = self.keys().into_iter().filter(|key| key.is_under(prefix));
        keys.filter_map(|key| Some((key.clone(), self.text(&key)?)))
            .filter(|(_, text)| !is_tombstone(text))
            .collect()
    }

    /// The room that each save takes.
    pub fn usage(&self) -> BTreeMap<Key, Usage> {
        let mut usage: BTreeMap<Key, Usage> = BTreeMap::new();
        for key in Key::all_in(&*self.backend) {
            let bytes = key.in_storage().len() + self.text(&key).map_or(0, |text| text.len());
            match key.as_part() {
                Some((owner, _)) => usage.entry(owner).or_default().history += bytes,
                None => usage.entry(key).or_default().saves += bytes,
            }
        }
        usage
    }

    pub(crate) fn text(&self, key: &Key) -> Option<String> {
        self.backend.get(&key.in_storage()).ok()?
    }

    pub(crate) fn record(&mut self, key: &Key, kind: Kind) -> &mut Record {
        let record = self.records.entry(key.clone());
        record.or_insert_with(|| Record::new(kind))
    }

    pub(crate) fn hold(&mut self, key: &Key, save: Rc<dyn Save>) {
        let record = self.record(key, save.kind());
        (record.value, record.is_dirty) = (Some(save), true);
    }

    /// Gives `save` the first number in `series` that no tab is using.
    pub(crate) fn hold_new(&mut self, series: &Key, save: Rc<dyn Save>) -> Key {
        for number in 1.. {
            let key = series.join(number);
            if self.record(&key, save.kind()).is_vacant() {
                self.pull(&key, None);
            }
            if self.records[&key].is_vacant() {
                self.hold(&key, save);
                return key;
            }
        }
        unreachable!("storage cannot hold a save for every number")
    }
}
