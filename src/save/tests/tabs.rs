//! Several tabs, and other sites, on one storage. A tab that does not refresh is a hidden one.

use super::*;
use crate::dice::{Dice, SeededDice, Stream};

/// Two tabs that have each played on from the same save. The first one got there first.
fn clash(memory: &Memory) -> (Store, Store) {
    let (mut first, mut second) = (busy_tab(memory), memory.open());
    play(&mut first, &["south"]);
    play(&mut second, &["west"]);
    assert_eq!(second.trouble(ADVENTURE), Some(&Trouble::Conflict));
    assert!(second.has_unsaved_play());
    assert_saved(&first, memory);
    (first, second)
}

#[test]
fn a_tab_follows_what_another_saves() {
    let memory = Memory::default();
    let mut follower = memory.open();
    let leader = busy_tab(&memory);
    assert_eq!(follower.refresh(), SLOTS);
    assert_eq!(kept(follower.contents()), kept(leader.contents()));
    assert_eq!(follower.refresh(), []);
}

#[test]
fn a_tab_that_is_behind_saves_only_what_it_changed() {
    let memory = Memory::default();
    let (mut first, mut second) = (busy_tab(&memory), memory.open());
    play(&mut first, &["south"]);
    second.set_roster(vec![warrior("Aiko")]).unwrap();
    assert_eq!(first.refresh(), [Slot::Roster]);
    assert_eq!(second.refresh(), [ADVENTURE]);
    assert_saved(&first, &memory);
    assert_saved(&second, &memory);
}

#[test]
fn two_rosters_clash_too() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.set_roster(vec![warrior("Aiko")]).unwrap();
    let written = second.set_roster(vec![warrior("Bran")]);
    assert_eq!(written, Err(Trouble::Conflict));
    assert_eq!(second.trouble(Slot::Roster), Some(&Trouble::Conflict));
    assert_saved(&first, &memory);
}

#[test]
fn a_conflict_lasts_until_this_tabs_game_is_kept() {
    let memory = Memory::default();
    let (first, mut second) = clash(&memory);
    play(&mut second, &["look"]);
    assert_eq!(second.refresh(), []);
    assert_saved(&first, &memory);
    let mut ours = kept(second.contents());
    ours.earlier.push(whole(game(&first)));
    second.keep_ours(ADVENTURE).unwrap();
    assert_eq!(kept(memory.open().contents()), ours);
    assert_saved(&second, &memory);
}

#[test]
fn a_conflict_can_be_settled_for_the_other_tab() {
    let memory = Memory::default();
    let (mut first, mut second) = clash(&memory);
    let mut theirs = kept(first.contents());
    theirs.earlier.push(whole(game(&second)));
    assert!(second.take_theirs(ADVENTURE));
    assert_eq!(kept(second.contents()), theirs);
    first.refresh();
    assert_saved(&first, &memory);
    assert_saved(&second, &memory);
}

#[test]
fn this_tabs_game_is_not_dropped_for_one_that_cannot_be_read() {
    let memory = Memory::default();
    let (_, mut second) = clash(&memory);
    let ours = kept(second.contents());
    memory.put(ADVENTURE_KEY, "{\"version\":3}");
    assert!(!second.take_theirs(ADVENTURE));
    assert_eq!(kept(second.contents()), ours);
    assert!(second.has_unsaved_play());
    assert_eq!(second.raw(ADVENTURE), "{\"version\":3}");
}

#[test]
fn a_trouble_that_another_tab_settles_is_over() {
    let memory = Memory::default();
    memory.put(ADVENTURE_KEY, "junk");
    let mut watcher = memory.open();
    memory.open().keep_ours(ADVENTURE).unwrap();
    watcher.refresh();
    assert_saved(&watcher, &memory);
}

#[test]
fn a_save_that_another_tab_has_mended_is_not_discarded_or_set_aside() {
    for settle in [Store::discard_unreadable, Store::keep_ours] {
        let memory = Memory::default();
        memory.put(ADVENTURE_KEY, "junk");
        let mut watcher = memory.open();
        memory.clear();
        let mended = busy_tab(&memory);
        settle(&mut watcher, ADVENTURE).ok();
        assert_saved(&mended, &memory);
    }
}

#[test]
fn everything_is_put_back_after_storage_is_cleared() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    play(&mut store, &["look"; 60]);
    store.begin(FOREST, 1).unwrap().unwrap();
    let mut store = memory.open();
    let before = memory.entries();
    memory.clear();
    store.refresh();
    assert_eq!(memory.entries(), before);

    memory.clear();
    store.set_settings(DARK).unwrap();
    assert_eq!(memory.entries(), before);
}

#[test]
fn an_older_copy_that_is_put_back_does_not_replace_a_newer_game() {
    let memory = Memory::default();
    let (mut ahead, mut behind) = (busy_tab(&memory), memory.open());
    play(&mut ahead, &["south"]);
    let newer = kept(ahead.contents());
    memory.clear();
    ahead.notice_losses();
    behind.refresh();
    ahead.refresh();
    assert_eq!(kept(ahead.contents()), newer);
    assert_eq!(ahead.trouble(ADVENTURE), Some(&Trouble::Conflict));
}

/// Each turn types a word of its own, which is then looked for in the tabs.
#[test]
fn no_order_of_events_loses_a_turn_unasked() {
    for seed in 0..40 {
        let mut dice = SeededDice::new(seed, Stream::ArenaNames);
        let memory = Memory::default();
        let mut tabs = [busy_tab(&memory), memory.open(), memory.open()];
        let mut words = Vec::new();
        for step in 0..60 {
            let tab = &mut tabs[dice.index(3)];
            match dice.below(20) {
                0..8 => {
                    let word = format!("word{step}x");
                    play(tab, &[&word]);
                    words.push(word);
                }
                8..13 => drop(tab.refresh()),
                13 => memory.leave_room(dice.index(400)),
                14 | 15 => memory.lift_quota(),
                16 | 17 => memory.block(dice.chance(30)),
                _ => {
                    memory.block(false);
                    memory.clear();
                    tabs.iter_mut().for_each(Store::notice_losses);
                }
            }
        }
        let texts = tabs.map(|tab| backup::write(tab.contents()).file).concat();
        for word in words {
            assert!(texts.contains(&word), "{word} was lost with seed {seed}");
        }
    }
}
