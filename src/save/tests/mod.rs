//! Tests of the store and the formats, on storage that lives in memory.

mod backups;
mod fixtures;
mod impossible;
mod memory;
mod mutations;
mod round_trips;
mod store;
mod tabs;

use serde_json::Value;

use super::{Contents, Motion, Settings, Slot, Store, TextSize, Theme, backup};
use crate::arena::{Class, Name, Stats, Warrior};
use crate::forest::transcript::Turn;
use crate::forest::{Adventure, State};
use memory::Memory;

const ADVENTURE_KEY: &str = "lyrica:adventure";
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
    store.set_adventure(Adventure::new(42));
    play(&mut store, &["north", "save", "north", "take sword"]);
    store.set_roster(vec![warrior("Zoë")]);
    store.set_settings(DARK);
    store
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
    adventure: Option<(State, Vec<State>, Vec<Turn>)>,
    checkpoint: Option<State>,
    roster: Vec<Warrior>,
    settings: Settings,
}

fn kept(contents: &Contents) -> Kept {
    let parts = |adventure: Adventure| {
        let turns = adventure.transcript.turns().cloned().collect();
        (adventure.state, adventure.past, turns)
    };
    Kept {
        adventure: contents.adventure.clone().map(parts),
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
    serde_json::from_str(&backup::write(contents)).unwrap()
}

/// What the player is told about a file that is refused.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    match backup::read(file.as_ref()) {
        Ok(_) => panic!("the file was accepted"),
        Err(error) => error.to_string(),
    }
}
