//! An adventure being played, which is saved after every turn and is never replaced by another:
//! the other only becomes the latest.

use std::sync::Arc;

use engine::View;
use store::{Key, SaveError, Store};
use story::World;

use super::pages::Pages;
use super::saved_game::{OpenError, SavedGame};
use super::shared_text::SharedText;
use super::shelf::Shelf;
use super::story_id::StoryId;
use crate::{Adventure, Adviser, Played, Remark, Request, SaveClaim};

/// Where the adventure in a session came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Begun,
    BroughtBack,
    Resumed,
    Imported,
    FromOtherTab,
}

#[derive(Debug, Clone)]
pub struct Session {
    shelf: Shelf,
    /// What must be kept with the game, if it is of a shared story.
    shared: Option<SharedText>,
    adventure: Adventure,
    pages: Pages,
    /// The adventure as the store last had it from us, or we from the store.
    saved: Option<(Key, SavedGame)>,
}

impl Session {
    /// Resumes the latest adventure of a story, or else begins the one of `seed`. If its shelf
    /// [has old saves](Shelf::has_old_saves), open that first.
    pub fn open(
        store: &mut Store,
        (story, shared): (StoryId, Option<SharedText>),
        world: Arc<World>,
        seed: u64,
        now: u64,
    ) -> (Self, Arrival) {
        let shelf = Shelf(story);
        shelf.open_current(store);
        let mut session = Session {
            shelf,
            shared,
            adventure: Adventure::begin(world.clone(), seed, None),
            pages: Pages::default(),
            saved: None,
        };
        let checkpoint = shelf.checkpoint(store);
        if !session.follow(store) || checkpoint.is_some_and(|it| it.1.play_in(&world).is_err()) {
            shelf.reject_impossible(store, &world);
            session.follow(store);
        }
        if session.saved.is_some() {
            // An older release kept a shared story's game without its text.
            session.keep_text(store).ok();
            return (session, Arrival::Resumed);
        }
        let misfit = shelf.adventure(store).filter(|it| it.1.is_played());
        session.adventure = Adventure::begin(world, seed, misfit.map(|_| Remark::StoryChanged));
        session.save(store, now).ok();
        (session, Arrival::Begun)
    }

    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    /// Plays one line and saves. Whatever the reply says about saving is true.
    pub fn play(
        &mut self,
        store: &mut Store,
        line: &str,
        fresh_seed: u64,
        now: u64,
        adviser: Option<Adviser>,
    ) -> Played {
        let world = self.adventure.world.clone();
        let checkpoint = self.shelf.checkpoint(store);
        let checkpoint = checkpoint.and_then(|it| Some((it.0.clone(), it.1.play_in(&world).ok()?)));
        let (checkpoint_key, checkpoint) = checkpoint.unzip();
        self.adventure.checkpoint = checkpoint.map(|it| it.state);
        let earlier = self.last_left(store).map(|(key, _)| key.clone());

        let request = (self.adventure).take_turn(line, fresh_seed, earlier.is_some(), adviser);
        if request == Request::NeedsAdviser {
            return Played::NeedsAdviser;
        }
        if self.adventure.has_claimed(SaveClaim::Checkpoint) {
            let is_saved = self.save_checkpoint(store, checkpoint_key, now);
            self.adventure.settle(SaveClaim::Checkpoint, is_saved);
        }
        match (request, earlier) {
            (Request::Begin(seed), _) => {
                self.begin(store, seed, now);
                return Played::BeganAgain;
            }
            (Request::BringBack, Some(key)) => match self.bring_back(store, &key, line, now) {
                Ok(()) => return Played::BroughtBack,
                Err(_) => (self.adventure).record(line, vec![Remark::CannotBringBack.line()]),
            },
            _ => {}
        }
        if self.save(store, now).is_err() && self.adventure.has_claimed(SaveClaim::Adventure) {
            self.adventure.settle(SaveClaim::Adventure, false);
            self.save(store, now).ok();
        }
        match request {
            Request::Closed => Played::Closed,
            _ => Played::OneTurn,
        }
    }

    /// Starts the game of `seed`. The adventure that it replaces stays on the shelf.
    pub fn begin(&mut self, store: &mut Store, seed: u64, now: u64) {
        let world = self.adventure.world.clone();
        self.saved = None;
        let can_undo = (self.last_left(store)).is_some_and(|it| it.1.play_in(&world).is_ok());
        self.adventure = Adventure::begin(world, seed, can_undo.then_some(Remark::CanBringBack));
        self.pages = Pages::default();
        self.save(store, now).ok();
        self.shelf.drop_unplayed(store);
    }

    /// Goes back to an earlier adventure or checkpoint, in answer to the line `typed`.
    pub fn bring_back(
        &mut self,
        store: &mut Store,
        key: &Key,
        typed: &str,
        now: u64,
    ) -> Result<(), OpenError> {
        if let Some(game) = store.get(key) {
            self.resume(key, game)?;
            self.adventure.welcome_back(typed, Remark::BroughtBack);
            self.save(store, now).ok();
            self.shelf.drop_unplayed(store);
        }
        Ok(())
    }

    /// Takes up the latest adventure, if another tab or an import has changed that. Says whether it did.
    pub fn follow(&mut self, store: &Store) -> bool {
        let Some((key, latest)) = self.shelf.adventure(store) else {
            return false;
        };
        if let Some((our_key, ours)) = &mut self.saved
            && ours.is_same_game(latest)
            && ours.text.bytes() == latest.text.bytes()
        {
            our_key.clone_from(key);
            return false;
        }
        let has_resumed = self.resume(key, latest).is_ok();
        if self.adventure.transcript.last().is_none() {
            self.adventure.welcome_back("", Remark::TextGaveWay);
        }
        has_resumed
    }

    fn resume(&mut self, key: &Key, game: &SavedGame) -> Result<(), OpenError> {
        self.adventure = game.play_in(&self.adventure.world)?;
        (self.adventure.transcript, self.pages) = game.text.read(game.turns);
        // Play from a checkpoint is a new adventure, so that the checkpoint stays.
        self.saved = (!game.is_checkpoint).then(|| (key.clone(), game.clone()));
        Ok(())
    }

    /// The adventure that `undo` brings back.
    fn last_left<'a>(&self, store: &'a Store) -> Option<(&'a Key, &'a SavedGame)> {
        let ours = self.saved.as_ref().map(|(key, _)| key);
        let mut games = self.shelf.games(store).into_iter();
        games.find(|(key, game)| game.is_played() && !game.is_checkpoint && Some(*key) != ours)
    }

    fn save(&mut self, store: &mut Store, now: u64) -> Result<(), SaveError> {
        // A link that is only opened leaves nothing behind.
        let is_only_opened = self.adventure.transcript.lines_played() == 0;
        if self.shared.is_some() && is_only_opened && self.shelf.games(store).is_empty() {
            return Ok(());
        }
        let text_is_kept = self.keep_text(store);
        self.pages.update(&self.adventure.transcript, now);
        let game = SavedGame {
            used: self.shelf.next_use(store, now),
            text: self.pages.clone(),
            ..SavedGame::without_text(&self.adventure)
        };
        let is_still_ours = |(key, ours): &(Key, SavedGame)| {
            (store.get::<SavedGame>(key)).is_some_and(|held| held.is_same_game(ours))
        };
        let key = match self.saved.take().filter(is_still_ours) {
            Some((key, _)) => store.put(&key, game.clone()),
            None => store.add(&self.shelf.series(), game.clone()),
        };
        let outcome = text_is_kept.and(store.outcome(&key));
        self.saved = Some((key, game));
        outcome
    }

    /// Says whether it reached storage.
    fn save_checkpoint(&self, store: &mut Store, replaced: Option<Key>, now: u64) -> bool {
        let Some(state) = &self.adventure.checkpoint else {
            return false;
        };
        let checkpoint = SavedGame {
            used: self.shelf.next_use(store, now),
            ..SavedGame::checkpoint(View::new(&self.adventure.world, state))
        };
        let key = match replaced {
            Some(key) => store.put(&key, checkpoint),
            None => store.add(&self.shelf.series(), checkpoint),
        };
        store.outcome(&key).is_ok()
    }

    fn keep_text(&self, store: &mut Store) -> Result<(), SaveError> {
        let Some(text) = &self.shared else {
            return Ok(());
        };
        let key = SharedText::key(self.shelf.0);
        if store.catch_up::<SharedText>(&key) != Some(text) {
            store.put(&key, text.clone());
        }
        store.outcome(&key)
    }
}
