//! The earlier versions of a draft: when one is kept, and which is least missed when there are many.

use std::collections::HashSet;
use std::sync::Arc;

use store::{History, Stamp, json};

use crate::edit::differing_spans;

pub const MOST_VERSIONS: usize = 20;
/// They give way only after all old text of play has.
const PRIORITY: u8 = 1;
/// While a draft is changing, a version is kept this often, in milliseconds.
const INTERVAL: u64 = 3 * 60 * 1000;
/// About a line, in bytes.
const LARGE_DELETION: usize = 40;
/// A deletion of any size is worth a version after this many new bytes: a held key takes them all.
const LONG_STRETCH: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Versions {
    /// Each is a JSON string, stamped with the time when it was replaced.
    pub(super) history: History,
    /// Whether any has given way for lack of room.
    pub has_lost_some: bool,
    /// How many bytes have been written since the last one.
    pub(super) new_bytes: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    /// When it was replaced, in milliseconds since 1970.
    pub until: u64,
    pub text: String,
}

impl Versions {
    /// Latest first.
    pub fn list(&self) -> Vec<Version> {
        let version = |(stamp, text): (&Stamp, &Arc<str>)| {
            let (until, text) = (stamp.time, read(text)?);
            Some(Version { until, text })
        };
        self.history.iter().rev().filter_map(version).collect()
    }

    pub(super) fn include(&self, text: &str) -> bool {
        let text = json::write(&text);
        self.history.values().any(|it| **it == text)
    }

    /// Keeps the `old` text, if this edit calls for that.
    pub(super) fn note_edit(&mut self, old: &str, new: &str, now: u64) {
        let (deleted, inserted) = differing_spans(old, new);
        let is_due = self.history.keys().last().is_none_or(|last| {
            now.abs_diff(last.time) >= INTERVAL
                || deleted.len() >= LARGE_DELETION.min(old.len())
                || (!deleted.is_empty() && self.new_bytes >= LONG_STRETCH)
        });
        if is_due && old != new && !old.trim().is_empty() {
            self.keep(old, now);
        }
        self.new_bytes = self.new_bytes.saturating_add(inserted.len());
    }

    pub(super) fn joined(&self, theirs: &Self) -> Self {
        let mut history = self.history.clone();
        for (&stamp, text) in &theirs.history {
            if history.values().all(|ours| ours != text) {
                let numbers = (stamp.number..).map(|number| Stamp { number, ..stamp });
                let free = numbers.into_iter().find(|it| !history.contains_key(it));
                history.extend(free.map(|stamp| (stamp, text.clone())));
            }
        }
        Versions {
            history,
            has_lost_some: self.has_lost_some && theirs.has_lost_some,
            new_bytes: self.new_bytes.max(theirs.new_bytes),
        }
    }

    pub fn keep(&mut self, text: &str, now: u64) {
        let text = json::write(&text);
        let after_last = self
            .history
            .keys()
            .last()
            .map(|it| it.time.saturating_add(1));
        self.history.retain(|_, kept| **kept != text);
        let stamp = Stamp {
            priority: PRIORITY,
            time: now.max(after_last.unwrap_or(0)),
            number: 0,
        };
        self.history.insert(stamp, text.into());
        self.new_bytes = 0;
        self.thin_out();
    }

    /// Drops the version with the least writing that the next one lacks, but never the latest. Of
    /// equals, it drops the one closest in time to the next.
    fn thin_out(&mut self) {
        if self.history.len() <= MOST_VERSIONS {
            return;
        }
        let texts = (self.history.iter()).map(|(at, text)| (*at, read(text).unwrap_or_default()));
        let texts: Vec<(Stamp, String)> = texts.collect();
        let loss = |pair: &&[(Stamp, String)]| {
            let elsewhere: HashSet<&str> = pair[1].1.lines().collect();
            let only_here = pair[0].1.lines().filter(|line| !elsewhere.contains(line));
            let bytes: usize = only_here.map(str::len).sum();
            (bytes, pair[1].0.time.abs_diff(pair[0].0.time))
        };
        if let Some(pair) = texts.windows(2).min_by_key(loss) {
            self.history.remove(&pair[0].0);
        }
    }
}

fn read(part: &str) -> Option<String> {
    json::read(part).ok()
}
