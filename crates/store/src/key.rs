//! The names of saves, and of the parts of their history.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use base::order::Order;

use crate::backend::Backend;

/// All of a GitHub account's sites share one storage, so each of our keys there starts with this.
const NAMESPACE: &str = "lyrica:";
/// Comes between the key of a save and the stamp of a part of its history.
pub(crate) const PART_MARK: char = '#';

/// Words joined by colons, such as `game:forest:3`.
///
/// The first word is the kind of save. A last word that is a number tells apart the members of one
/// series, such as `game:forest`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(String);

/// What a save would like to keep but can do without, such as old text. Each part has a key of its
/// own, so it is written once and can give way alone.
pub type History = BTreeMap<Stamp, Arc<str>>;

/// Names one part of a [`History`]. Of all the parts in storage, the least gives way first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stamp {
    pub priority: u8,
    /// In milliseconds since 1970.
    pub time: u64,
    /// Orders the parts that have one time.
    pub number: u32,
}

impl Key {
    pub fn new(words: impl Into<String>) -> Self {
        Key(words.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn kind(&self) -> &str {
        self.0.split([':', PART_MARK]).next().unwrap_or_default()
    }

    /// This key, with `word` after it.
    pub fn join(&self, word: impl fmt::Display) -> Self {
        Key(format!("{}:{word}", self.0))
    }

    /// Whether this is `prefix`, or `prefix` and more words.
    pub fn is_under(&self, prefix: &Key) -> bool {
        let rest = self.0.strip_prefix(&prefix.0);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
    }

    /// The series that this is a numbered member of, if any.
    pub fn series(&self) -> Option<Self> {
        let (series, number) = self.0.rsplit_once(':')?;
        number.parse::<u32>().ok().map(|_| Key::new(series))
    }

    pub(crate) fn part(&self, stamp: Stamp) -> Self {
        Key(format!("{}{PART_MARK}{stamp}", self.0))
    }

    /// The save that this is the key of a part of, and which part.
    pub(crate) fn as_part(&self) -> Option<(Self, Stamp)> {
        let (owner, stamp) = self.0.split_once(PART_MARK)?;
        Some((Key::new(owner), Stamp::parse(stamp)?))
    }

    pub(crate) fn in_storage(&self) -> String {
        format!("{NAMESPACE}{}", self.0)
    }

    /// Every key of ours in `backend`, in order.
    pub(crate) fn all_in(backend: &dyn Backend) -> Vec<Self> {
        let ours = |key: &String| key.strip_prefix(NAMESPACE).map(Key::new);
        let mut keys: Vec<Self> = backend.keys().iter().filter_map(ours).collect();
        keys.order();
        keys
    }

    /// The stamps of this save's parts among `keys`, which are in order.
    pub(crate) fn stamps_among(&self, keys: &[Self]) -> Vec<Stamp> {
        let prefix = format!("{}{PART_MARK}", self.0);
        let later = &keys[keys.partition_point(|key| key.0 < prefix)..];
        let stamps = later.iter().map_while(|key| key.0.strip_prefix(&prefix));
        stamps.filter_map(Stamp::parse).collect()
    }
}

impl Stamp {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (priority, rest) = text.split_once('-')?;
        let (time, number) = rest.split_once('-')?;
        Some(Stamp {
            priority: priority.parse().ok()?,
            time: time.parse().ok()?,
            number: number.parse().ok()?,
        })
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", self.priority, self.time, self.number)
    }
}
