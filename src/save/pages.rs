//! Stores a transcript's full pages under keys of their own.
//!
//! A turn then rewrites only the latest text, however long the adventure is. A page's key comes
//! from its content, so writing one never disturbs the save that is already there.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use super::backend::{Backend, StorageError};
use super::contents::Slot;
use super::formats::adventure;
use crate::forest::Adventure;
use crate::forest::transcript::Page;

pub const PAGE_PREFIX: &str = "lyrica:page:";

/// The pages that this tab last wrote, each with its key.
#[derive(Default)]
pub struct Pages(Vec<(Page, String)>);

/// `prefix`, followed by a name made from `text`.
pub fn key_for(prefix: &str, text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

impl Pages {
    /// Writes the pages that are missing, then the text that names them, which it returns. The old
    /// save stays whole until that last write succeeds; then the pages that lost out are removed.
    pub fn save(
        &mut self,
        adventure: &Adventure,
        backend: &dyn Backend,
    ) -> Result<String, StorageError> {
        let stored = backend.keys_under(PAGE_PREFIX);
        let written = self.write(adventure, &stored, backend);
        for key in backend.keys_under(PAGE_PREFIX) {
            let is_needed = match written {
                Ok(_) => self.0.iter().any(|(_, ours)| *ours == key),
                Err(_) => stored.contains(&key),
            };
            if !is_needed {
                backend.remove(&key);
            }
        }
        written
    }

    fn write(
        &mut self,
        adventure: &Adventure,
        stored: &[String],
        backend: &dyn Backend,
    ) -> Result<String, StorageError> {
        let earlier = std::mem::take(&mut self.0);
        let mut keys = Vec::new();
        for page in adventure.transcript.pages() {
            let key = match earlier.iter().find(|(known, _)| Rc::ptr_eq(known, page)) {
                Some((_, key)) if stored.contains(key) => key.clone(),
                _ => {
                    let text = adventure::write_page(page);
                    let key = key_for(PAGE_PREFIX, &text);
                    backend.set(&key, &text)?;
                    key
                }
            };
            self.0.push((page.clone(), key.clone()));
            keys.push(key);
        }
        let head = adventure::write(adventure, keys);
        backend.set(&Slot::Adventure.key(), &head)?;
        Ok(head)
    }
}
