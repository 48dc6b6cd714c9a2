//! One tab, with storage that is full, blocked or damaged.

use super::*;

fn is_damaged(store: &Store, slot: Slot) -> bool {
    matches!(
        store.trouble(slot),
        Some(Trouble::Unreadable(FormatError::Damaged(_)))
    )
}

#[test]
fn opening_writes_nothing() {
    let memory = Memory::default();
    memory.open();
    assert!(memory.entries().is_empty());
    busy_tab(&memory);
    memory.take_written();
    memory.open();
    assert!(memory.take_written().is_empty());
}

#[test]
fn every_change_is_saved_under_its_own_key() {
    let memory = Memory::default();
    memory.put("other-site", "theirs");
    assert_saved(&busy_tab(&memory), &memory);
    let mut keys = SLOTS.map(Slot::key).to_vec();
    keys.push("other-site".into());
    assert_eq!(memory.keys_under(""), keys);
}

#[test]
fn the_checkpoint_outlives_a_reload_and_a_new_forest() {
    let memory = Memory::default();
    let checkpoint = kept(busy_tab(&memory).contents()).checkpoint.unwrap();
    memory
        .open()
        .set_adventure(FOREST, Adventure::new(1))
        .unwrap();
    let mut store = memory.open();
    play(&mut store, &["restore", "yes"]);
    let adventure = game(&store);
    assert_eq!(adventure.state, checkpoint);
    assert_saved(&store, &memory);
}

#[test]
fn a_turn_does_not_rewrite_full_pages() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    store.set_adventure(FOREST, random_play(4, 160)).unwrap();
    let old = as_version_1(game(&store));
    for (mut store, memory) in [(store, &memory), (old.open(), &old)] {
        memory.take_written();
        play(&mut store, &["look"]);
        play(&mut memory.open(), &["look"]);
        assert_eq!(memory.take_written(), [ADVENTURE_KEY; 2]);
    }
}

#[test]
fn full_storage_keeps_the_last_good_save_and_catches_up_later() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    memory.leave_room(0);
    // More than giving up every turn of text would free.
    memory.put("other-site", &"x".repeat(10_000));
    let before = memory.entries();
    play(&mut store, &["south", "south"]);
    assert_eq!(store.trouble(ADVENTURE), Some(&FULL));
    assert!(store.has_unsaved_play());
    assert_eq!(memory.entries(), before);

    memory.lift_quota();
    store.refresh();
    assert_saved(&store, &memory);
}

#[test]
fn blocked_storage_lets_play_go_on() {
    let memory = Memory::default();
    memory.block(true);
    let mut store = busy_tab(&memory);
    let blocked = Trouble::Storage(StorageError::Blocked);
    for slot in SLOTS {
        assert_eq!(store.trouble(slot), Some(&blocked));
    }
    memory.block(false);
    store.refresh();
    assert_saved(&store, &memory);
}

#[test]
fn a_save_that_was_hidden_by_a_block_is_not_overwritten() {
    let memory = Memory::default();
    busy_tab(&memory);
    let before = memory.entries();
    memory.block(true);
    let mut store = memory.open();
    store.begin(FOREST, 1).unwrap().unwrap_err();
    memory.block(false);
    play(&mut store, &["look"]);
    assert_eq!(store.trouble(ADVENTURE), Some(&Trouble::Conflict));
    assert_eq!(memory.entries(), before);
}

#[test]
fn an_unreadable_save_is_kept_until_it_is_set_aside() {
    for slot in SLOTS {
        for (text, cause) in [
            ("{\"version\":1,", "is damaged (the end of it is missing)"),
            ("{}", "is damaged (it has no version number)"),
            (
                "{\"version\":3,\"new\":[]}",
                "is from a newer version of Lyrica (format 3)",
            ),
        ] {
            let memory = Memory::default();
            memory.put(&slot.key(), text);
            let mut store = busy_tab(&memory);
            for other in SLOTS {
                match store.trouble(other) {
                    Some(Trouble::Unreadable(error)) if other == slot => {
                        assert_eq!(error.to_string(), cause);
                    }
                    trouble => assert!(trouble.is_none() && other != slot),
                }
            }
            assert_eq!(store.raw(slot), text);

            store.keep_ours(slot).unwrap();
            assert!(store.saves_set_aside().ends_with(text));
            assert_saved(&store, &memory);
        }
    }
}

#[test]
fn a_save_can_be_set_aside_with_nothing_to_take_its_place() {
    let memory = Memory::default();
    for text in ["first", "second"] {
        memory.put(ADVENTURE_KEY, text);
        let mut store = memory.open();
        store.keep_ours(ADVENTURE).unwrap();
        assert_saved(&store, &memory);
    }
    let set_aside = memory.open().saves_set_aside();
    assert!(set_aside.contains("first") && set_aside.contains("second"));
}

#[test]
fn without_room_to_set_it_aside_a_save_stays_put() {
    let backup = busy_tab(&Memory::default()).contents().clone();
    let memory = Memory::default();
    let junk = "junk".repeat(10_000);
    memory.put(ADVENTURE_KEY, &junk);
    memory.leave_room(20_000);
    let mut store = memory.open();
    assert_eq!(store.keep_ours(ADVENTURE), Err(FULL));
    assert!(matches!(store.import(backup), Err(Trouble::Unreadable(_))));
    play(&mut store, &["look"]);
    assert!(is_damaged(&store, ADVENTURE));
    assert!(store.has_unsaved_play());
    assert_eq!(store.raw(ADVENTURE), junk);

    store.discard_unreadable(ADVENTURE).unwrap();
    assert_eq!(store.saves_set_aside(), "");
    assert_saved(&store, &memory);
}

#[test]
fn deleting_the_saves_set_aside_makes_room() {
    let memory = Memory::default();
    memory.put("other-site", "theirs");
    memory.put(ADVENTURE_KEY, &"junk".repeat(10_000));
    let mut store = memory.open();
    store.keep_ours(ADVENTURE).unwrap();
    memory.leave_room(0);
    assert_eq!(store.begin(FOREST, 42).unwrap(), Err(FULL));
    store.delete_saves_set_aside();
    assert_eq!(memory.keys_under(""), [ADVENTURE_KEY, "other-site"]);
    assert_saved(&store, &memory);
}

#[test]
fn damage_during_play_is_kept_and_so_is_the_game() {
    for is_noticed_first in [true, false] {
        let memory = Memory::default();
        let mut store = busy_tab(&memory);
        memory.put(ADVENTURE_KEY, "junk");
        if is_noticed_first {
            assert_eq!(store.refresh(), []);
            assert!(store.has_unsaved_play());
        }
        play(&mut store, &["south"]);
        assert!(is_damaged(&store, ADVENTURE));
        assert_eq!(store.raw(ADVENTURE), "junk");
        store.keep_ours(ADVENTURE).unwrap();
        assert_saved(&store, &memory);
    }
}

#[test]
fn a_damaged_adventure_is_set_aside_with_its_pages() {
    let memory = Memory::default();
    let backup = paged_tab(&memory).contents().clone();
    memory.put(ADVENTURE_KEY, "junk");
    let before = memory.entries();

    let mut store = memory.open();
    store.import(backup.clone()).unwrap();
    assert_eq!(kept(store.contents()), kept(&backup));
    assert_saved(&store, &memory);
    let set_aside = store.saves_set_aside();
    assert!(before.values().all(|text| set_aside.contains(text)));
}

#[test]
fn a_missing_or_damaged_page_costs_only_its_own_turns() {
    let adventure = random_play(3, 160);
    let version_2 = Memory::default();
    paged_tab(&version_2);
    for original in [as_version_1(&adventure), version_2] {
        for key in original.keys_under(PAGE_PREFIX) {
            for damage in [None, Some("junk"), Some("[]")] {
                let memory = Memory::with(original.entries());
                match damage {
                    Some(text) => memory.put(&key, text),
                    None => memory.remove(&key),
                }
                let mut store = memory.open();
                let opened = game(&store);
                assert_eq!(
                    (&opened.state, &opened.past),
                    (&adventure.state, &adventure.past)
                );
                assert_eq!(opened.transcript.numbers(), 49..161);
                assert!(
                    opened
                        .transcript
                        .to_text()
                        .contains("Some turns are missing here.")
                );
                play(&mut store, &["look"]);
                assert_saved(&store, &memory);
            }
        }
    }
}

#[test]
fn a_backup_mends_a_damaged_page() {
    let memory = Memory::default();
    let backup = paged_tab(&memory).contents().clone();
    memory.put(&memory.keys_under(PAGE_PREFIX)[1], "junk");
    let mut store = memory.open();
    store.import(backup.clone()).unwrap();
    assert_eq!(kept(store.contents()), kept(&backup));
    assert_saved(&store, &memory);
}

#[test]
fn an_open_tab_puts_a_missing_page_back() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    memory.remove(&memory.keys_under(PAGE_PREFIX)[0]);
    play(&mut store, &["look"]);
    assert_eq!(game(&store).transcript.left_out(), 0);
    assert_saved(&store, &memory);
}

#[test]
fn a_save_that_names_another_sites_key_leaves_it_alone() {
    let memory = Memory::default();
    paged_tab(&memory);
    let page = &memory.keys_under(PAGE_PREFIX)[0];
    let entries = memory.entries();
    memory.put("other-site", &entries[page]);
    memory.put(
        ADVENTURE_KEY,
        &entries[ADVENTURE_KEY].replace(page, "other-site"),
    );
    let mut store = memory.open();
    memory.remove("other-site");
    play(&mut store, &["look"]);
    assert_eq!(memory.keys_under("other"), [""; 0]);
}

#[test]
fn import_leaves_alone_what_the_backup_lacks() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let mut expected = kept(store.contents());
    expected.settings = Settings::default();
    store.import(Contents::default()).unwrap();
    assert_eq!(kept(store.contents()), expected);
    assert_saved(&store, &memory);
}

#[test]
fn an_import_that_does_not_fit_is_played_and_the_old_save_stays() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let before = store.raw(ADVENTURE);
    let backup = holding(random_play(3, 160));
    memory.leave_room(100);
    assert_eq!(store.import(backup.clone()), Err(FULL));
    assert_eq!(kept(store.contents()).adventure, kept(&backup).adventure);
    assert_eq!(store.trouble(ADVENTURE), Some(&FULL));
    assert_eq!(store.raw(ADVENTURE), before);
}
