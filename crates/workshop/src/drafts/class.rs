//! A class's work: starters that have been handed out, and files that have been handed in.

use std::cmp::Reverse;

use store::{Key, Store};
use story::title_in;

use super::{Downloaded, Draft, TooManyDrafts, check_limit, label, list, next_use, open, series};
use crate::sharing::file_name;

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

/// Puts files that came in together with the class that most of them are in already, so that a
/// folder can be opened again for the sake of a late one.
pub fn gather(store: &mut Store, keys: &[Key]) {
    let classes = Vec::from_iter(keys.iter().map(|key| store.get::<Draft>(key)?.collected));
    let has_most =
        |class: &Option<u64>| 2 * classes.iter().filter(|it| *it == class).count() > keys.len();
    let Some(class) = classes.iter().copied().find(has_most) else {
        return;
    };
    // Two classes may each have an untouched starter of the same name, which stays with the first.
    for (key, _) in keys.iter().zip(&classes).filter(|it| *it.1 > class) {
        label(store, key, &|it| it.collected = class);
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
