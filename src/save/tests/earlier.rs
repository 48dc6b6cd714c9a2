//! Whatever replaces an adventure keeps the one replaced.

use super::*;
use crate::adventure::tests::transcripts::walkthrough;
use crate::adventure::{Played, Progress};

const OFFER: &str = "undo brings back the last adventure";

fn seeds(store: &Store) -> Vec<u64> {
    let earlier = store.earlier(FOREST).iter();
    earlier.map(|earlier| earlier.summary.seed).collect()
}

/// Checks that the game is `expected`, with one more turn that says so.
#[track_caller]
fn assert_back(store: &Store, expected: &Whole) {
    let mut back = whole(game(store));
    back.2.pop();
    assert_eq!(&back, expected);
    assert!(last_reply(store).starts_with("You are back in your earlier adventure."));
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
        let mut store = tab_after(&memory, lines);
        let replaced = whole(game(&store));
        match last {
            Some(line) => assert_eq!(store.play(FOREST, line, 7), Some(Played::BeganAgain)),
            None => store.begin(FOREST, 7).unwrap().unwrap(),
        }
        assert!(last_reply(&store).contains(OFFER));

        let mut store = memory.open();
        assert_eq!(store.play(FOREST, "undo", 8), Some(Played::BroughtBack));
        assert_back(&store, &replaced);
        assert!(seeds(&store).is_empty());
        assert_saved(&store, &memory);
        assert_eq!(store.play(FOREST, "yes", 8), Some(Played::OneTurn));
    }
}

#[test]
fn an_unplayed_game_is_not_kept_or_offered() {
    let mut store = tab_after(&Memory::default(), &["look", "help", "restart", "yes"]);
    assert!(!last_reply(&store).contains(OFFER));
    play(&mut store, &["undo"]);
    assert_eq!(last_reply(&store), "There is nothing more to undo.");
}

#[test]
fn many_slips_in_a_row_lose_nothing() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    let replaced = whole(game(&store));
    for seed in 0..5 {
        store.begin(FOREST, seed).unwrap().unwrap();
        assert!(last_reply(&store).contains(OFFER));
        play(&mut store, &["look"]);
    }
    let mut store = memory.open();
    play(&mut store, &["undo"]);
    assert_back(&store, &replaced);
}

#[test]
fn the_latest_three_are_kept_and_the_rest_are_freed() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    for seed in 10..14 {
        store.begin(FOREST, seed).unwrap().unwrap();
        play(&mut store, &["north"]);
    }
    assert_eq!(seeds(&store), [12, 11, 10]);
    // A game and a page for each.
    assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 6);
    for _ in 0..4 {
        store.forget_earlier(FOREST, 0).unwrap();
    }
    assert_eq!(memory.keys_under(""), [ADVENTURE_KEY]);
}

#[test]
fn bringing_one_back_keeps_the_played_game_that_it_displaces() {
    let memory = Memory::default();
    let mut store = tab_after(&memory, TO_DEATH);
    let dead = whole(game(&store));
    for seed in [1, 2, 3] {
        store.begin(FOREST, seed).unwrap().unwrap();
        play(&mut store, &["north"]);
    }
    let displaced = whole(game(&store));
    let mut store = memory.open();
    let summary = store.earlier(FOREST)[2].summary;
    assert_eq!((summary.turns, summary.progress), (8, Progress::Lost));
    assert_eq!(store.bring_back(FOREST, 3), None);
    assert_eq!(store.bring_back(FOREST, 2), Some(Ok(())));
    assert_back(&store, &dead);
    assert_eq!(seeds(&store), [3, 2, 1]);
    assert_eq!(kept(memory.open().contents()).earlier[0], displaced);
}

#[test]
fn with_no_room_to_keep_the_replaced_game_it_is_not_overwritten() {
    let memory = Memory::default();
    let mut store = tab_after(&memory, &["north", "south"].repeat(20));
    let (before, replaced) = (memory.entries(), whole(game(&store)));
    memory.leave_room(100);
    assert_eq!(store.begin(FOREST, 1).unwrap(), Err(FULL));
    assert!(store.has_unsaved_play());
    play(&mut store, &["look"]);
    assert_eq!(memory.entries(), before);
    play(&mut store, &["undo"]);
    assert_back(&store, &replaced);
    assert_eq!(store.trouble(ADVENTURE), None);
}

#[test]
fn a_damaged_or_missing_earlier_adventure_spares_the_latest() {
    let memory = Memory::default();
    let store = tab_after(&memory, &["north", "restart", "yes"]);
    let key = &store.earlier(FOREST)[0].game.key;
    memory.put(key, "junk");
    let mut store = memory.open();
    assert_eq!(store.bring_back(FOREST, 0), None);
    assert_eq!(store.play(FOREST, "undo", 7), Some(Played::OneTurn));
    assert!(last_reply(&store).contains("is damaged"));
    assert_eq!(backup::write(store.contents()).adventures_left_out, 1);
    store.begin(FOREST, 1).unwrap().unwrap();
    assert!(!last_reply(&store).contains(OFFER));

    memory.remove(key);
    let store = memory.open();
    assert_eq!((game(&store).state.seed, seeds(&store)), (1, vec![]));
}
