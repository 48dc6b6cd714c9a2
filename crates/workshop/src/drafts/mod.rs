//! The stories that are being written. Each has a key of its own, so a keystroke writes only one.
//!
//! A write that fails is not returned here. It shows as the store's error for that key.

mod draft;
mod particulars;
#[cfg(test)]
mod tests;
mod versions;

use std::cmp::Reverse;

use store::{Format, Key, Kind, Store};
use story::title_in;

use crate::sharing::file_name;

pub use draft::{Downloaded, Draft};
pub use particulars::{COMMENT, GAP, Particulars};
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

/// The one that was changed last comes first, and those that came in together go by name. Opening
/// one does not move it, so a class's stories can be gone through in order.
pub fn shelved(store: &Store) -> Vec<(&Key, &Draft)> {
    let mut drafts = list(store);
    drafts.sort_by_cached_key(|(key, it)| {
        (
            Reverse(it.collected.unwrap_or(it.edited)),
            natural(&it.name()),
            (*key).clone(),
        )
    });
    drafts
}

/// A key that puts "Pupil 2" before "pupil 10".
fn natural(name: &str) -> Vec<(usize, String)> {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let length = |run: &[char]| {
        if run[0].is_ascii_digit() {
            run.len()
        } else {
            usize::MAX
        }
    };
    runs.map(|run| (length(run), String::from_iter(run)))
        .collect()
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

/// Keeps a file as a draft, under the file's own name, unless it is there already.
///
/// Two pupils can hand in the same text, so a file `among_others` is matched by its name too. One
/// by itself is more likely the author's own download, which a browser may have numbered.
pub fn open_file(
    store: &mut Store,
    (file, text): (&str, &str),
    among_others: bool,
    now: u64,
) -> Result<Key, TooManyDrafts> {
    open(store);
    let mut draft = Draft::new(text.to_owned(), now);
    let stem = file
        .rsplit_once('.')
        .filter(|it| it.1.eq_ignore_ascii_case("txt"));
    let stem = stem.map_or(file, |it| it.0);
    if among_others || file_name(stem, "") != file_name(&draft.file_stem(), "") {
        draft.name_after_file(stem);
    }
    let is_same = |old: &Draft| {
        let is_namesake = file_name(&old.name(), "") == file_name(&draft.name(), "");
        let came_with_it = among_others && old.collected == Some(now);
        // A story that has been marked since is still the one that was handed in.
        let is_marked = among_others && is_namesake && old.versions.include(text);
        let is_unchanged =
            old.text == text && (is_namesake || !(among_others || old.has_own_name()));
        (is_unchanged || is_marked) && !came_with_it
    };
    let same = list(store).into_iter().find(|it| is_same(it.1));
    // Only a file by itself is opened in the editor.
    let used = if among_others {
        0
    } else {
        next_use(store, now)
    };
    if let Some(key) = same.map(|(key, _)| key.clone()) {
        label(store, &key, &|it| {
            it.used = it.used.max(used);
            if it.text == text {
                it.downloaded = Downloaded::ThisVersion;
            }
        });
        return Ok(key);
    }
    check_limit(store)?;
    (draft.used, draft.downloaded) = (used, Downloaded::ThisVersion);
    draft.collected = among_others.then_some(now);
    Ok(store.add(&series(), draft))
}

/// Puts files that came in together with the class that any of them is in already, so that a
/// folder can be opened again for the sake of a late one.
pub fn gather(store: &mut Store, keys: &[Key]) {
    let collected = |store: &Store, key| store.get::<Draft>(key)?.collected;
    let first = keys.iter().filter_map(|key| collected(store, key)).min();
    for key in keys {
        if collected(store, key) != first {
            label(store, key, &|it| it.collected = first);
        }
    }
}

/// The drafts that are likely to have grown from this `starter`, latest first.
pub fn begun_from<'a>(store: &'a Store, starter: &str) -> Vec<(&'a Key, &'a Draft)> {
    let (title, mut drafts) = (title_in(starter), list(store));
    drafts.retain(|(_, it)| {
        let has_its_title = title.is_some() && title_in(&it.text) == title;
        it.text != starter
            && it.collected.is_none()
            && (has_its_title || it.versions.include(starter))
    });
    drafts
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
