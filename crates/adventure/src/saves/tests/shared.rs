//! A story that came in a link is kept like any other, with its text.

use story::shipped::LIGHTHOUSE;

use super::*;
use crate::saves::{SharedText, shared_bookmarks};

fn played(memory: &Memory, fingerprint: &str) -> Tab {
    let mut tab = Tab::shared(memory, fingerprint, LIGHTHOUSE);
    tab.play(&["north"]);
    tab
}

fn titles(memory: &Memory) -> Vec<String> {
    let bookmarks = shared_bookmarks(&memory.tab()).into_iter();
    bookmarks.filter_map(|bookmark| bookmark.title).collect()
}

#[test]
fn opening_links_without_a_move_stores_nothing_and_deletes_nothing() {
    let memory = Memory::default();
    played(&memory, "a");
    let before = memory.entries();
    for number in 0..60 {
        Tab::shared(&memory, &number.to_string(), LIGHTHOUSE);
    }
    assert_eq!(memory.entries(), before);
}

#[test]
fn every_story_that_was_played_is_listed_with_the_latest_first() {
    let memory = Memory::default();
    for number in 0..60 {
        played(&memory, &number.to_string());
    }
    played(&memory, "7");
    Tab::after(&memory, &["north"]);
    let titles = titles(&memory);
    assert_eq!(titles.len(), 60);
    assert_eq!(titles[..3], ["Story 7", "Story 59", "Story 58"]);
    let summary = shared_bookmarks(&memory.tab())[1].summary.unwrap();
    assert_eq!((summary.turns, summary.progress), (1, Progress::Playing));
}

#[test]
fn its_text_is_kept_exactly_and_it_resumes_its_own_game() {
    let memory = Memory::default();
    let first = played(&memory, "a");
    let key = SharedText::key(first.shelf.0);
    let mut store = memory.tab();
    assert_eq!(store.catch_up::<SharedText>(&key).unwrap().text, LIGHTHOUSE);
    assert_eq!(Tab::shared(&memory, "a", LIGHTHOUSE).kept(), first.kept());
    assert!(!Tab::shared(&memory, "b", LIGHTHOUSE).game().is_played());
}

#[test]
fn it_goes_on_saving_for_as_long_as_there_is_room() {
    let memory = Memory::default();
    let mut tab = Tab::shared(&memory, "a", shipped::FOREST);
    tab.play(&["north", "south"].repeat(300));
    tab.assert_saved(&memory);
    assert_eq!(tab.game().transcript.numbers(), 0..601);
}

#[test]
fn whatever_it_calls_itself_it_changes_no_other_save() {
    let memory = Memory::default();
    Tab::after(&memory, &["north", "save"]);
    played(&memory, "a");
    let before = memory.entries();
    let mut tab = Tab::shared(&memory, "b", shipped::FOREST);
    tab.play(&["west", "save", "restart", "yes", "undo", "restore", "yes"]);
    let mut after = memory.entries();
    after.retain(|key, _| !key.contains(":shared-b"));
    assert_eq!(after, before);
}

#[test]
fn deleting_it_takes_its_text_and_all_its_games_and_no_others() {
    let memory = Memory::default();
    played(&memory, "a");
    let mut tab = played(&memory, "b");
    tab.play(&["save", "restart", "yes", "north"]);
    tab.shelf.delete_all(&mut memory.tab());
    assert_eq!(titles(&memory), ["Story a"]);
    assert_eq!(shared_bookmarks(&memory.tab()).len(), 1);
    assert_eq!(pages(&memory).len(), 1);
}

#[test]
fn it_is_not_said_to_be_saved_while_there_is_no_room_for_its_text() {
    let memory = Memory::default();
    memory.leave_free(5000);
    let mut tab = Tab::shared(&memory, "a", shipped::FOREST);
    assert!(tab.say("north, quit").contains("not being saved"));
    assert_eq!(tab.store.unsaved_work(), [&SharedText::key(tab.shelf.0)]);
}
