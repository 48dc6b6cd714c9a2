//! A tab with one story open, for the tests here and those of backups.

use std::cell::Cell;
use std::sync::Arc;

use engine::State;
use engine::transcript::Turn;
use store::memory::Memory;
use store::{Key, Store};
use story::{World, shipped};

use crate::saves::pages::Pages;
use crate::saves::{SavedGame, Session, SharedText, Shelf, StoryId};
use crate::{Adventure, Played};

pub const FOREST: StoryId = StoryId::FOREST;
/// In forest 42, the way to a death by the dragon.
#[rustfmt::skip]
pub const TO_DEATH: &[&str] = &[
    "north", "north", "yes", "east", "attack dragon", "use sword", "use sword", "use sword",
];

/// An adventure's state, undo list and text.
pub type Whole = (State, Vec<State>, Vec<Turn>);

pub fn whole(adventure: &Adventure) -> Whole {
    let turns = adventure.transcript.turns().cloned().collect();
    (adventure.state.clone(), adventure.past.clone(), turns)
}

/// A clock that ticks whenever it is read.
pub fn now() -> u64 {
    thread_local!(static TIME: Cell<u64> = const { Cell::new(1_800_000_000_000) });
    TIME.replace(TIME.get() + 1000)
}

pub struct Tab {
    pub store: Store,
    pub session: Session,
    pub shelf: Shelf,
}

impl Tab {
    /// In the Forest. If no adventure is saved, it begins forest 42.
    pub fn open(memory: &Memory) -> Self {
        Self::of(memory, (FOREST, None), shipped::forest().clone())
    }

    pub fn after(memory: &Memory, lines: &[&str]) -> Self {
        let mut tab = Self::open(memory);
        tab.play(lines);
        tab
    }

    /// In the story that a link with this `fingerprint` holds.
    pub fn shared(memory: &Memory, fingerprint: &str, text: &str) -> Self {
        let world = Arc::new(World::load(text).unwrap());
        let text = SharedText::new(format!("Story {fingerprint}"), text.to_owned());
        let story = StoryId::shared(fingerprint).unwrap();
        Self::of(memory, (story, Some(text)), world)
    }

    pub fn of(memory: &Memory, story: (StoryId, Option<SharedText>), world: Arc<World>) -> Self {
        let (mut store, shelf) = (memory.tab(), Shelf(story.0));
        if Shelf(story.0).has_old_saves(&store) {
            Shelf(story.0).open(&mut store);
        }
        let (session, _) = Session::open(&mut store, story, world, 42, now());
        Tab {
            store,
            session,
            shelf,
        }
    }

    pub fn turn(&mut self, line: &str) -> Played {
        self.session.play(
            &mut self.store,
            line,
            7,
            now(),
            Some(crate::Adviser::SOLVER),
        )
    }

    pub fn play(&mut self, lines: &[&str]) {
        for line in lines {
            self.turn(line);
        }
    }

    pub fn say(&mut self, line: &str) -> String {
        self.turn(line);
        self.last_reply()
    }

    pub fn begin(&mut self, seed: u64) {
        self.session.begin(&mut self.store, seed, now());
    }

    /// Brings back one of the [earlier](Self::earlier) ones.
    pub fn bring_back(&mut self, index: usize) -> bool {
        let key = self.shelf.earlier(&self.store)[index].0.clone();
        (self.session.bring_back(&mut self.store, &key, "", now())).is_ok()
    }

    /// As when the tab hears that storage has changed. Says whether the adventure did.
    pub fn refresh(&mut self) -> bool {
        self.store.refresh();
        self.session.follow(&self.store)
    }

    pub fn game(&self) -> &Adventure {
        self.session.adventure()
    }

    pub fn last_reply(&self) -> String {
        self.game().transcript.last().unwrap().reply_text()
    }

    pub fn earlier(&self) -> Vec<Whole> {
        let games = self.shelf.earlier(&self.store).into_iter();
        games.map(|(_, game)| self.opened(game)).collect()
    }

    pub fn earlier_seeds(&self) -> Vec<u64> {
        let games = self.shelf.earlier(&self.store).into_iter();
        games.map(|(_, game)| game.summary().seed).collect()
    }

    pub fn checkpoint(&self) -> Option<State> {
        let (_, game) = self.shelf.checkpoint(&self.store)?;
        Some(self.opened(game).0)
    }

    /// The adventure, the earlier ones and the checkpoint.
    pub fn kept(&self) -> (Whole, Vec<Whole>, Option<State>) {
        (whole(self.game()), self.earlier(), self.checkpoint())
    }

    /// Checks that nothing is amiss, and that a reload would bring back all that the tab holds.
    #[track_caller]
    pub fn assert_saved(&self, memory: &Memory) {
        let reloaded = Self::of(memory, (self.shelf.0, None), self.game().world.clone());
        assert_eq!(self.store.errors().next(), None);
        assert_eq!(reloaded.store.errors().next(), None);
        assert!(self.store.unsaved_work().is_empty());
        assert!(reloaded.kept() == self.kept());
    }

    fn opened(&self, game: &SavedGame) -> Whole {
        let mut adventure = game.play_in(&self.game().world).unwrap();
        adventure.transcript = game.text.read(game.turns).0;
        whole(&adventure)
    }
}

/// Saves `adventure` as its story's latest, as if it had been played there.
pub fn keep(store: &mut Store, story: StoryId, adventure: &Adventure) -> Key {
    let (shelf, mut text) = (Shelf(story), Pages::default());
    shelf.open(store);
    text.update(&adventure.transcript, now());
    let game = SavedGame {
        used: shelf.next_use(store, now()),
        text,
        ..SavedGame::without_text(adventure)
    };
    store.add(&shelf.series(), game)
}
