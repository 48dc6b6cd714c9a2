//! Tests of everything that is kept, taken together.

mod files;
mod fixtures;
mod imports;
mod mutations;
mod nothing_lost;

use adventure::testing::fixtures::fixture;
use adventure::testing::random_play::random_play;
use adventure::testing::tab::*;
use arena::testing::begun;
use arena::{Class, Name, Stats, Warrior};
use engine::State;
use serde_json::{Value, json};
use settings::{Motion, TextSize, Theme};
use store::memory::Memory;
use store::{Backup, Key};
use story::shipped;
use workshop::drafts;

use super::*;

const DARK: Settings = Settings {
    theme: Theme::Dark,
    text_size: TextSize::Large,
    motion: Motion::Reduced,
};

fn worlds() -> Worlds {
    Worlds::from([(FOREST, shipped::forest().clone())])
}

fn warrior(name: &str) -> Warrior {
    Warrior {
        name: Name::new(name).unwrap(),
        class: Class::Ninja,
        stats: Stats::new([80, 77, 37, 70, 35]).unwrap(),
    }
}

fn keep_warrior(store: &mut Store, name: &str) {
    let insert = |roster: &mut Roster| roster.insert(usize::MAX, &warrior(name));
    store.update(&Roster::key(), insert).unwrap();
}

/// Storage with something of every kind.
fn busy() -> Memory {
    let memory = Memory::default();
    let lines = ["north", "save", "north", "take sword", "héllo 森 🐉"];
    let mut store = Tab::after(&memory, &lines).store;
    Tab::shared(&memory, "a", shipped::LIGHTHOUSE).play(&["north"]);
    let draft = drafts::add(&mut store, "story: First".into(), now());
    drafts::write(
        &mut store,
        &draft,
        "story: First",
        "story: Attic".into(),
        now(),
    );
    keep_warrior(&mut store, "Zoë");
    store.update(&Logbook::key(), |it: &mut Logbook| {
        it.runs.push(begun(1, "12"))
    });
    store.put(&Settings::key(), DARK);
    memory
}

/// A tab that has opened everything.
fn opened(memory: &Memory) -> Store {
    let mut store = memory.tab();
    open_all(&mut store);
    store
}

fn exported(memory: &Memory) -> String {
    export(&mut memory.tab(), &worlds()).file
}

fn read(file: impl AsRef<[u8]>) -> Result<Import, ImportError> {
    Import::read(file.as_ref(), worlds())
}

/// Imports all but the settings.
#[track_caller]
fn import_into(memory: &Memory, file: &str) {
    read(file).unwrap().apply(&mut memory.tab(), false).unwrap();
}

/// A new browser that has imported all of `file`.
#[track_caller]
fn imported(file: impl AsRef<[u8]>) -> Memory {
    let memory = Memory::default();
    read(file).unwrap().apply(&mut memory.tab(), true).unwrap();
    memory
}

/// The one save of its kind.
fn the<T: store::Format + Default>(memory: &Memory) -> T {
    let save = memory.tab().catch_up(&Key::new(T::KIND)).cloned();
    save.unwrap_or_default()
}

/// Latest first.
fn all_drafts(memory: &Memory) -> Vec<Draft> {
    let store = opened(memory);
    Vec::from_iter(drafts::list(&store).iter().map(|it| it.1.clone()))
}

/// Checks that two browsers hold the same, whatever their keys.
#[track_caller]
fn assert_same(ours: &Memory, theirs: &Memory) {
    let saves = |memory| {
        let store = opened(memory);
        let in_full = |(key, save): (&Key, &dyn store::Save)| {
            let mut fields: Value = serde_json::from_str(&save.text()).unwrap();
            // An import may have to renumber these to keep their order.
            fields["used"].take();
            let series = key.series().unwrap_or(key.clone());
            let parts = save.parts().into_iter();
            let parts = parts.map(|(stamp, text)| (stamp, text.parse::<Value>().unwrap()));
            format!("{series:?} {fields} {:?}", Vec::from_iter(parts))
        };
        std::collections::BTreeSet::from_iter(store.saves().map(in_full))
    };
    assert_eq!(saves(ours), saves(theirs));
    let forest = |memory: &Memory| Tab::open(&Memory::with(memory.entries())).kept();
    assert!(forest(ours) == forest(theirs));
}

/// What the player is told about a file that is refused.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file).err().expect("the file was accepted").to_string()
}
