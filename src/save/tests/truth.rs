//! Nothing is said to be saved unless it is, whichever write fails.

use super::*;

const SAVED: &str = "Checkpoint saved.";
const NOT_SAVED: &str = "could not be saved";
const MAY_CLOSE: &str = "You can close the page";

/// The turns that only a store can bring about.
pub fn stories_about_storage() -> Vec<Turn> {
    let memory = Memory::default();
    let mut store = tab_after(&memory, &["north", "restart", "yes"]);
    let mut turns = whole(game(&store)).2;
    play(&mut store, &["undo", "restart", "yes"]);
    turns.extend(kept(store.contents()).earlier.remove(0).2);
    memory.put(&store.earlier(FOREST)[0].game.key, "junk");
    let mut store = memory.open();
    memory.refuse_writes();
    play(&mut store, &["undo", "save", "quit"]);
    turns.extend(whole(game(&store)).2);
    turns
}

/// Each way in which `key` can fail to be written.
fn troubled_tabs(key: &str) -> [(Store, Memory); 4] {
    let troubles: [&dyn Fn(&Memory); 4] = [
        &|memory| memory.refuse_writes(),
        &|memory| memory.block(true),
        &|memory| memory.put(key, "junk"),
        &|memory| {
            let mut other = memory.open();
            play(&mut other, &["west", "save"]);
            other.set_roster(Vec::new()).unwrap();
            other.set_settings(Settings::default()).unwrap();
        },
    ];
    troubles.map(|cause_trouble| {
        let memory = Memory::default();
        let store = busy_tab(&memory);
        cause_trouble(&memory);
        (store, memory)
    })
}

#[test]
fn a_roster_that_is_not_stored_says_so_and_is_still_exported() {
    for (mut store, _) in troubled_tabs("lyrica:roster") {
        let trouble = store.set_roster(vec![warrior("Aiko")]).unwrap_err();
        assert_eq!(store.trouble(Slot::Roster), Some(&trouble));
        assert!(store.has_unsaved_play());
        assert!(backup::write(store.contents()).file.contains("Aiko"));
    }
}

#[test]
fn settings_that_are_not_stored_say_so() {
    for (mut store, _) in troubled_tabs("lyrica:settings") {
        let trouble = store.set_settings(DARK).unwrap_err();
        assert_eq!(store.trouble(Slot::Settings), Some(&trouble));
    }
}

#[test]
fn a_checkpoint_that_is_not_stored_says_so_and_holds_for_now() {
    for line in ["save", "south, save, north", "save, south, save"] {
        for (mut store, memory) in troubled_tabs("lyrica:checkpoint") {
            play(&mut store, &[line]);
            let reply = last_reply(&store);
            assert!(
                reply.contains(NOT_SAVED) && !reply.contains(SAVED),
                "{reply}"
            );
            if store.trouble(ADVENTURE).is_none() {
                assert_eq!(last_reply(&memory.open()), reply);
            }
            play(&mut store, &["west", "restore", "yes"]);
            assert_eq!(
                kept(store.contents()).checkpoint.as_ref(),
                Some(&game(&store).state)
            );
        }
    }
}

#[test]
fn the_player_is_told_to_close_the_page_only_while_the_game_is_saved() {
    assert!(last_reply(&tab_after(&Memory::default(), &["quit"])).contains(MAY_CLOSE));
    for (mut store, _) in troubled_tabs(ADVENTURE_KEY) {
        play(&mut store, &["south, quit"]);
        let reply = last_reply(&store);
        assert!(reply.contains("not being saved") && !reply.contains(MAY_CLOSE));
    }
}

/// The states and undo lists of all the adventures, with the other slots.
fn without_text(contents: &Contents) -> Kept {
    let mut kept = kept(contents);
    for adventure in kept.adventure.iter_mut().chain(&mut kept.earlier) {
        adventure.2.clear();
    }
    kept
}

#[test]
fn whichever_single_write_fails_the_report_is_true_and_no_game_is_lost() {
    let original = Memory::default();
    let mut first = busy_tab(&original);
    first.set_adventure(FOREST, random_play(3, 99)).unwrap();
    let mut saved_early = random_play(4, 110);
    saved_early.checkpoint = Some(start(9));
    let imported = Contents {
        roster: vec![warrior("Aiko")],
        ..holding(saved_early)
    };
    // Each says whether it claimed success.
    let changes: [&dyn Fn(&mut Store) -> bool; 6] = [
        &|store| store.begin(FOREST, 1).unwrap().is_ok(),
        &|store| store.bring_back(FOREST, 0).unwrap().is_ok(),
        &|store| store.import(imported.clone()).is_ok(),
        &|store| store.set_roster(Vec::new()).is_ok(),
        &|store| store.set_settings(Settings::default()).is_ok(),
        &|store| {
            play(store, &["save, quit"]);
            last_reply(store).contains(SAVED) && last_reply(store).contains(MAY_CLOSE)
        },
    ];
    for (index, change) in changes.iter().enumerate() {
        for error in [StorageError::Full, StorageError::Blocked] {
            for count in 0.. {
                let memory = Memory::with(original.entries());
                let mut store = memory.open();
                memory.fail_after(count, error);
                let is_claimed = change(&mut store);
                if !memory.has_failed() {
                    assert!(is_claimed && count > 0);
                    break;
                }
                let case = format!("change {index}, write {count}, {error:?}");
                let reloaded = memory.open();
                let stored = without_text(reloaded.contents());
                let has_every_turn = game(&reloaded).summary() == game(&store).summary();
                assert_eq!(
                    is_claimed,
                    has_every_turn && stored == without_text(store.contents()),
                    "{case}"
                );
                let games: Vec<_> = stored.adventure.iter().chain(&stored.earlier).collect();
                let before = without_text(first.contents());
                let mut old_games = before.adventure.iter().chain(&before.earlier);
                assert!(old_games.all(|old| games.contains(&old)), "{case}");

                store.refresh();
                assert!(!store.has_unsaved_play(), "{case}");
                if error == StorageError::Blocked {
                    assert_saved(&store, &memory);
                }
            }
        }
    }
}
