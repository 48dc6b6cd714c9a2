//! The stories that are being written. Each has a key of its own, so a keystroke writes only one.
//!
//! A write that fails is not returned here. It shows as the store's error for that key.

mod class;
mod draft;
mod particulars;
#[cfg(test)]
mod tests;
mod versions;

use std::cmp::Reverse;

use store::{Format, Key, Kind, Store};

pub use class::{begun_from, gather, open_file, shelved};
pub use draft::{Downloaded, Draft};
pub use particulars::{COMMENT, GAP, Particulars, without_comments};
pub use versions::{MOST_VERSIONS, Version};

/// With this many, no new draft can be begun. Nothing already written is ever refused for it.
pub const MOST_DRAFTS: usize = 250;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "The Workshop keeps up to {MOST_DRAFTS} stories. To begin another, download one and delete \
     it from My stories."
)]
pub struct TooManyDrafts;

fn series() -> Key {
    Key::new(Draft::KIND)
}

pub fn open(store: &mut Store) {
    store.open(Kind::of::<Draft>(), &series());
}

/// The one that was used last comes first.
pub fn list(store: &Store) -> Vec<(&Key, &Draft)> {
    latest_first(store, |draft| !draft.is_deleted)
}

/// Those that can still be brought back.
pub fn deleted(store: &Store) -> Vec<(&Key, &Draft)> {
    latest_first(store, |draft| draft.is_deleted)
}

fn latest_first(store: &Store, is_wanted: fn(&Draft) -> bool) -> Vec<(&Key, &Draft)> {
    let mut drafts = store.all::<Draft>(&series());
    drafts.retain(|(_, draft)| is_wanted(draft));
    drafts.sort_by_cached_key(|(_, draft)| Reverse(draft.used));
    drafts
}

pub fn check_limit(store: &Store) -> Result<(), TooManyDrafts> {
    match list(store).len() < MOST_DRAFTS {
        true => Ok(()),
        false => Err(TooManyDrafts),
    }
}

pub fn add(store: &mut Store, text: String, now: u64) -> Key {
    let mut draft = Draft::new(text, now);
    draft.used = next_use(store, now);
    store.add(&series(), draft)
}

/// Makes the draft with this text the latest, and adds it if there is none.
pub fn open_text(store: &mut Store, text: &str, now: u64) -> Result<Key, TooManyDrafts> {
    open(store);
    let same = list(store).into_iter().find(|it| it.1.text == text);
    if let Some(key) = same.map(|(key, _)| key.clone()) {
        make_latest(store, &key, now);
        return Ok(key);
    }
    check_limit(store)?;
    Ok(add(store, text.to_owned(), now))
}

/// Also brings it back, if it was deleted.
pub fn make_latest(store: &mut Store, key: &Key, now: u64) {
    let used = next_use(store, now);
    label(store, key, &|it| (it.used, it.is_deleted) = (used, false));
}

/// Changes a draft's text from `shown` to `text`, and returns where that now is. If another tab has
/// rewritten the draft meanwhile, both versions are kept, and this one is a new draft.
pub fn write(store: &mut Store, key: &Key, shown: &str, text: String, now: u64) -> Key {
    match store
        .catch_up::<Draft>(key)
        .filter(|it| it.text == shown)
        .cloned()
    {
        Some(mut draft) => {
            draft.rewrite(text, now);
            store.put(key, draft)
        }
        None => add(store, text, now),
    }
}

/// Changes anything but the text of a draft, as the latest tab left it.
pub fn label(store: &mut Store, key: &Key, change: &dyn Fn(&mut Draft)) {
    if let Some(mut draft) = store.catch_up::<Draft>(key).cloned() {
        change(&mut draft);
        store.put(key, draft);
    }
}

/// It waits among the deleted ones, where it comes first.
pub fn delete(store: &mut Store, key: &Key, now: u64) {
    let used = next_use(store, now);
    label(store, key, &|it| (it.used, it.is_deleted) = (used, true));
}

/// Later than any draft's, even one from a device whose clock is ahead.
fn next_use(store: &Store, now: u64) -> u64 {
    let drafts = store.all::<Draft>(&series()).into_iter();
    drafts.fold(now, |time, (_, it)| time.max(it.used.saturating_add(1)))
}
