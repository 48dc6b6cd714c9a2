//! Tests of the store and the formats, on storage that lives in memory.

mod backups;
mod drafts;
mod earlier;
mod fixtures;
mod gauntlet;
mod guests;
mod imports;
mod impossible;
mod memory;
mod mutations;
mod questions;
mod room;
mod round_trips;
mod store;
mod stories;
mod story_files;
mod tabs;
mod truth;
mod version_1;

use serde_json::{Value, json};

use super::backup::ImportError;
use super::formats::checkpoint::{self, CheckpointV2};
use super::game::Game;
use super::settings::{Motion, TextSize, Theme};
use super::{Backend, FormatError, StorageError, StoryId, Trouble};
use super::{Contents, Downloaded, Draft, Settings, Slot, Store, backup};
use crate::adventure::tests::forest::*;
use crate::adventure::tests::random_play::random_play;
use crate::adventure::transcript::Turn;
use crate::adventure::{Adventure, State};
use crate::arena::{Class, Name, Stats, Warrior};
use crate::story::shipped;
use memory::Memory;
pub use stories::assert_can_be_saved;
pub use truth::stories_about_storage;
use version_1::as_version_1;

const FOREST: StoryId = StoryId::FOREST;
const ADVENTURE: Slot = Slot::Adventure(FOREST);
const CHECKPOINT: Slot = Slot::Checkpoint(FOREST);
const SLOTS: [Slot; 4] = [ADVENTURE, CHECKPOINT, Slot::Roster, Slot::Settings];
const PAGE_PREFIX: &str = "lyrica:page:";
const ADVENTURE_KEY: &str = "lyrica:adventure";
const FULL: Trouble = Trouble::Storage(StorageError::Full);
/// In forest 42, the way to a death by the dragon.
const TO_DEATH: &[&str] = &[
    "north",
    "north",
    "yes",
    "east",
    "attack dragon",
    "use sword",
    "use sword",
    "use sword",
];
const DARK: Settings = Settings {
    theme: Theme::Dark,
    text_size: TextSize::Large,
    motion: Motion::Reduced,
};

fn warrior(name: &str) -> Warrior {
    Warrior {
        name: Name::new(name).unwrap(),
        class: Class::Ninja,
        stats: Stats::new([80, 77, 37, 70, 35]).unwrap(),
    }
}

fn play(store: &mut Store, lines: &[&str]) {
    for line in lines {
        store.play(FOREST, line, 7).unwrap();
    }
}

/// A tab in forest 42 that has filled every slot.
fn busy_tab(memory: &Memory) -> Store {
    let mut store = memory.open();
    store.set_adventure(FOREST, Adventure::new(42)).ok();
    play(&mut store, &["north", "save", "north", "take sword"]);
    store.set_roster(vec![warrior("Zoë")]).ok();
    store.set_settings(DARK).ok();
    store
}

/// A tab that has played `lines` in forest 42.
fn tab_after(memory: &Memory, lines: &[&str]) -> Store {
    let mut store = memory.open();
    store.begin(FOREST, 42).unwrap().unwrap();
    play(&mut store, lines);
    store
}

/// A tab whose adventure has three full pages.
fn paged_tab(memory: &Memory) -> Store {
    let mut store = memory.open();
    store.set_adventure(FOREST, random_play(3, 160)).unwrap();
    assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 3);
    store
}

fn game(store: &Store) -> &Adventure {
    store.adventure(FOREST).unwrap()
}

fn last_reply(store: &Store) -> String {
    game(store).transcript.last().unwrap().reply_text()
}

/// Contents that are only `adventure` and its checkpoint.
fn holding(adventure: Adventure) -> Contents {
    let mut contents = Contents::default();
    let saved = contents.saved(FOREST);
    saved.checkpoint = adventure
        .checkpoint
        .as_ref()
        .map(|it| CheckpointV2::new(view(it)));
    saved.game = Some(adventure.into());
    contents
}

fn stored(state: &State) -> String {
    checkpoint::write(&CheckpointV2::new(view(state)))
}

fn restored(text: &str) -> Result<State, FormatError> {
    checkpoint::read(text)?.open(world())
}

/// Reads a backup as a tab does that has fetched the Forest.
fn read_backup(bytes: &[u8]) -> Result<Contents, ImportError> {
    Memory::default().open().read_backup(bytes)
}

/// All that is meant to be kept, in a form that can be compared.
#[derive(Debug, PartialEq)]
struct Kept {
    adventure: Option<Whole>,
    earlier: Vec<Whole>,
    checkpoint: Option<State>,
    roster: Vec<Warrior>,
    settings: Settings,
}

/// An adventure's state, undo list and text.
type Whole = (State, Vec<State>, Vec<Turn>);

fn whole(adventure: &Adventure) -> Whole {
    let turns = adventure.transcript.turns().cloned().collect();
    (adventure.state.clone(), adventure.past.clone(), turns)
}

fn opened(mut game: Game) -> Adventure {
    game.open(shipped::forest()).unwrap();
    game.adventure().unwrap().clone()
}

/// Of the stories, it has only the Forest.
fn kept(contents: &Contents) -> Kept {
    let saved = contents.stories.get(&FOREST).cloned().unwrap_or_default();
    let earlier = saved
        .earlier
        .iter()
        .map(|kept| kept.read(FOREST).unwrap().0);
    Kept {
        adventure: saved.game.map(|game| whole(&opened(game))),
        earlier: earlier.map(|game| whole(&opened(game))).collect(),
        checkpoint: saved.checkpoint.map(|stored| stored.open(world()).unwrap()),
        roster: contents.roster.clone(),
        settings: contents.settings,
    }
}

/// Checks that `store` has no trouble, and that a reload would bring back all that it holds.
#[track_caller]
fn assert_saved(store: &Store, memory: &Memory) {
    let reloaded = memory.open();
    for slot in store.slots() {
        assert_eq!(store.trouble(slot), None, "{slot:?}");
        assert_eq!(reloaded.trouble(slot), None, "{slot:?} after a reload");
    }
    assert!(!store.has_unsaved_play());
    assert_eq!(kept(reloaded.contents()), kept(store.contents()));
}

fn backup_json(contents: &Contents) -> Value {
    serde_json::from_str(&backup::write(contents).file).unwrap()
}

/// What the player is told about a file that is refused.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    match read_backup(file.as_ref()) {
        Ok(_) => panic!("the file was accepted"),
        Err(error) => error.to_string(),
    }
}
