//! Stores a transcript's full pages under keys of their own.
//!
//! A turn then rewrites only the latest text, however long the adventure is. A page's key comes
//! from its content, so writing one never disturbs the save that is already there.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use super::backend::{Backend, StorageError};
use super::contents::Slot;
use super::formats::adventure;
use crate::forest::transcript::{Page, Transcript};

pub const PAGE_PREFIX: &str = "lyrica:page:";

/// The key of each page of the transcript last saved.
#[derive(Default)]
pub struct PageKeys(Vec<(Page, String)>);

/// `prefix`, followed by a name made from `text`.
pub fn key_for(prefix: &str, text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl PageKeys {
    /// The keys of `transcript`'s pages, in order.
    pub fn update(&mut self, transcript: &Transcript) -> Vec<String> {
        let with_key = |page: &Page| {
            let known = self
                .0
                .iter()
                .find(|(known, _)| Rc::ptr_eq(known, page))
                .cloned();
            known.unwrap_or_else(|| {
                (
                    page.clone(),
                    key_for(PAGE_PREFIX, &adventure::write_page(page)),
                )
            })
        };
        self.0 = transcript.pages().iter().map(with_key).collect();
        self.0.iter().map(|(_, key)| key.clone()).collect()
    }

    /// Writes the pages that are missing, then `head`, which names them. The old save stays whole
    /// until that last write succeeds; afterwards, whichever pages lost out are removed.
    pub fn commit(&self, head: &str, backend: &dyn Backend) -> Result<(), StorageError> {
        let stored = backend.keys_under(PAGE_PREFIX);
        let mut missing = self.0.iter().filter(|(_, key)| !stored.contains(key));
        let written = missing
            .try_for_each(|(page, key)| backend.set(key, &adventure::write_page(page)))
            .and_then(|()| backend.set(&Slot::Adventure.key(), head));

        for key in backend.keys_under(PAGE_PREFIX) {
            let is_needed = match written {
                Ok(()) => self.0.iter().any(|(_, ours)| *ours == key),
                Err(_) => stored.contains(&key),
            };
            if !is_needed {
                backend.remove(&key);
            }
        }
        written
    }
}
