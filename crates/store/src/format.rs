//! What a game tells the store about each kind of save.

use std::any::Any;
use std::rc::Rc;

use serde::Deserialize;

use crate::error::{FormatError, damaged};
use crate::json;
use crate::key::{History, Key, Stamp};

/// A kind of save. It is stored as a JSON object with a `version`.
pub trait Format: Clone + PartialEq + 'static {
    /// The first word of its keys.
    const KIND: &str;
    /// The version that it writes. The store refuses later ones.
    const VERSION: u64;
    /// What a list of saves calls the things in it, such as "Warriors".
    const TITLE: &str;

    /// Reads any version up to [`Self::VERSION`], with what is left of its history. `None` if the
    /// text says that there is no save.
    fn read(text: &str, history: History) -> Result<Option<Self>, FormatError>;

    fn write(&self) -> String;

    fn history(&self) -> History {
        History::new()
    }

    /// A part of its history that it must not be written without.
    fn needed_part(&self) -> Option<Stamp> {
        None
    }

    /// One save that holds all of both, from two tabs or from here and a backup. If there is none,
    /// the store keeps both.
    fn merge(&self, theirs: &Self) -> Option<Self>;

    /// How many things a person made or played that are in this save and not in `other`.
    fn count_beyond(&self, other: Option<&Self>) -> usize;
}

/// A save of any [`Format`].
pub trait Save: Any {
    fn kind(&self) -> Kind;
    fn text(&self) -> String;
    fn parts(&self) -> History;
    fn needs(&self) -> Option<Stamp>;
    fn merged(&self, theirs: &dyn Save) -> Option<Rc<dyn Save>>;
    fn beyond(&self, other: Option<&dyn Save>) -> usize;
}

impl<T: Format> Save for T {
    fn kind(&self) -> Kind {
        Kind::of::<T>()
    }

    fn text(&self) -> String {
        self.write()
    }

    fn parts(&self) -> History {
        self.history()
    }

    fn needs(&self) -> Option<Stamp> {
        self.needed_part()
    }

    fn merged(&self, theirs: &dyn Save) -> Option<Rc<dyn Save>> {
        Some(Rc::new(self.merge(theirs.downcast()?)?))
    }

    fn beyond(&self, other: Option<&dyn Save>) -> usize {
        self.count_beyond(other.and_then(<dyn Save>::downcast))
    }
}

impl dyn Save {
    pub fn downcast<T: Format>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// A [`Format`] as a value, so that formats can be listed.
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub title: &'static str,
    version: u64,
    read: fn(&str, History) -> Reading,
}

type Reading = Result<Option<Rc<dyn Save>>, FormatError>;

/// What every save begins with, and all that can be read of a newer one.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    version: u64,
    #[serde(default)]
    deleted: bool,
}

impl Kind {
    pub const fn of<T: Format>() -> Self {
        Kind {
            name: T::KIND,
            title: T::TITLE,
            version: T::VERSION,
            read: |text, history| Ok(T::read(text, history)?.map(|save| Rc::new(save) as _)),
        }
    }

    /// The key that all saves of this kind are under.
    pub fn key(self) -> Key {
        Key::new(self.name)
    }

    /// `None` for a tombstone.
    pub fn read(self, text: &str, history: History) -> Reading {
        let header: Header = json::read(text)?;
        check_version(header.version, self.version)?;
        match header.deleted {
            true => Ok(None),
            false => (self.read)(text, history),
        }
    }

    /// What a deleted save leaves. Other tabs would take a missing key for a loss, and put it back.
    pub(crate) fn tombstone(self) -> String {
        format!(r#"{{"version":{},"deleted":true}}"#, self.version)
    }
}

pub(crate) fn is_tombstone(text: &str) -> bool {
    json::read::<Header>(text).is_ok_and(|header| header.deleted)
}

/// The version of a document, for a format that has had more than one.
pub fn version_of(text: &str) -> Result<u64, FormatError> {
    Ok(json::read::<Header>(text)?.version)
}

/// Accepts any version of a format from 1 to its `latest`.
pub fn check_version(version: u64, latest: u64) -> Result<u64, FormatError> {
    match version {
        0 => Err(damaged("it has no version number")),
        newer if newer > latest => Err(FormatError::Newer(newer)),
        known => Ok(known),
    }
}
