//! Converts what versions 1 and 2 stored.
//!
//! They kept each story's adventure under one key, which named its pages and its earlier adventures,
//! and its checkpoint under another.

mod formats;
mod v1;

use std::rc::Rc;

use store::{Format, FormatError, History, Key, Kind, SaveError, Store};

use super::saved_game::SavedGame;
use super::story_id::StoryId;
use formats::{OldPages, earlier_games};
pub use formats::{StoryV1, StoryV2};

/// Either of a story's two keys, opened so that the store guards it until it has been converted.
#[derive(Clone, PartialEq)]
struct OldSave(String);

impl Format for OldSave {
    const KIND: &str = "adventure";
    const VERSION: u64 = SavedGame::VERSION;
    const TITLE: &str = SavedGame::TITLE;

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        Ok(Some(OldSave(text.to_owned())))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    fn merge(&self, _: &Self) -> Option<Self> {
        None
    }

    fn count_beyond(&self, _: Option<&Self>) -> usize {
        0
    }
}

fn key_of(story: StoryId, name: &str) -> Key {
    Key::new(match story.fingerprint() {
        _ if story == StoryId::FOREST => name.to_owned(),
        Some(fingerprint) => format!("shared:{fingerprint}:story:shared:{name}"),
        None => format!("story:{}:{name}", story.as_str()),
    })
}

/// The story that one of the old keys belongs to.
pub fn story_of(key: &Key) -> Option<StoryId> {
    match key.kind() {
        "adventure" | "checkpoint" => Some(StoryId::FOREST),
        "story" => StoryId::of_key(key),
        "shared" => StoryId::shared(StoryId::of_key(key)?.as_str()),
        _ => None,
    }
}

pub fn stories_in(store: &Store) -> Vec<StoryId> {
    // A story's keys may lie apart, but opening it twice does no harm.
    let mut stories = Vec::from_iter(store.keys().iter().filter_map(story_of));
    stories.dedup();
    stories
}

pub(super) fn has_saves(store: &Store, story: StoryId) -> bool {
    let mut keys = store.keys().into_iter();
    keys.any(|key| story_of(&key) == Some(story) && !store.texts_under(&key).is_empty())
}

pub(super) fn has_adventure(store: &Store, story: StoryId) -> bool {
    !store.texts_under(&key_of(story, "adventure")).is_empty()
}

/// Replaces a story's old keys with members of `series`. What cannot be read stays where it is.
pub(super) fn upgrade(store: &mut Store, story: StoryId, series: &Key) {
    let [adventure, checkpoint] = ["adventure", "checkpoint"].map(|name| key_of(story, name));
    let mut pages = OldPages::new(store.texts_under(&key_of(story, "page")));
    let (mut games, mut old) = (Vec::new(), Vec::new());
    for key in [&adventure, &checkpoint] {
        store.open(Kind::of::<OldSave>(), key);
        let Some(OldSave(text)) = store.get(key) else {
            continue;
        };
        let game = match *key == adventure {
            true => formats::adventure(text, &mut pages),
            false => formats::checkpoint(text),
        };
        match game {
            Ok(game) => {
                games.push(game);
                old.push(key.clone());
            }
            Err(error) => store.reject(key, error),
        }
    }
    match store.error(&adventure) {
        Some(SaveError::Unreadable(FormatError::Newer(_))) => {}
        error => games.extend(earlier_games(
            &store.raw(&adventure),
            error.is_some(),
            &mut pages,
        )),
    }
    old.extend(pages.into_used());
    if let Some(fingerprint) = story.fingerprint() {
        let opened = store.texts_under(&Key::new(format!("shared:{fingerprint}:opened")));
        old.extend(opened.into_iter().map(|(key, _)| key));
        // Only opening a link left a save too.
        if games.iter().all(|game| !game.is_played()) {
            games.clear();
        }
    }
    if !old.is_empty() {
        let member = |game| (series.join(1), Rc::new(game) as _);
        store.upgrade(old, games.into_iter().map(member).collect());
    }
}
