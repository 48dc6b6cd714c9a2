//! A [`Backend`] that can be filled, blocked and shared between tabs.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Backend, StorageError, Store};

pub type Entries = BTreeMap<String, String>;

/// Clones share their entries, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    entries: Entries,
    quota: Option<usize>,
    is_blocked: bool,
    read: Vec<String>,
    written: Vec<String>,
    /// How many writes go through before one fails, and how it fails.
    failure: Option<(usize, StorageError)>,
    refuses_writes: bool,
}

impl Shared {
    fn size(&self) -> usize {
        let size = |(key, text): (&String, &String)| key.len() + text.len();
        self.entries.iter().map(size).sum()
    }
}

impl Memory {
    pub fn with(entries: Entries) -> Self {
        let memory = Memory::default();
        memory.0.borrow_mut().entries = entries;
        memory
    }

    pub fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn entries(&self) -> Entries {
        self.0.borrow().entries.clone()
    }

    /// Writes as another program would, whatever the quota.
    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().entries.insert(key.into(), text.into());
    }

    pub fn clear(&self) {
        self.0.borrow_mut().entries.clear();
    }

    /// Sets the quota to `bytes` more than is in use.
    pub fn leave_free(&self, bytes: usize) {
        let mut shared = self.0.borrow_mut();
        shared.quota = Some(shared.size() + bytes);
    }

    pub fn lift_quota(&self) {
        self.0.borrow_mut().quota = None;
    }

    pub fn block(&self, is_blocked: bool) {
        self.0.borrow_mut().is_blocked = is_blocked;
    }

    /// Makes one write fail, after `count` others.
    pub fn fail_after(&self, count: usize, error: StorageError) {
        self.0.borrow_mut().failure = Some((count, error));
    }

    /// Whether that write has come.
    pub fn has_failed(&self) -> bool {
        self.0.borrow_mut().failure.take().is_none()
    }

    /// Calls itself full at every write, even one that would free room.
    pub fn refuse_writes(&self) {
        self.0.borrow_mut().refuses_writes = true;
    }

    pub fn size(&self) -> usize {
        self.0.borrow().size()
    }

    /// The keys read since the last call.
    pub fn take_read(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().read)
    }

    /// The keys written since the last call.
    pub fn take_written(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().written)
    }
}

impl Backend for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let mut shared = self.0.borrow_mut();
        shared.read.push(key.into());
        match shared.is_blocked {
            true => Err(StorageError::Blocked),
            false => Ok(shared.entries.get(key).cloned()),
        }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let freed = self.get(key)?.map_or(0, |old| key.len() + old.len());
        let mut shared = self.0.borrow_mut();
        match shared.failure.take() {
            Some((0, error)) => return Err(error),
            later => shared.failure = later.map(|(count, error)| (count - 1, error)),
        }
        let size = shared.size() - freed + key.len() + text.len();
        if shared.refuses_writes || shared.quota.is_some_and(|quota| size > quota) {
            return Err(StorageError::Full);
        }
        drop(shared);
        self.put(key, text);
        self.0.borrow_mut().written.push(key.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        let mut shared = self.0.borrow_mut();
        if !shared.is_blocked {
            shared.entries.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let shared = self.0.borrow();
        let keys = shared.entries.keys().filter(|_| !shared.is_blocked);
        keys.cloned().collect()
    }
}
