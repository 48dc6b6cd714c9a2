//! Several tabs in one story. A tab that does not refresh is a hidden one.

use super::*;

#[test]
fn a_tab_follows_what_another_plays_and_begins() {
    let memory = Memory::default();
    let (mut leader, mut follower) = (Tab::open(&memory), Tab::open(&memory));
    for lines in [&["north", "save"][..], &["new forest", "yes"], &["undo"]] {
        leader.play(lines);
        assert!(follower.refresh());
        assert_eq!(follower.kept(), leader.kept());
        assert!(!follower.refresh());
    }
}

#[test]
fn two_tabs_that_play_on_from_one_save_keep_both_games() {
    let memory = Memory::default();
    let (mut first, mut second) = (Tab::after(&memory, &["north"]), Tab::open(&memory));
    first.play(&["south"]);
    second.play(&["west"]);
    assert!(matches!(second.store.take_news()[..], [News::Moved { .. }]));
    second.assert_saved(&memory);
    assert_eq!(second.earlier(), [whole(first.game())]);
}

#[test]
fn a_game_that_was_hidden_by_a_block_is_not_written_over() {
    let memory = Memory::default();
    let hidden = whole(Tab::after(&memory, &["north"]).game());
    memory.block(true);
    let mut tab = Tab::after(&memory, &["west"]);
    memory.block(false);
    tab.play(&["east"]);
    assert_eq!(tab.game().past.len(), 2);
    assert_eq!(tab.earlier(), [hidden]);
    tab.assert_saved(&memory);
}

#[test]
fn an_unplayed_game_is_not_dropped_once_another_tab_has_played_it() {
    let memory = Memory::default();
    let (mut first, mut second) = (Tab::open(&memory), Tab::open(&memory));
    first.play(&["north"]);
    second.begin(1);
    assert_eq!(Tab::open(&memory).earlier(), [whole(first.game())]);
}

#[test]
fn everything_is_put_back_after_storage_is_cleared() {
    let memory = Memory::default();
    paged_tab(&memory).play(&["save", "restart", "yes"]);
    let (mut tab, before) = (Tab::open(&memory), memory.entries());
    memory.clear();
    tab.refresh();
    assert_eq!(memory.entries(), before);
}

#[test]
fn an_older_copy_that_is_put_back_does_not_replace_a_newer_game() {
    let memory = Memory::default();
    let (mut ahead, mut behind) = (Tab::after(&memory, &["north"]), Tab::open(&memory));
    ahead.play(&["south"]);
    let newer = whole(ahead.game());
    memory.clear();
    ahead.store.note_clearing();
    behind.refresh();
    ahead.refresh();
    assert_eq!(whole(ahead.game()), newer);
    ahead.assert_saved(&memory);
}

#[test]
fn nothing_is_unsaved_in_a_game_that_is_unplayed_or_has_only_been_carried_on_elsewhere() {
    let memory = Memory::default();
    memory.refuse_writes();
    let tab = Tab::after(&memory, &["look"]);
    assert!(tab.store.unsaved_work().is_empty());

    let memory = Memory::default();
    let mut tab = Tab::after(&memory, &["north"]);
    memory.put(FIRST_GAME, "{\"version\":4}");
    tab.refresh();
    assert!(tab.store.unsaved_work().is_empty());
}
