//! The saves of one story: which is being played, and which are earlier.

use std::cmp::Reverse;
use std::sync::Arc;

use base::order::Order;
use store::{Format, Key, Kind, Store};
use story::World;

use super::old;
use super::saved_game::{OpenError, SavedGame};
use super::shared_text::SharedText;
use super::story_id::StoryId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shelf(pub StoryId);

impl Shelf {
    /// Reads the story's saves, and converts any that an older release left.
    pub fn open(self, store: &mut Store) {
        self.open_current(store);
        old::upgrade(store, self.0, &self.series());
    }

    /// The same, for when there are no [old saves](Self::has_old_saves). It needs far less code.
    pub(super) fn open_current(self, store: &mut Store) {
        store.open(Kind::of::<SavedGame>(), &self.series());
        store.open(Kind::of::<SharedText>(), &SharedText::key(self.0));
    }

    /// Whether [`Self::open`] has anything to convert.
    pub fn has_old_saves(self, store: &Store) -> bool {
        old::has_saves(store, self.0)
    }

    pub fn series(self) -> Key {
        Key::new(SavedGame::KIND).join(self.0.as_str())
    }

    /// Adventures and checkpoints, latest first.
    pub fn games(self, store: &Store) -> Vec<(&Key, &SavedGame)> {
        let mut games = store.all::<SavedGame>(&self.series());
        games.order_by(|(_, game)| Reverse(game.used));
        games
    }

    /// The adventure being played.
    pub fn adventure(self, store: &Store) -> Option<(&Key, &SavedGame)> {
        self.latest(store, false)
    }

    /// The checkpoint that `restore` returns to.
    pub fn checkpoint(self, store: &Store) -> Option<(&Key, &SavedGame)> {
        self.latest(store, true)
    }

    pub(super) fn latest(self, store: &Store, is_checkpoint: bool) -> Option<(&Key, &SavedGame)> {
        let mut games = self.games(store).into_iter();
        games.find(|(_, game)| game.is_checkpoint == is_checkpoint)
    }

    /// Everything else that has been played, latest first.
    pub fn earlier(self, store: &Store) -> Vec<(&Key, &SavedGame)> {
        let latest = [false, true].map(|it| self.latest(store, it).map(|(key, _)| key));
        let mut games = self.games(store);
        games.retain(|(key, game)| game.is_played() && !latest.contains(&Some(key)));
        games
    }

    /// Deletes all of the story's saves, and its text.
    pub fn delete_all(self, store: &mut Store) {
        self.open(store);
        for key in self.keys(store, |_| true) {
            store.remove(&key);
        }
        // Another tab may have played on meanwhile.
        if self.games(store).is_empty() {
            store.remove(&SharedText::key(self.0));
        }
    }

    /// Drops the adventures that were replaced before anything in them had changed.
    pub fn drop_unplayed(self, store: &mut Store) {
        let latest = self.adventure(store).map(|(key, _)| key.clone());
        for key in self.keys(store, |game| !game.is_played()) {
            if Some(&key) != latest.as_ref() {
                store.remove(&key);
            }
        }
    }

    /// Has the store treat as damaged each game that the rules of `world` could not play.
    pub fn reject_impossible(self, store: &mut Store, world: &Arc<World>) {
        for key in self.keys(store, |_| true) {
            let game = store.get::<SavedGame>(&key);
            if let Some(Err(OpenError::Impossible(error))) = game.map(|it| it.play_in(world)) {
                store.reject(&key, error);
            }
        }
    }

    /// A `used` that puts a game first, even among those from a device whose clock is ahead.
    pub(crate) fn next_use(self, store: &Store, now: u64) -> u64 {
        let latest = self.games(store).first().map(|(_, game)| game.used);
        latest.map_or(now, |used| now.max(used.saturating_add(1)))
    }

    fn keys(self, store: &Store, is_wanted: fn(&SavedGame) -> bool) -> Vec<Key> {
        let games = self.games(store).into_iter().filter(|it| is_wanted(it.1));
        games.map(|(key, _)| key.clone()).collect()
    }
}
