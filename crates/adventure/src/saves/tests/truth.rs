//! Nothing is said to be saved unless it is, whichever write fails.

use story::World;

use super::*;

const SAVED: &str = "Checkpoint saved.";
const NOT_SAVED: &str = "could not be saved";
const MAY_CLOSE: &str = "You can close the page";

/// The turns that only storage can bring about.
pub fn stories_about_storage() -> Vec<Turn> {
    let memory = Memory::default();
    let mut tab = Tab::after(&memory, &["north", "restart", "yes"]);
    let mut turns = whole(tab.game()).2;
    tab.play(&["undo"]);
    turns.extend(whole(tab.game()).2);

    let mut entries = memory.entries();
    entries.retain(|key, _| !key.contains('#'));
    turns.extend(whole(Tab::open(&Memory::with(entries)).game()).2);

    let other_text = World::load(shipped::LIGHTHOUSE).unwrap().into();
    let mut tab = Tab::of(&memory, (FOREST, None), other_text);
    memory.refuse_writes();
    tab.play(&["undo", "save", "quit"]);
    turns.extend(whole(tab.game()).2);
    turns
}

/// A tab for each way in which a write can fail.
fn failing_tabs() -> [Tab; 2] {
    let failures: [fn(&Memory); 2] = [Memory::refuse_writes, |memory| memory.block(true)];
    failures.map(|cause_failure| {
        let memory = Memory::default();
        let tab = Tab::after(&memory, &["north", "save", "north"]);
        cause_failure(&memory);
        tab
    })
}

#[test]
fn a_checkpoint_that_is_not_stored_says_so_and_holds_for_now() {
    for line in ["save", "south, save, north", "save, south, save"] {
        for mut tab in failing_tabs() {
            let reply = tab.say(line);
            let is_true = reply.contains(NOT_SAVED) && !reply.contains(SAVED);
            assert!(is_true, "{reply}");
            tab.play(&["west", "restore", "yes"]);
            assert_eq!(tab.checkpoint().as_ref(), Some(&tab.game().state));
        }
    }
}

#[test]
fn the_player_is_told_to_close_the_page_only_while_the_game_is_saved() {
    assert!(
        Tab::open(&Memory::default())
            .say("quit")
            .contains(MAY_CLOSE)
    );
    for mut tab in failing_tabs() {
        let reply = tab.say("south, quit");
        assert!(reply.contains("not being saved") && !reply.contains(MAY_CLOSE));
    }
}

#[test]
fn whichever_single_write_fails_the_reply_is_true_and_no_game_is_lost() {
    let original = Memory::default();
    let old = Tab::after(&original, &["north", "save", "north"]);
    for error in [StorageError::Full, StorageError::Blocked] {
        for count in 0.. {
            let memory = Memory::with(original.entries());
            let mut tab = Tab::after(&memory, &["restart", "yes"]);
            memory.fail_after(count, error);
            let reply = tab.say("west, save, quit");
            if !memory.has_failed() {
                assert!(reply.contains(SAVED) && reply.contains(MAY_CLOSE) && count > 2);
                break;
            }
            let case = format!("write {count}, {error:?}: {reply}");
            let reloaded = Tab::open(&Memory::with(memory.entries()));
            let state = &tab.game().state;
            if reply.contains(SAVED) {
                assert_eq!(reloaded.checkpoint().as_ref(), Some(state), "{case}");
            }
            if reply.contains(MAY_CLOSE) {
                assert_eq!(reloaded.game().state, *state, "{case}");
            }
            assert_eq!(reloaded.earlier()[0].0, old.game().state, "{case}");
            tab.refresh();
            assert!(tab.store.unsaved_work().is_empty(), "{case}");
        }
    }
}
