//! The saves of shared stories, which keep to their corners and give way.

use super::*;
use crate::save::guests::{MOST_GUESTS, RATION};
use crate::save::{Guest, Host};

const SHARED: StoryId = StoryId::SHARED;

fn guest(memory: &Memory, fingerprint: &str, now: u64) -> Store {
    let corner = Guest::arrive(Box::new(memory.clone()), fingerprint, now);
    let mut store = Store::open(Box::new(corner));
    store.add_story(SHARED, shipped::forest().clone());
    store
}

fn visit(memory: &Memory, fingerprint: &str, now: u64) -> Store {
    let mut store = guest(memory, fingerprint, now);
    store.begin(SHARED, 42);
    store.play(SHARED, "north", 7);
    store
}

fn has_a_save(memory: &Memory, fingerprint: &str) -> bool {
    let key = format!("lyrica:shared:{fingerprint}:story:shared:adventure");
    memory.entries().contains_key(&key)
}

#[test]
fn a_guest_resumes_its_own_game_and_sees_no_other() {
    let memory = Memory::default();
    busy_tab(&memory);
    visit(&memory, "a", 1);
    assert_eq!(guest(&memory, "a", 2).summary(SHARED).unwrap().turns, 1);
    let other = guest(&memory, "b", 3);
    assert!(other.summary(SHARED).is_none() && other.summary(FOREST).is_none());
}

#[test]
fn a_guest_changes_nothing_outside_its_corner_even_when_storage_is_full() {
    let memory = Memory::default();
    paged_tab(&memory);
    visit(&memory, "a", 1);
    let before = memory.entries();
    memory.leave_room(100);
    let store = visit(&memory, "b", 2);
    assert_eq!(store.trouble(Slot::Adventure(SHARED)), Some(&FULL));
    let mut after = memory.entries();
    after.retain(|key, _| !key.starts_with("lyrica:shared:b:"));
    assert_eq!(after, before);
}

#[test]
fn a_guest_keeps_to_its_ration_by_giving_up_its_own_old_text() {
    let memory = Memory::default();
    let mut store = guest(&memory, "a", 1);
    store.set_adventure(SHARED, random_play(3, 2000)).unwrap();
    assert!((RATION / 2..=RATION).contains(&memory.size()));
}

#[test]
fn only_the_guests_opened_latest_are_kept() {
    let memory = Memory::default();
    for number in 0..MOST_GUESTS as u64 {
        visit(&memory, &number.to_string(), number);
    }
    guest(&memory, "0", 100);
    visit(&memory, "new", 101);
    let kept = ["0", "1", "2", "new"].map(|it| has_a_save(&memory, it));
    assert_eq!(kept, [true, false, true, true]);
}

#[test]
fn the_stalest_guest_gives_way_to_a_draft_but_only_if_that_helps() {
    let memory = Memory::default();
    visit(&memory, "b", 1);
    visit(&memory, "a", 2);
    memory.leave_room(0);
    let before = memory.entries();
    let mut store = Store::open(Box::new(Host(Box::new(memory.clone()))));
    let id = store.add_draft(Draft::new("x".repeat(RATION), 3));
    assert_eq!(memory.entries(), before);
    store.write_draft(id, "short".into(), 4);
    assert_eq!(memory.open().draft(id).unwrap().text, "short");
    assert_eq!(["a", "b"].map(|it| has_a_save(&memory, it)), [true, false]);
}
