//! One tab, with storage that is full, blocked or damaged.

use super::*;
use crate::forest::tests::random_play::random_play;
use crate::save::pages::PAGE_PREFIX;
use crate::save::{Backend, FormatError, StorageError, Trouble};

const FULL: Option<&Trouble> = Some(&Trouble::Storage(StorageError::Full));

fn is_damaged(store: &Store, slot: Slot) -> bool {
    matches!(
        store.trouble(slot),
        Some(Trouble::Unreadable(FormatError::Damaged(_)))
    )
}

/// A tab whose adventure has three full pages.
fn paged_tab(memory: &Memory) -> Store {
    let mut store = memory.open();
    store.set_adventure(random_play(3, 160));
    assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 3);
    store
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
    let mut keys = Slot::ALL.map(Slot::key).to_vec();
    keys.push("other-site".into());
    assert_eq!(memory.keys_under(""), keys);
}

#[test]
fn the_checkpoint_outlives_a_reload_and_a_new_forest() {
    let memory = Memory::default();
    let checkpoint = busy_tab(&memory).contents().checkpoint.clone().unwrap();
    memory.open().set_adventure(Adventure::new(1));
    let mut store = memory.open();
    play(&mut store, &["restore", "yes"]);
    let adventure = store.contents().adventure.as_ref().unwrap();
    assert_eq!(adventure.state, checkpoint);
    assert_saved(&store, &memory);
}

#[test]
fn a_turn_does_not_rewrite_full_pages() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    memory.take_written();
    play(&mut store, &["look"]);
    assert_eq!(memory.take_written(), [ADVENTURE_KEY]);
}

#[test]
fn a_new_adventure_frees_the_old_pages() {
    let memory = Memory::default();
    paged_tab(&memory).set_adventure(Adventure::new(1));
    assert_eq!(memory.keys_under(""), [ADVENTURE_KEY]);
}

#[test]
fn full_storage_keeps_the_last_good_save_and_catches_up_later() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let before = memory.entries();
    memory.leave_room(0);
    play(&mut store, &["south", "south"]);
    assert_eq!(store.trouble(Slot::Adventure), FULL);
    assert!(store.has_unsaved_play());
    assert_eq!(memory.entries(), before);

    memory.lift_quota();
    store.refresh();
    assert_saved(&store, &memory);
}

#[test]
fn running_out_of_room_at_any_page_changes_nothing() {
    let (old, new) = (Memory::default(), random_play(4, 210));
    paged_tab(&old);
    let mut failures = 0;
    for room in (0..).step_by(4000) {
        let memory = Memory::with(old.entries());
        let mut store = memory.open();
        memory.leave_room(room);
        store.set_adventure(new.clone());
        if store.trouble(Slot::Adventure).is_none() {
            assert_saved(&store, &memory);
            break;
        }
        failures += 1;
        assert!(memory.entries() == old.entries(), "with {room} bytes free");
        memory.lift_quota();
        store.refresh();
        assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 4);
        assert_saved(&store, &memory);
    }
    assert!(failures > 4);
}

#[test]
fn blocked_storage_lets_play_go_on() {
    let memory = Memory::default();
    memory.block(true);
    let mut store = busy_tab(&memory);
    let blocked = Trouble::Storage(StorageError::Blocked);
    for slot in Slot::ALL {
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
    store.set_adventure(Adventure::new(1));
    memory.block(false);
    play(&mut store, &["look"]);
    assert_eq!(store.trouble(Slot::Adventure), Some(&Trouble::Conflict));
    assert_eq!(memory.entries(), before);
}

#[test]
fn an_unreadable_save_is_kept_until_it_is_set_aside() {
    for slot in Slot::ALL {
        for (text, cause) in [
            ("{\"version\":1,", "is damaged (the end of it is missing)"),
            ("{}", "is damaged (it has no version number)"),
            (
                "{\"version\":2,\"new\":[]}",
                "is from a newer version of Lyrica (format 2)",
            ),
        ] {
            let memory = Memory::default();
            memory.put(&slot.key(), text);
            let mut store = busy_tab(&memory);
            for other in Slot::ALL {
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
        store.keep_ours(Slot::Adventure).unwrap();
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
    assert_eq!(store.keep_ours(Slot::Adventure), Err(StorageError::Full));
    store.import(backup);
    play(&mut store, &["look"]);
    assert!(is_damaged(&store, Slot::Adventure));
    assert!(store.has_unsaved_play());
    assert_eq!(store.raw(Slot::Adventure), junk);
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
        assert!(is_damaged(&store, Slot::Adventure));
        assert_eq!(store.raw(Slot::Adventure), "junk");
        store.keep_ours(Slot::Adventure).unwrap();
        assert_saved(&store, &memory);
    }
}

#[test]
fn a_backup_mends_a_damaged_page_and_the_old_pages_are_set_aside() {
    let memory = Memory::default();
    let backup = paged_tab(&memory).contents().clone();
    memory.put(&memory.keys_under(PAGE_PREFIX)[1], "junk");
    let before = memory.entries();

    let mut store = memory.open();
    assert!(is_damaged(&store, Slot::Adventure));
    store.import(backup.clone());
    assert_eq!(kept(store.contents()), kept(&backup));
    assert_saved(&store, &memory);
    assert!(
        before
            .values()
            .all(|text| store.saves_set_aside().contains(text))
    );
}

#[test]
fn a_missing_page_is_damage_until_the_open_tab_puts_it_back() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    memory.remove(&memory.keys_under(PAGE_PREFIX)[0]);
    assert!(is_damaged(&memory.open(), Slot::Adventure));
    play(&mut store, &["look"]);
    assert_saved(&store, &memory);
}

#[test]
fn import_leaves_alone_what_the_backup_lacks() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let mut expected = kept(store.contents());
    expected.settings = Settings::default();
    store.import(Contents::default());
    assert_eq!(kept(store.contents()), expected);
    assert_saved(&store, &memory);
}

#[test]
fn an_import_that_does_not_fit_is_played_and_the_old_save_stays() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let before = store.raw(Slot::Adventure);
    let backup = holding(random_play(3, 160));
    memory.leave_room(100);
    store.import(backup.clone());
    assert_eq!(kept(store.contents()).adventure, kept(&backup).adventure);
    assert_eq!(store.trouble(Slot::Adventure), FULL);
    assert_eq!(store.raw(Slot::Adventure), before);
}
