//! Storage that is full or blocked.

use super::*;

#[test]
fn history_gives_way_by_priority_and_then_by_age_and_that_is_news() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    let precious = first.add(&key("note"), note_with_history("one", 1, &[1, 2]));
    let plain = first.add(&key("note"), note_with_history("two", 0, &[3, 4]));
    // This tab has opened neither.
    let mut store = memory.tab();
    let expected: [(&[u64], &[u64], &Key); 3] = [
        (&[1, 2], &[4], &plain),
        (&[1, 2], &[], &plain),
        (&[2], &[], &precious),
    ];
    for (index, (of_precious, of_plain, owner)) in expected.into_iter().enumerate() {
        memory.leave_free(0);
        tag(&mut store, &index.to_string());
        assert_eq!(times_stored(&memory, &precious), of_precious);
        assert_eq!(times_stored(&memory, &plain), of_plain);
        assert_eq!(store.take_news(), [News::Evicted(owner.clone())]);
    }
    assert_eq!(tags(&tab(&memory)), ["0", "1", "2"]);
}

#[test]
fn a_new_part_does_not_push_out_one_that_matters_more() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let precious = store.add(&key("note"), note_with_history("one", 1, &[1]));
    let plain = add(&mut store, "two");
    memory.leave_free(0);
    store.put(&plain, note_with_history("two", 0, &[9]));
    assert_eq!(times_stored(&memory, &precious), [1]);
    assert_eq!(store.take_news(), [News::Evicted(plain)]);
    assert_saved(&store, &memory);
}

#[test]
fn a_part_that_cannot_be_fitted_in_costs_no_other() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let old = store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    let new = add(&mut store, "two");
    memory.leave_free(0);
    let mut large = note_with_history("two", 1, &[9]);
    (large.old.values_mut()).for_each(|text| *text = text.repeat(10).into());
    store.put(&new, large);
    assert_eq!(times_stored(&memory, &old), [1, 2]);
    assert_eq!(store.take_news(), [News::Evicted(new)]);
}

#[test]
fn nothing_gives_way_unless_that_makes_enough_room() {
    let memory = Memory::default();
    memory.put("other-site", &"x".repeat(5000));
    let mut store = tab(&memory);
    store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    add(&mut store, &"x".repeat(5000));
    memory.leave_free(0);
    let before = memory.entries();
    let large = add(&mut store, &"y".repeat(1000));
    assert_eq!(store.outcome(&large), Err(FULL));
    assert_eq!(store.unsaved_work(), [&large]);
    assert_eq!((memory.entries(), store.take_news()), (before, vec![]));
}

#[test]
fn what_did_not_fit_is_written_once_a_deletion_makes_room() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let large = add(&mut store, &"x".repeat(500));
    memory.leave_free(0);
    add(&mut store, "two");
    assert_eq!(texts(&tab(&memory)).len(), 1);
    store.remove(&large);
    assert_eq!(texts(&tab(&memory)), ["two"]);
    assert_saved(&store, &memory);
}

#[test]
fn storage_that_refuses_every_write_loses_no_history() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let first = store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    let before = memory.entries();
    memory.refuse_writes();
    store.put(&first, note_with_history("two", 0, &[2, 3]));
    tag(&mut store, "red");
    assert_eq!(store.errors().count(), 2);
    assert_eq!(memory.entries(), before);
}

#[test]
fn a_write_that_is_cut_short_changes_nothing() {
    for count in 0.. {
        let memory = Memory::default();
        let mut store = tab(&memory);
        let first = store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
        let before = memory.entries();
        memory.fail_after(count, StorageError::Blocked);
        store.put(&first, note_with_history("two", 0, &[2, 3, 4]));
        if !memory.has_failed() {
            assert!(count > 3);
            break;
        }
        assert_eq!(memory.entries(), before, "write {count}");
        store.refresh();
        assert_eq!(times_stored(&memory, &first), [2, 3, 4]);
        assert_saved(&store, &memory);
    }
}

#[test]
fn a_save_that_was_hidden_by_a_block_is_not_written_over() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    add(&mut first, "hidden");
    tag(&mut first, "red");
    memory.block(true);
    let mut store = tab(&memory);
    let new = add(&mut store, "new");
    tag(&mut store, "blue");
    assert_eq!(store.outcome(&new), Err(StorageError::Blocked.into()));
    memory.block(false);
    store.refresh();
    assert_eq!(texts(&store), ["hidden", "new"]);
    assert_eq!(tags(&store), ["blue", "red"]);
    assert_saved(&store, &memory);
}
