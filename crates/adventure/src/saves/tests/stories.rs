//! Several stories side by side, and stories that are edited.

use std::sync::Arc;

use story::World;
use story::shipped::LIGHTHOUSE;

use super::*;
use crate::saves::has_begun;
use crate::testing::random_play::states_of;
use crate::tests::other_stories::mill;

fn tower() -> StoryId {
    StoryId::new("lighthouse").unwrap()
}

fn tab_with(memory: &Memory, text: &str) -> Tab {
    let world = Arc::new(World::load(text).unwrap());
    Tab::of(memory, (tower(), None), world)
}

/// Storage with a game of each story. In the lighthouse the cat has had its fish.
fn two_stories() -> Memory {
    let memory = Memory::default();
    Tab::after(&memory, &["north", "save", "north"]);
    let mut tab = tab_with(&memory, LIGHTHOUSE);
    tab.play(&["north", "restart", "yes"]);
    tab.play(&["take fish", "north", "save", "give fish to cat"]);
    memory
}

#[test]
fn each_story_has_its_own_adventure_checkpoint_and_earlier_ones() {
    let memory = two_stories();
    let alone = Tab::after(&Memory::default(), &["north", "save", "north"]);
    let mut tab = tab_with(&memory, LIGHTHOUSE);
    assert_eq!(tab.earlier().len(), 1);
    assert!(tab.say("inventory").contains("a key"));
    tab.play(&["restore", "yes"]);
    assert!(tab.say("inventory").contains("a fish"));
    assert_eq!(Tab::open(&memory).kept(), alone.kept());
}

#[test]
fn opening_one_story_reads_no_other_storys_saves() {
    let memory = two_stories();
    memory.take_read();
    tab_with(&memory, LIGHTHOUSE).play(&["look"]);
    let read = memory.take_read();
    assert!(
        read.iter().all(|key| key.contains("lighthouse")),
        "{read:?}"
    );
}

#[test]
fn a_story_has_begun_once_a_line_is_typed_in_any_version() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    assert!(!has_begun(&memory.tab(), FOREST));
    tab.play(&["north"]);
    for memory in [memory, as_version_1(tab.game())] {
        let has_begun = [FOREST, tower()].map(|story| has_begun(&memory.tab(), story));
        assert_eq!(has_begun, [true, false]);
    }
}

#[test]
fn every_reachable_state_of_another_story_survives() {
    for state in (0..10).flat_map(|seed| states_of(mill(), seed, 400)) {
        let text = SavedGame::checkpoint(View::new(mill(), &state)).write();
        let game = SavedGame::read(&text, History::new()).unwrap().unwrap();
        assert_eq!(game.play_in(mill()).unwrap().state, state);
    }
}

#[test]
fn a_save_survives_new_places_things_rules_and_text() {
    let edited = LIGHTHOUSE
        .replace("place: Beach", "health: 3\nthing: map\nstarts: carried\nplace: Pier\nthing: oar\nbegin: Beach\nplace: Beach\neast: Pier")
        .replace("when: give", "when: knock\nremember: knocked\nwhen: give")
        .replace("The hatch swings up.", "Creak.");
    let mut tab = tab_with(&two_stories(), &edited);
    assert_eq!(tab.store.errors().next(), None);
    assert_eq!(tab.say("inventory"), "Your backpack holds a map and a key.");
    assert_eq!(tab.say("health"), "Your health is full.");
    assert!(tab.say("use key on hatch").starts_with("Creak."));
    assert!(!tab.say("south").contains("fish"));
    assert!(tab.say("east").contains("an oar"));
    assert!(tab.bring_back(0));
}

#[test]
fn a_save_that_no_longer_fits_is_reported_and_kept_for_when_it_does() {
    for (old, new) in [
        ("Cottage", "Hut"),
        ("key", "crowbar"),
        ("place: Beach", "place: Shore"),
    ] {
        let memory = two_stories();
        let before = memory.entries();
        let mut tab = tab_with(&memory, &LIGHTHOUSE.replace(old, new));
        assert!(tab.last_reply().contains("no longer fits"), "{new}");
        let (_, misfit) = tab.shelf.earlier(&tab.store)[0];
        let error = misfit.play_in(&tab.game().world).unwrap_err();
        assert_eq!(error, OpenError::StoryChanged);
        assert!(tab.say("undo").contains("cannot be brought back"));
        let after = memory.entries();
        let mut games = before.iter().filter(|(_, text)| !text.contains("deleted"));
        assert!(games.all(|(key, text)| after[key] == *text));

        let mut tab = tab_with(&memory, LIGHTHOUSE);
        tab.play(&["undo"]);
        assert!(tab.say("inventory").contains("a key"), "{new}");
    }
}

#[test]
fn a_save_that_is_damaged_is_found_out_when_its_story_comes() {
    let (memory, key) = (two_stories(), "lyrica:game:lighthouse:2");
    let damaged = memory.entries()[key].replace("\"cottage\"", "\"moon\"");
    memory.put(key, &damaged);
    let mut tab = tab_with(&memory, LIGHTHOUSE);
    let cause = FormatError::Damaged("there is no place called \"moon\"".into());
    let errors: Vec<_> = tab.store.errors().map(|it| it.1.clone()).collect();
    assert_eq!(errors, [SaveError::Unreadable(cause)]);
    tab.play(&["restart", "yes", "north"]);
    assert_eq!(memory.entries()[key], damaged);
}

#[test]
fn one_storys_old_text_makes_way_for_anothers_state() {
    let memory = Memory::default();
    let (state, past, _) = whole(paged_tab(&memory).game());
    memory.leave_free(0);
    let mut tab = tab_with(&memory, LIGHTHOUSE);
    tab.play(&["take fish", "north"]);
    tab.assert_saved(&memory);
    let forest = Tab::open(&memory).game().clone();
    assert_eq!((forest.state, forest.past), (state, past));
    assert_eq!(forest.transcript.numbers(), 50..161);
}

#[test]
fn a_story_id_is_safe_in_a_key() {
    assert_eq!(StoryId::new("forest"), Some(FOREST));
    for bad in ["", "a:b", "a#b", "Mill", "é", &"a".repeat(41)] {
        assert_eq!(StoryId::new(bad), None);
    }
}

/// Checks that a game of any story comes back the same after a reload.
pub fn assert_can_be_saved(adventure: &Adventure) {
    let memory = Memory::default();
    keep(&mut memory.tab(), tower(), adventure);
    let tab = Tab::of(&memory, (tower(), None), adventure.world.clone());
    assert_eq!(tab.store.errors().next(), None);
    assert_eq!(whole(tab.game()), whole(adventure));
}
