//! What the home page shows of the stories, which it learns without opening their saves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base::order::Order;
use serde::Deserialize;
use store::{Format, Key, Store};

use super::old;
use super::saved_game::SavedGame;
use super::shared_text::SharedText;
use super::shelf::Shelf;
use super::story_id::StoryId;
use crate::{Progress, Summary};

/// A shared story that has been played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SharedBookmark {
    pub story: StoryId,
    /// `None` if its text is not kept, so that it takes its link to carry on.
    pub title: Option<String>,
    /// Of the adventure being played. It names no seed.
    pub summary: Option<Summary>,
    /// Its adventures and checkpoints.
    pub games: usize,
}

/// The first few fields of a [`SavedGame`].
#[derive(Deserialize)]
struct Heading {
    used: u64,
    checkpoint: bool,
    turns: usize,
    score: u32,
    progress: Progress,
}

#[derive(Deserialize)]
struct Title {
    title: String,
}

/// Whether there is an adventure to carry on with.
pub fn has_begun(store: &Store, story: StoryId) -> bool {
    match latest(&headings(store, story)) {
        Some(game) => game.turns > 1,
        None => old::has_adventure(store, story),
    }
}

/// Converts the shared stories' saves that an older release left, so that they can be listed.
pub fn upgrade_shared(store: &mut Store) {
    for story in old::stories_in(store) {
        if story.fingerprint().is_some() && old::has_adventure(store, story) {
            Shelf(story).open(store);
        }
    }
}

/// The one that was played last comes first.
pub fn shared_bookmarks(store: &Store) -> Vec<SharedBookmark> {
    let games = store.keys().into_iter();
    let games = games.filter(|key| key.kind() == SavedGame::KIND);
    let mut titles: BTreeMap<Option<StoryId>, Option<String>> = BTreeMap::new();
    titles.extend(games.map(|key| (StoryId::of_key(&key), None)));
    for (key, text) in store.peek::<Title>(&Key::new(SharedText::KIND)) {
        titles.insert(StoryId::of_key(&key), Some(text.title));
    }
    let mut bookmarks = Vec::new();
    for (story, title) in titles {
        let Some(story) = story.filter(|story| story.fingerprint().is_some()) else {
            continue;
        };
        let games = headings(store, story);
        let bookmark = SharedBookmark {
            story,
            title,
            summary: latest(&games).map(|game| Summary {
                seed: 0,
                turns: game.turns.saturating_sub(1),
                score: game.score,
                progress: game.progress,
            }),
            games: games.len(),
        };
        if bookmark.title.is_some() || bookmark.games > 0 {
            bookmarks.push((latest(&games).map(|game| game.used), bookmark));
        }
    }
    bookmarks.order_by(|(used, _)| Reverse(*used));
    bookmarks.into_iter().map(|(_, it)| it).collect()
}

fn headings(store: &Store, story: StoryId) -> Vec<Heading> {
    let games = store.peek(&Shelf(story).series());
    games.into_iter().map(|(_, heading)| heading).collect()
}

fn latest(games: &[Heading]) -> Option<&Heading> {
    let adventures = games.iter().filter(|game| !game.checkpoint);
    adventures.max_by_key(|game| game.used)
}
