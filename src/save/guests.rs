//! Gives the saves of each shared story a corner of storage, which they cannot reach out of.
//!
//! A shared story is a guest. It has a store of its own on a [`Guest`], and gives way when the
//! player's own store, on a [`Host`], needs the room.

use super::backend::{Backend, StorageError};
use super::room::Changes;
use crate::sorting::sort_by_key;

const OURS: &str = "lyrica:";
const GUESTS: &str = "lyrica:shared:";
/// The key, in each corner, of when its story was last opened.
const OPENED: &str = "opened";
/// A class's worth.
pub const MOST_GUESTS: usize = 40;
/// The most bytes in one corner.
pub const RATION: usize = 300_000;

/// One shared story's corner, which looks like a whole small storage from inside.
pub struct Guest {
    backend: Box<dyn Backend>,
    corner: String,
}

/// All of storage, in which guests give way to anything else.
pub struct Host(pub Box<dyn Backend>);

impl Guest {
    /// Opens the corner of the story with this `fingerprint`, and clears those of the stories that
    /// have gone longest unopened if there are too many.
    pub fn arrive(backend: Box<dyn Backend>, fingerprint: &str, now: u64) -> Self {
        let corner = format!("{GUESTS}{fingerprint}:");
        let mut others = corners(&*backend);
        others.retain(|other| *other != corner);
        for stale in others.iter().rev().skip(MOST_GUESTS - 1) {
            (backend.keys_under(stale).iter()).for_each(|key| backend.remove(key));
        }
        // Without its time, a corner only counts as the stalest.
        (backend.set(&format!("{corner}{OPENED}"), &now.to_string())).ok();
        Guest { backend, corner }
    }

    fn outer(&self, key: &str) -> String {
        format!("{}{}", self.corner, key.strip_prefix(OURS).unwrap_or(key))
    }
}

impl Backend for Guest {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.backend.get(&self.outer(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let key = self.outer(key);
        let mut bytes = key.len() + text.len();
        for other in self.backend.keys_under(&self.corner) {
            if other != key {
                bytes += other.len() + self.backend.get(&other)?.map_or(0, |text| text.len());
            }
        }
        match bytes > RATION {
            true => Err(StorageError::Full),
            false => self.backend.set(&key, text),
        }
    }

    fn remove(&self, key: &str) {
        self.backend.remove(&self.outer(key));
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        let inner = |key: &String| format!("{OURS}{}", &key[self.corner.len()..]);
        let keys = self.backend.keys_under(&self.outer(prefix));
        keys.iter().map(inner).collect()
    }
}

impl Backend for Host {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let backend = &*self.0;
        match backend.set(key, text) {
            Err(StorageError::Full) => {}
            settled => return settled,
        }
        Changes::all_or_none(backend, |changes| {
            for corner in corners(backend) {
                changes.free(backend.keys_under(&corner))?;
                match backend.set(key, text) {
                    Err(StorageError::Full) => {}
                    settled => return settled,
                }
            }
            Err(StorageError::Full)
        })
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.0.keys_under(prefix)
    }
}

/// The prefix of each guest's keys, beginning with the one that has gone longest unopened.
fn corners(backend: &dyn Backend) -> Vec<String> {
    let mut corners = Vec::new();
    for key in backend.keys_under(GUESTS) {
        if let Some((fingerprint, _)) = key[GUESTS.len()..].split_once(':') {
            let corner = format!("{GUESTS}{fingerprint}:");
            corners.extend((!corners.contains(&corner)).then_some(corner));
        }
    }
    sort_by_key(&mut corners, |corner| {
        let opened = backend.get(&format!("{corner}{OPENED}")).ok().flatten();
        opened.and_then(|time| time.parse().ok()).unwrap_or(0_u64)
    });
    corners
}
