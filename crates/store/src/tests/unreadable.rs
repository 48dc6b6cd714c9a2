//! Saves that are damaged, or that a later release wrote.

use super::*;

const TAGS: &str = "lyrica:tags";

fn leftovers(store: &Store) -> Vec<String> {
    store.leftovers().into_iter().map(|it| it.1).collect()
}

#[test]
fn an_unreadable_save_is_named_and_kept_until_it_is_set_aside() {
    for (text, cause) in [
        ("{\"version\":1,", "is damaged (the end of it is missing)"),
        ("{}", "is damaged (it has no version number)"),
        ("{\"version\":1}", "is damaged (\"tags\" is missing)"),
        (
            "{\"version\":2,\"new\":[]}",
            "is from a newer version of Lyrica (format 2)",
        ),
    ] {
        let memory = Memory::default();
        memory.put(TAGS, text);
        let mut store = tab(&memory);
        assert!(store.unsaved_work().is_empty());
        tag(&mut store, "red");
        let Some(SaveError::Unreadable(error)) = store.error(&key("tags")) else {
            panic!("{text} was accepted");
        };
        assert_eq!(error.to_string(), cause);
        assert_eq!(store.unsaved_work(), [&key("tags")]);
        assert_eq!(memory.entries()[TAGS], text);

        store.set_aside(&key("tags")).unwrap();
        assert_eq!(leftovers(&store), [text]);
        assert_eq!(tags(&store), ["red"]);
        assert_saved(&store, &memory);
    }
}

#[test]
fn one_unreadable_member_of_a_series_is_in_the_way_of_no_other() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let first = add(&mut store, "one");
    memory.put("lyrica:note:1", "junk");
    store.put(&first, note("one!"));
    add(&mut store, "two");
    assert_eq!(texts(&tab(&memory)), ["one!", "two"]);
    assert_eq!(store.raw(&first), "junk");
}

#[test]
fn damage_to_an_open_save_costs_nothing_and_a_newer_release_is_no_damage() {
    for (text, is_at_risk) in [("junk", true), ("{\"version\":2}", false)] {
        let memory = Memory::default();
        let mut store = tab(&memory);
        tag(&mut store, "red");
        memory.put(TAGS, text);
        store.refresh();
        assert_eq!(tags(&store), ["red"]);
        assert_eq!(!store.unsaved_work().is_empty(), is_at_risk, "{text}");
        assert_eq!(memory.entries()[TAGS], text);
    }
}

#[test]
fn a_save_is_set_aside_with_its_history_and_none_replaces_another() {
    let memory = Memory::default();
    for text in ["first", "second"] {
        let damaged = tab(&memory).add(&key("note"), note_with_history("one", 0, &[7]));
        memory.put("lyrica:note:1", text);
        let mut store = tab(&memory);
        store.set_aside(&damaged).unwrap();
        assert_saved(&store, &memory);
    }
    let part = format!("\n0-7-0\n\"{:098}\"", 7);
    let expected = ["first", "second"].map(|text| format!("{text}{part}"));
    assert_eq!(leftovers(&tab(&memory)), expected);
}

#[test]
fn without_room_to_set_it_aside_a_save_stays_until_it_is_discarded() {
    let memory = Memory::default();
    memory.put(TAGS, "junk");
    memory.leave_free(0);
    let mut store = tab(&memory);
    assert_eq!(store.set_aside(&key("tags")), Err(StorageError::Full));
    assert_eq!(memory.entries()[TAGS], "junk");
    store.discard(&key("tags")).unwrap();
    assert!(memory.entries().is_empty());
}

#[test]
fn discarding_the_leftovers_makes_room_and_spares_everything_else() {
    let memory = Memory::default();
    memory.put("other-site", "theirs");
    memory.put(TAGS, &"junk".repeat(100));
    let mut store = tab(&memory);
    add(&mut store, "one");
    store.set_aside(&key("tags")).unwrap();
    memory.leave_free(0);
    tag(&mut store, "red");
    assert_eq!(store.outcome(&key("tags")), Err(FULL));
    store.discard_leftovers();
    let keys: Vec<String> = memory.entries().into_keys().collect();
    assert_eq!(keys, ["lyrica:note:1", TAGS, "other-site"]);
    assert_saved(&store, &memory);
}

#[test]
fn a_save_that_another_tab_has_mended_is_not_discarded_or_set_aside() {
    for settle in [Store::discard, Store::set_aside] {
        let memory = Memory::default();
        memory.put(TAGS, "junk");
        let (mut watcher, mut mender) = (tab(&memory), tab(&memory));
        mender.discard(&key("tags")).unwrap();
        tag(&mut mender, "red");
        settle(&mut watcher, &key("tags")).unwrap();
        assert_eq!(tags(&watcher), ["red"]);
        assert_saved(&watcher, &memory);
    }
}
