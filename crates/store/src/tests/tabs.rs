//! Several tabs, and other sites, on one storage. A tab that does not refresh is a hidden one.

use super::*;

/// Two tabs that have both seen the note "one".
fn two_tabs(memory: &Memory) -> (Store, Store, Key) {
    let mut first = tab(memory);
    let shared = add(&mut first, "one");
    (first, tab(memory), shared)
}

#[test]
fn a_tab_follows_what_another_adds_changes_and_removes() {
    let memory = Memory::default();
    let (mut leader, mut follower, shared) = two_tabs(&memory);
    let second = add(&mut leader, "two");
    leader.put(&shared, note("one!"));
    follower.refresh();
    assert_eq!(texts(&follower), ["one!", "two"]);
    leader.remove(&second);
    follower.refresh();
    assert_eq!(texts(&follower), ["one!"]);
    assert_saved(&follower, &memory);
}

#[test]
fn two_changes_that_cannot_be_merged_are_both_kept_and_that_is_news() {
    let memory = Memory::default();
    let (mut first, mut second, from) = two_tabs(&memory);
    first.put(&from, note("first"));
    let to = second.put(&from, note("second"));
    assert_eq!(second.get(&to), Some(&note("second")));
    assert_eq!(second.take_news(), [News::Moved { from, to }]);
    assert_eq!(texts(&tab(&memory)), ["first", "second"]);
}

#[test]
fn two_tabs_that_each_add_a_save_take_different_numbers() {
    let memory = Memory::default();
    let (mut first, mut second, _) = two_tabs(&memory);
    assert_ne!(add(&mut first, "first"), add(&mut second, "second"));
    assert_eq!(texts(&tab(&memory)), ["one", "first", "second"]);
    assert_eq!(second.take_news(), []);
}

#[test]
fn an_update_starts_from_what_the_latest_tab_left() {
    let memory = Memory::default();
    let (mut first, mut second, _) = two_tabs(&memory);
    tag(&mut first, "red");
    second.refresh();
    first.update(&key("tags"), |tags: &mut Tags| tags.0.clear());
    tag(&mut second, "blue");
    assert_eq!(tags(&tab(&memory)), ["blue"]);
}

#[test]
fn a_change_outlives_a_deletion_whichever_comes_first() {
    for is_deleted_first in [true, false] {
        let memory = Memory::default();
        let (mut writer, mut deleter, shared) = two_tabs(&memory);
        if is_deleted_first {
            deleter.remove(&shared);
        }
        writer.put(&shared, note("two"));
        deleter.remove(&shared);
        assert_eq!(texts(&tab(&memory)), ["two"]);
    }
}

#[test]
fn everything_is_put_back_after_storage_is_cleared() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    first.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    tag(&mut first, "red");
    let (mut store, before) = (tab(&memory), memory.entries());
    memory.clear();
    store.refresh();
    assert_eq!(memory.entries(), before);
}

#[test]
fn an_older_copy_that_is_put_back_does_not_replace_a_newer_one() {
    let memory = Memory::default();
    let (mut ahead, mut behind, shared) = two_tabs(&memory);
    ahead.put(&shared, note("newer"));
    memory.clear();
    ahead.note_clearing();
    behind.refresh();
    ahead.refresh();
    assert_eq!(texts(&tab(&memory)), ["one", "newer"]);
}
