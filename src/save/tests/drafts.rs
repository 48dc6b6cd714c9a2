//! Drafts: typing, two tabs, full storage and backups.

use super::*;
use crate::save::{DraftId, MOST_DRAFTS};

fn add(store: &mut Store, text: &str) -> DraftId {
    store.add_draft(Draft::new(text.to_owned(), 1))
}

fn texts(store: &Store) -> Vec<String> {
    let all = store.drafts().into_iter();
    let mut texts: Vec<_> = all.map(|(_, draft)| draft.text.clone()).collect();
    texts.sort();
    texts
}

/// Two tabs that have both seen the draft "one".
fn two_tabs(memory: &Memory) -> (Store, Store, DraftId) {
    let mut first = memory.open();
    let id = add(&mut first, "one");
    (first, memory.open(), id)
}

#[test]
fn a_keystroke_writes_only_its_own_draft() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let ids = ["one", "two", "three"].map(|text| add(&mut store, text));
    memory.take_written();
    assert_eq!(store.write_draft(ids[1], "two!".into(), 2), ids[1]);
    assert_eq!(memory.take_written(), ["lyrica:draft:2"]);
    assert_eq!(memory.open().drafts()[0].1.text, "two!");
}

#[test]
fn a_draft_goes_by_its_title_until_it_is_renamed() {
    let mut draft = Draft::new("# Mine\n• Story:  The\u{a0}Attic\n".into(), 1);
    assert_eq!(draft.name(), "The Attic");
    draft.rename(" Second\u{202e} try ");
    draft.rewrite("place: Attic".into(), 2);
    assert_eq!(draft.name(), "Second try");
    draft.rename(" ");
    assert_eq!(draft.name(), "Untitled story");
}

#[test]
fn an_edit_outdates_a_download() {
    let memory = Memory::default();
    let (mut store, _, id) = two_tabs(&memory);
    store.label_draft(id, &|draft| draft.downloaded = Downloaded::ThisVersion);
    let downloaded = || memory.open().draft(id).unwrap().downloaded;
    assert_eq!(downloaded(), Downloaded::ThisVersion);
    store.write_draft(id, "two".into(), 2);
    assert_eq!(downloaded(), Downloaded::AnEarlierVersion);
}

#[test]
fn two_tabs_that_write_one_draft_keep_both_versions() {
    let memory = Memory::default();
    let (mut first, mut second, id) = two_tabs(&memory);
    first.write_draft(id, "first".into(), 2);
    let moved = second.write_draft(id, "second".into(), 3);
    assert_ne!(moved, id);
    assert_eq!(first.write_draft(id, "first!".into(), 4), id);
    assert_eq!(second.write_draft(moved, "second!".into(), 5), moved);
    assert_eq!(texts(&memory.open()), ["first!", "second!"]);
}

#[test]
fn renaming_in_one_tab_and_writing_in_another_make_one_draft() {
    let memory = Memory::default();
    let (mut first, mut second, id) = two_tabs(&memory);
    first.label_draft(id, &|draft| draft.rename("Mine"));
    assert_eq!(second.write_draft(id, "two".into(), 2), id);
    first.label_draft(id, &|draft| draft.used = 3);
    let draft = memory.open().draft(id).cloned().unwrap();
    assert_eq!((&*draft.name(), &*draft.text), ("Mine", "two"));
}

#[test]
fn two_tabs_that_each_begin_a_draft_keep_both() {
    let memory = Memory::default();
    let (mut first, mut second, _) = two_tabs(&memory);
    add(&mut first, "first");
    add(&mut second, "second");
    assert_eq!(texts(&memory.open()), ["first", "one", "second"]);
}

#[test]
fn a_deletion_is_followed_but_cleared_storage_is_written_back() {
    let memory = Memory::default();
    let (mut first, mut second, id) = two_tabs(&memory);
    memory.clear();
    first.refresh();
    assert_eq!(texts(&memory.open()), ["one"]);
    let deleted = first.delete_draft(id).unwrap();
    second.refresh();
    assert!(second.drafts().is_empty() && memory.open().drafts().is_empty());
    first.add_draft(deleted);
    assert_eq!(texts(&memory.open()), ["one"]);
}

#[test]
fn writing_in_a_draft_that_another_tab_deleted_keeps_it() {
    let memory = Memory::default();
    let (mut first, mut second, id) = two_tabs(&memory);
    first.delete_draft(id);
    second.write_draft(id, "two".into(), 2);
    assert_eq!(texts(&memory.open()), ["two"]);
}

#[test]
fn full_storage_is_a_trouble_until_a_deletion_makes_room() {
    let memory = Memory::default();
    let (mut store, _, id) = two_tabs(&memory);
    let other = add(&mut store, &"x".repeat(100));
    memory.leave_room(0);
    store.write_draft(id, "one more".into(), 2);
    assert_eq!(store.trouble(Slot::Draft(id)), Some(&FULL));
    assert!(store.has_unsaved_play());
    assert!(backup::write(store.contents()).file.contains("one more"));
    assert_eq!(memory.open().draft(id).unwrap().text, "one");
    store.delete_draft(other);
    assert_eq!(texts(&memory.open()), ["one more"]);
    assert_saved(&store, &memory);
}

#[test]
fn a_draft_takes_the_room_of_a_games_old_text() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    memory.leave_room(0);
    add(&mut store, "one");
    assert_eq!(texts(&memory.open()), ["one"]);
}

#[test]
fn either_way_out_of_a_conflict_keeps_both_versions() {
    let ways: [fn(&mut Store, Slot); 3] = [
        |store, slot| store.keep_ours(slot).unwrap(),
        |store, slot| assert!(store.take_theirs(slot)),
        |store, _| {
            assert_ne!(
                store.write_draft(DraftId(1), "second".into(), 4),
                DraftId(1)
            )
        },
    ];
    for way_out in ways {
        let memory = Memory::default();
        let (mut first, mut second, id) = two_tabs(&memory);
        memory.fail_after(0, StorageError::Blocked);
        second.write_draft(id, "second".into(), 2);
        first.write_draft(id, "first".into(), 3);
        second.refresh();
        assert_eq!(second.trouble(Slot::Draft(id)), Some(&Trouble::Conflict));
        way_out(&mut second, Slot::Draft(id));
        assert_eq!(texts(&memory.open()), ["first", "second"]);
        assert_saved(&second, &memory);
    }
}

#[test]
fn a_damaged_draft_is_never_written_over() {
    let memory = Memory::default();
    memory.put("lyrica:draft:1", "{\"version\":1,\"dra");
    add(&mut memory.open(), "one");
    assert_eq!(memory.entries()["lyrica:draft:1"], "{\"version\":1,\"dra");
    assert_eq!(texts(&memory.open()), ["one"]);
}

#[test]
fn an_import_adds_the_drafts_that_are_new_even_past_the_limit() {
    let filled = |memory: &Memory, numbers: std::ops::Range<usize>| {
        let mut store = memory.open();
        for number in numbers {
            add(&mut store, &format!("{number:02}"));
        }
        store
    };
    let memory = Memory::default();
    let mut store = filled(&memory, 0..MOST_DRAFTS - 1);
    assert!(store.room_for_a_draft().is_ok());
    let file = backup::write(filled(&Memory::default(), 40..60).contents()).file;
    for new in [11, 0] {
        let backup = read_backup(file.as_bytes()).unwrap();
        assert_eq!(store.compare(&backup).new_drafts, new);
        store.import(backup).unwrap();
        assert_eq!(
            texts(&memory.open()),
            texts(&filled(&Memory::default(), 0..60))
        );
    }
    assert!(store.open_as_draft("new", 0).is_err());
    let id = store.open_as_draft("30", 0).unwrap();
    assert_eq!(memory.open().drafts()[0].0, id);
}
