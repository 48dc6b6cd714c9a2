//! Tests of the store and the formats, on storage that lives in memory.

mod backups;
mod earlier;
mod fixtures;
mod imports;
mod impossible;
mod memory;
mod mutations;
mod questions;
mod room;
mod round_trips;
mod store;
mod tabs;
mod truth;

use serde_json::{Value, json};

use super::pages::PAGE_PREFIX;
use super::settings::{Motion, TextSize, Theme};
use super::{Backend, StorageError, Trouble};
use super::{Contents, Settings, Slot, Store, backup};
use crate::arena::{Class, Name, Stats, Warrior};
use crate::forest::tests::random_play::random_play;
use crate::forest::transcript::Turn;
use crate::forest::{Adventure, State};
use memory::Memory;
pub use truth::stories_about_storage;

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
        store.play(line, 7).unwrap();
    }
}

/// A tab in forest 42 that has filled every slot.
fn busy_tab(memory: &Memory) -> Store {
    let mut store = memory.open();
    store.set_adventure(Adventure::new(42)).ok();
    play(&mut store, &["north", "save", "north", "take sword"]);
    store.set_roster(vec![warrior("Zoë")]).ok();
    store.set_settings(DARK).ok();
    store
}

/// A tab that has played `lines` in forest 42.
fn tab_after(memory: &Memory, lines: &[&str]) -> Store {
    let mut store = memory.open();
    store.begin(42).unwrap();
    play(&mut store, lines);
    store
}

/// A tab whose adventure has three full pages.
fn paged_tab(memory: &Memory) -> Store {
    let mut store = memory.open();
    store.set_adventure(random_play(3, 160)).unwrap();
    assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 3);
    store
}

fn game(store: &Store) -> &Adventure {
    store.contents().adventure.as_ref().unwrap()
}

fn last_reply(store: &Store) -> String {
    game(store).transcript.last().unwrap().reply_text()
}

/// Storage as version 1 would have left `adventure`, in pages of 50 turns.
fn as_version_1(adventure: &Adventure) -> Memory {
    let memory = Memory::default();
    let turn = |turn: &Turn| {
        let lines = turn
            .reply
            .iter()
            .map(|line| (line.tone.entry(), &line.text));
        json!({"typed": turn.typed, "reply": lines.collect::<Vec<_>>()})
    };
    let turns: Vec<Value> = adventure.transcript.turns().map(turn).collect();
    let mut pages: Vec<&[Value]> = turns.chunks(50).collect();
    let loose = pages.pop();
    let mut keys = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        keys.push(format!("{PAGE_PREFIX}{index}"));
        memory.put(&keys[index], &json!(page).to_string());
    }
    let bare = Adventure::resume(
        adventure.state.clone(),
        adventure.past.clone(),
        Default::default(),
    );
    let file = backup_json(&holding(bare));
    let (state, undo) = (&file["adventure"]["state"], &file["adventure"]["undo"]);
    let head = json!({"version": 1, "state": state, "undo": undo, "pages": keys, "turns": loose});
    memory.put(ADVENTURE_KEY, &head.to_string());
    memory
}

/// Contents that are only `adventure`.
fn holding(adventure: Adventure) -> Contents {
    Contents {
        adventure: Some(adventure),
        ..Contents::default()
    }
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

fn kept(contents: &Contents) -> Kept {
    let earlier = contents.earlier.iter();
    Kept {
        adventure: contents.adventure.as_ref().map(whole),
        earlier: earlier.map(|kept| whole(&kept.open().unwrap().0)).collect(),
        checkpoint: contents.checkpoint.clone(),
        roster: contents.roster.clone(),
        settings: contents.settings,
    }
}

/// Checks that `store` has no trouble, and that a reload would bring back all that it holds.
#[track_caller]
fn assert_saved(store: &Store, memory: &Memory) {
    let reloaded = memory.open();
    for slot in Slot::ALL {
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
    match backup::read(file.as_ref()) {
        Ok(_) => panic!("the file was accepted"),
        Err(error) => error.to_string(),
    }
}
