//! Tests of the store, with two made-up formats: one that merges and one that does not.

mod backups;
mod opening;
mod quota;
mod tabs;
mod unreadable;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::memory::Memory;
use crate::*;

const KINDS: [Kind; 2] = [Kind::of::<Note>(), Kind::of::<Tags>()];
const FULL: SaveError = SaveError::Storage(StorageError::Full);

/// One of a series. Two different ones cannot be merged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Note {
    version: u64,
    text: String,
    #[serde(skip)]
    old: History,
}

impl Format for Note {
    const KIND: &str = "note";
    const VERSION: u64 = 1;
    const TITLE: &str = "Notes";

    fn read(text: &str, old: History) -> Result<Option<Self>, FormatError> {
        Ok(Some(Note {
            old,
            ..json::read(text)?
        }))
    }

    fn write(&self) -> String {
        json::write(self)
    }

    fn history(&self) -> History {
        self.old.clone()
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        let mut both = theirs.clone();
        both.old.extend(self.history());
        (self.text == theirs.text).then_some(both)
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        usize::from(other.is_none_or(|other| other.text != self.text))
    }
}

/// The only one of its kind. Any two can be merged.
#[derive(Debug, Clone, Default, PartialEq)]
struct Tags(BTreeSet<String>);

impl Format for Tags {
    const KIND: &str = "tags";
    const VERSION: u64 = 1;
    const TITLE: &str = "Tags";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        #[derive(Deserialize)]
        struct Stored {
            tags: BTreeSet<String>,
        }
        Ok(Some(Tags(json::read::<Stored>(text)?.tags)))
    }

    fn write(&self) -> String {
        json!({"version": 1, "tags": self.0}).to_string()
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        Some(Tags(&self.0 | &theirs.0))
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        (&self.0 - &other.cloned().unwrap_or_default().0).len()
    }
}

fn key(words: &str) -> Key {
    Key::new(words)
}

fn note(text: &str) -> Note {
    note_with_history(text, 0, &[])
}

/// It has a part of 100 bytes for each of the `times`.
fn note_with_history(text: &str, priority: u8, times: &[u64]) -> Note {
    let part = |&time: &u64| {
        let stamp = Stamp {
            priority,
            time,
            number: 0,
        };
        (stamp, format!("\"{time:098}\"").into())
    };
    Note {
        version: 1,
        text: text.to_owned(),
        old: times.iter().map(part).collect(),
    }
}

/// A tab that has opened everything.
fn tab(memory: &Memory) -> Store {
    let mut store = memory.tab();
    for kind in KINDS {
        store.open(kind, &kind.key());
    }
    store
}

fn add(store: &mut Store, text: &str) -> Key {
    store.add(&key("note"), note(text))
}

fn tag(store: &mut Store, name: &str) {
    store.update(&key("tags"), |tags: &mut Tags| tags.0.insert(name.into()));
}

fn texts(store: &Store) -> Vec<String> {
    let notes = store.all::<Note>(&key("note")).into_iter();
    notes.map(|(_, note)| note.text.clone()).collect()
}

fn tags(store: &Store) -> Vec<String> {
    let tags = store.get::<Tags>(&key("tags")).cloned();
    tags.unwrap_or_default().0.into_iter().collect()
}

/// The times of the parts of a note's history that a reload would find.
fn times_stored(memory: &Memory, key: &Key) -> Vec<u64> {
    let history = tab(memory).get::<Note>(key).unwrap().history();
    history.keys().map(|stamp| stamp.time).collect()
}

/// Checks that `store` has no error, and that a reload would bring back all that it holds.
#[track_caller]
fn assert_saved(store: &Store, memory: &Memory) {
    let reloaded = tab(memory);
    assert_eq!(store.errors().chain(reloaded.errors()).next(), None);
    assert!(store.unsaved_work().is_empty());
    assert_eq!(texts(&reloaded), texts(store));
    assert_eq!(tags(&reloaded), tags(store));
}
