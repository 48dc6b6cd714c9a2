//! Whatever replaces an adventure keeps the one replaced.

use super::*;
use crate::tests::transcripts::walkthrough;

const OFFER: &str = "undo brings back the last adventure";

/// Checks that the game is `expected`, with one more turn that says so.
#[track_caller]
fn assert_back(tab: &Tab, expected: &Whole) {
    let mut back = whole(tab.game());
    back.2.pop();
    assert_eq!(&back, expected);
    assert!((tab.last_reply()).starts_with("You are back in your earlier adventure."));
}

#[test]
fn undo_brings_back_what_any_way_of_beginning_replaced() {
    let won = walkthrough().1;
    let ways: [(&[&str], Option<&str>); 8] = [
        (&["north", "restart"], Some("yes")),
        (&["north", "new forest"], Some("yes")),
        (TO_DEATH, Some("ok")),
        (TO_DEATH, Some("yes")),
        (TO_DEATH, Some("retry")),
        (&won, Some("replay")),
        // A link, or Today's forest.
        (&won, None),
        (&["north"], None),
    ];
    for (lines, last) in ways {
        let memory = Memory::default();
        let mut tab = Tab::after(&memory, lines);
        let replaced = whole(tab.game());
        match last {
            Some(line) => assert_eq!(tab.turn(line), Played::BeganAgain),
            None => tab.begin(7),
        }
        assert!(tab.last_reply().contains(OFFER));

        let mut tab = Tab::open(&memory);
        assert_eq!(tab.turn("undo"), Played::BroughtBack);
        assert_back(&tab, &replaced);
        assert!(tab.earlier().is_empty());
        tab.assert_saved(&memory);
        assert_eq!(tab.turn("yes"), Played::OneTurn);
    }
}

#[test]
fn an_unplayed_game_is_not_kept_or_offered() {
    let mut tab = Tab::after(&Memory::default(), &["look", "help", "restart", "yes"]);
    assert!(!tab.last_reply().contains(OFFER));
    assert_eq!(tab.say("undo"), "There is nothing more to undo.");
    assert_eq!(tab.shelf.games(&tab.store).len(), 1);
}

#[test]
fn many_slips_in_a_row_lose_nothing() {
    let memory = Memory::default();
    let mut tab = paged_tab(&memory);
    let replaced = whole(tab.game());
    for seed in 0..5 {
        tab.begin(seed);
        assert!(tab.last_reply().contains(OFFER));
        tab.play(&["look"]);
    }
    assert_back(&Tab::after(&memory, &["undo"]), &replaced);
}

#[test]
fn no_number_of_new_forests_pushes_out_a_long_game() {
    let memory = Memory::default();
    let mut tab = paged_tab(&memory);
    tab.play(&["new forest"]);
    let long = whole(tab.game());
    for _ in 0..30 {
        tab.play(&["yes", "north", "new forest"]);
    }
    let mut tab = Tab::open(&memory);
    assert_eq!(tab.earlier().len(), 30);
    assert!(tab.bring_back(29));
    assert_back(&tab, &long);
}

#[test]
fn deleting_an_earlier_adventure_frees_its_pages() {
    let memory = Memory::default();
    let mut tab = paged_tab(&memory);
    tab.begin(1);
    let key = tab.shelf.earlier(&tab.store)[0].0.clone();
    tab.store.remove(&key);
    assert_eq!(pages(&memory).len(), 1);
    assert_eq!(tab.say("undo"), "There is nothing more to undo.");
}

#[test]
fn bringing_one_back_keeps_the_played_game_that_it_displaces() {
    let memory = Memory::default();
    let mut tab = Tab::after(&memory, TO_DEATH);
    let dead = whole(tab.game());
    for seed in [1, 2, 3] {
        tab.begin(seed);
        tab.play(&["north"]);
    }
    let displaced = whole(tab.game());
    let mut tab = Tab::open(&memory);
    let summary = tab.shelf.earlier(&tab.store)[2].1.summary();
    assert_eq!((summary.turns, summary.progress), (8, Progress::Lost));
    assert!(tab.bring_back(2));
    assert_back(&tab, &dead);
    assert_eq!(tab.earlier_seeds(), [3, 2, 1]);
    assert_eq!(Tab::open(&memory).earlier()[0], displaced);
}

#[test]
fn the_checkpoint_outlives_a_reload_and_a_new_forest() {
    let memory = Memory::default();
    let mut tab = Tab::after(&memory, &["north", "save"]);
    let checkpoint = tab.game().state.clone();
    tab.begin(1);
    let tab = Tab::after(&memory, &["restore", "yes"]);
    assert_eq!(tab.game().state, checkpoint);
    tab.assert_saved(&memory);
}
