//! Writes several keys, all or none, and makes room for them at the cost of history.

use std::sync::Arc;

use base::order::Order;

use crate::backend::{Backend, StorageError};
use crate::key::{Key, Stamp};

#[derive(Default)]
pub struct Batch {
    /// Parts of histories. They are written first, so that a tab which hears of a save finds them.
    pub parts: Vec<(Key, Arc<str>)>,
    /// The parts that must be written, and that do not give way to this batch.
    pub needed: Vec<Key>,
    pub saves: Vec<(Key, Arc<str>)>,
    /// Removed once all is written, or sooner if it takes that to make room.
    pub obsolete: Vec<Key>,
}

impl Batch {
    /// Returns the parts, old or new, that there was no room for.
    pub fn commit(self, backend: &dyn Backend) -> Result<Vec<Key>, StorageError> {
        let mut transaction = Transaction {
            backend,
            undo_log: Vec::new(),
            evicted: Vec::new(),
        };
        match self.apply(&mut transaction) {
            Ok(()) => Ok(transaction.evicted),
            Err(error) => {
                transaction.roll_back_to(0);
                Err(error)
            }
        }
    }

    fn apply(&self, transaction: &mut Transaction) -> Result<(), StorageError> {
        let writes = || self.parts.iter().chain(&self.saves);
        // One write may free the room that another needs, so each has a try before anything goes.
        let mut waiting = Vec::new();
        for write in writes() {
            if !transaction.try_set(&write.0, &write.1)? {
                waiting.push(write);
            }
        }
        for key in &self.obsolete {
            let mut written = writes().filter(|write| !waiting.contains(write));
            if written.all(|write| write.0 != *key) {
                transaction.remove(key)?;
            }
        }
        if waiting.is_empty() {
            return Ok(());
        }

        let stored = Key::all_in(transaction.backend).into_iter();
        let mut spare: Vec<(Stamp, Key)> = stored
            .filter_map(|key| Some((self.stamp_if_spare(&key)?, key)))
            .collect();
        spare.order();
        let mut spare = spare.as_slice();
        // The saves, and then the parts from the latest back.
        for (key, text) in waiting.into_iter().rev() {
            let stamp = self.stamp_if_spare(key);
            let lesser = spare.partition_point(|it| stamp.is_none_or(|stamp| it.0 < stamp));
            match transaction.set_at_the_cost_of(&spare[..lesser], key, text)? {
                Some(count) => spare = &spare[count..],
                None if stamp.is_some() => transaction.evict(key)?,
                None => return Err(StorageError::Full),
            }
        }
        Ok(())
    }

    fn stamp_if_spare(&self, key: &Key) -> Option<Stamp> {
        let (_, stamp) = key.as_part()?;
        (!self.needed.contains(key)).then_some(stamp)
    }
}

/// Changes to storage that can be taken back.
struct Transaction<'a> {
    backend: &'a dyn Backend,
    /// Each key that was changed, and what it held before.
    undo_log: Vec<(String, Option<String>)>,
    evicted: Vec<Key>,
}

impl Transaction<'_> {
    /// Says whether there was room.
    fn try_set(&mut self, key: &Key, text: &str) -> Result<bool, StorageError> {
        let key = key.in_storage();
        let before = self.backend.get(&key)?;
        match self.backend.set(&key, text) {
            Ok(()) => self.undo_log.push((key, before)),
            Err(StorageError::Full) => return Ok(false),
            Err(blocked) => return Err(blocked),
        }
        Ok(true)
    }

    fn remove(&mut self, key: &Key) -> Result<(), StorageError> {
        let key = key.in_storage();
        if let Some(before) = self.backend.get(&key)? {
            // Storage that refuses even this would refuse to take the text back.
            self.backend.set(&key, "")?;
            self.backend.remove(&key);
            self.undo_log.push((key, Some(before)));
        }
        Ok(())
    }

    fn evict(&mut self, key: &Key) -> Result<(), StorageError> {
        self.remove(key)?;
        self.evicted.push(key.clone());
        Ok(())
    }

    /// Evicts as many of the first `victims` as it takes to write `text`, and says how many. If all
    /// of them are not enough, none goes.
    fn set_at_the_cost_of(
        &mut self,
        victims: &[(Stamp, Key)],
        key: &Key,
        text: &str,
    ) -> Result<Option<usize>, StorageError> {
        let (savepoint, mut count) = (self.undo_log.len(), 0);
        while !self.try_set(key, text)? {
            let Some((_, victim)) = victims.get(count) else {
                self.roll_back_to(savepoint);
                self.evicted.truncate(self.evicted.len() - count);
                return Ok(None);
            };
            self.evict(victim)?;
            count += 1;
        }
        Ok(Some(count))
    }

    /// In reverse, each step finds the room that it had before.
    fn roll_back_to(&mut self, savepoint: usize) {
        for (key, before) in self.undo_log.drain(savepoint..).rev() {
            match before {
                Some(text) => self.backend.set(&key, &text).unwrap_or_default(),
                None => self.backend.remove(&key),
            }
        }
    }
}
