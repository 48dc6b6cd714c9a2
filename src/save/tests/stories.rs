//! Several stories side by side, saves whose story is not at hand, and stories that are edited.

use std::sync::Arc;

use super::*;
use crate::adventure::Progress;
use crate::adventure::View;
use crate::adventure::tests::other_stories::{after, mill};
use crate::adventure::tests::random_play::{play_on, states_of};
use crate::story::World;
use crate::story::shipped::LIGHTHOUSE;

const CHANGED: Trouble = Trouble::Unreadable(FormatError::StoryChanged);

fn tower() -> StoryId {
    StoryId::new("lighthouse").unwrap()
}

fn tab_with(memory: &Memory, text: &str) -> Store {
    let mut store = memory.open();
    store.add_story(tower(), Arc::new(World::load(text).unwrap()));
    store
}

fn say(store: &mut Store, line: &str) -> String {
    store.play(tower(), line, 7).unwrap();
    store
        .adventure(tower())
        .unwrap()
        .transcript
        .last()
        .unwrap()
        .reply_text()
}

/// Storage with a game of each story. In the lighthouse the cat has had its fish.
fn two_stories() -> Memory {
    let memory = Memory::default();
    busy_tab(&memory);
    let mut store = tab_with(&memory, LIGHTHOUSE);
    store.begin(tower(), 1).unwrap().unwrap();
    for line in [
        "north",
        "restart",
        "yes",
        "take fish",
        "north",
        "save",
        "give fish to cat",
    ] {
        say(&mut store, line);
    }
    memory
}

#[test]
fn each_story_has_its_own_adventure_checkpoint_and_earlier_ones() {
    let (memory, alone) = (two_stories(), Memory::default());
    let forest = kept(busy_tab(&alone).contents());
    let mut store = tab_with(&memory, LIGHTHOUSE);
    assert_eq!(kept(store.contents()), forest);
    assert_eq!(store.earlier(tower()).len(), 1);
    assert!(say(&mut store, "inventory").contains("a key"));
    say(&mut store, "restore");
    say(&mut store, "yes");
    assert!(say(&mut store, "inventory").contains("a fish"));
    let mut entries = memory.entries();
    entries.retain(|key, _| !key.starts_with("lyrica:story:lighthouse:"));
    assert_eq!(entries, alone.entries());
}

#[test]
fn with_no_story_at_hand_saves_are_summed_up_exported_and_imported() {
    let (memory, other) = (two_stories(), Memory::default());
    let mut bare = memory.open_bare();
    assert!(bare.adventure(FOREST).is_none() && bare.begin(FOREST, 1).is_none());
    assert_eq!(bare.play(tower(), "look", 7), None);
    let summary = bare.summary(tower()).unwrap();
    assert_eq!((summary.turns, summary.progress), (4, Progress::Playing));

    let file = backup::write(bare.contents()).file;
    assert_eq!(
        file,
        backup::write(tab_with(&memory, LIGHTHOUSE).contents()).file
    );
    let mut importer = other.open_bare();
    let read = importer.read_backup(file.as_bytes()).unwrap();
    assert_eq!(importer.compare(&read).stories.len(), 2);
    importer.import(read).unwrap();
    assert_eq!(other.entries(), memory.entries());
}

#[test]
fn a_version_1_save_is_exported_whole_without_the_forest() {
    let adventure = random_play(3, 160);
    let file = backup::write(as_version_1(&adventure).open_bare().contents()).file;
    assert!(kept(&read_backup(file.as_bytes()).unwrap()).adventure == Some(whole(&adventure)));
}

#[test]
fn every_reachable_state_of_another_story_survives() {
    for state in (0..10).flat_map(|seed| states_of(mill(), seed, 400)) {
        let text = checkpoint::write(&CheckpointV2::new(View::new(mill(), &state)));
        assert_eq!(checkpoint::read(&text).unwrap().open(mill()), Ok(state));
    }
}

#[test]
fn a_save_survives_new_places_things_rules_and_text() {
    let edited = LIGHTHOUSE
        .replace("place: Beach", "health: 3\nthing: map\nstarts: carried\nplace: Pier\nthing: oar\nbegin: Beach\nplace: Beach\neast: Pier")
        .replace("when: give", "when: knock\nremember: knocked\nwhen: give")
        .replace("The hatch swings up.", "Creak.");
    let mut store = tab_with(&two_stories(), &edited);
    assert!(
        store
            .slots()
            .into_iter()
            .all(|slot| store.trouble(slot).is_none())
    );
    assert_eq!(
        say(&mut store, "inventory"),
        "Your backpack holds a map and a key."
    );
    assert_eq!(say(&mut store, "health"), "Your health is full.");
    assert!(say(&mut store, "use key on hatch").starts_with("Creak."));
    assert!(!say(&mut store, "south").contains("fish"));
    assert!(say(&mut store, "east").contains("an oar"));
    assert!(store.bring_back(tower(), 0).is_some());
}

#[test]
fn an_open_game_follows_an_edit_of_its_story() {
    let mut store = tab_with(&two_stories(), LIGHTHOUSE);
    store.add_story(
        tower(),
        World::load(&LIGHTHOUSE.replace("swings up", "creaks"))
            .unwrap()
            .into(),
    );
    assert!(say(&mut store, "use key on hatch").starts_with("The hatch creaks."));
}

#[test]
fn a_save_that_no_longer_fits_is_reported_and_left_as_it_is() {
    for (old, new) in [
        ("Cottage", "Hut"),
        ("key", "crowbar"),
        ("place: Beach", "place: Shore"),
    ] {
        let memory = two_stories();
        let before = memory.entries();
        let mut store = tab_with(&memory, &LIGHTHOUSE.replace(old, new));
        let slot = Slot::Adventure(tower());
        assert_eq!(store.trouble(slot), Some(&CHANGED), "{new}");
        assert!(store.adventure(tower()).is_none());
        assert!(
            backup::write(store.contents())
                .file
                .contains("give fish to cat")
        );
        assert_eq!(store.begin(tower(), 1), Some(Err(CHANGED)));
        say(&mut store, "take fish");
        assert_eq!(memory.entries(), before);

        // Even when the player goes on with a new game, the old one is kept.
        store.keep_ours(slot).unwrap();
        let mut store = tab_with(&memory, LIGHTHOUSE);
        store.discard_unreadable(slot).ok();
        assert!(store.saves_set_aside().contains("give fish to cat"));
    }
}

#[test]
fn a_save_opens_again_when_the_edit_is_taken_back() {
    let memory = two_stories();
    let mut store = tab_with(&memory, &LIGHTHOUSE.replace("Cottage", "Hut"));
    assert_eq!(store.trouble(Slot::Checkpoint(tower())), Some(&CHANGED));
    store.add_story(tower(), shipped::lighthouse().clone());
    assert!(say(&mut store, "inventory").contains("a key"));
    assert_saved(&store, &memory);
}

#[test]
fn a_backup_from_another_text_does_not_displace_a_game_that_can_be_played() {
    let file = backup::write(two_stories().open_bare().contents()).file;
    let mut store = tab_with(&Memory::default(), &LIGHTHOUSE.replace("Cottage", "Hut"));
    store.begin(tower(), 1).unwrap().unwrap();
    say(&mut store, "take fish");
    let read = store.read_backup(file.as_bytes()).unwrap();
    store.import(read).unwrap();
    assert!(say(&mut store, "inventory").contains("a fish"));
    assert_eq!(store.earlier(tower()).len(), 2);
}

#[test]
fn a_save_that_is_damaged_is_found_out_when_its_story_comes() {
    let memory = two_stories();
    let key = Slot::Adventure(tower()).key();
    let damaged = memory.entries()[&key].replace("\"cottage\"", "\"moon\"");
    memory.put(&key, &damaged);
    let store = tab_with(&memory, LIGHTHOUSE);
    let cause = FormatError::Damaged("there is no place called \"moon\"".into());
    assert_eq!(
        store.trouble(Slot::Adventure(tower())),
        Some(&Trouble::Unreadable(cause))
    );
    assert_eq!(memory.entries()[&key], damaged);
}

#[test]
fn one_storys_old_text_makes_way_for_anothers_state() {
    let memory = Memory::default();
    let forest = game(&paged_tab(&memory)).clone();
    let mut store = memory.open_bare();
    memory.leave_room(0);
    store
        .set_adventure(tower(), play_on(after(shipped::lighthouse(), "look"), 10))
        .unwrap();
    assert!(!store.has_unsaved_play());
    let reloaded = memory.open();
    let stored = game(&reloaded);
    assert_eq!((&stored.state, &stored.past), (&forest.state, &forest.past));
    assert_eq!(stored.transcript.numbers(), 50..161);
}

#[test]
fn a_story_id_is_safe_in_a_key() {
    assert_eq!(StoryId::new("forest"), Some(FOREST));
    for bad in ["", "a:b", "Mill", "é", &"a".repeat(41)] {
        assert_eq!(StoryId::new(bad), None);
    }
}

/// Checks that a game of any story comes back the same after a reload.
pub fn assert_can_be_saved(adventure: &Adventure) {
    let memory = Memory::default();
    memory
        .open_bare()
        .set_adventure(tower(), adventure.clone())
        .unwrap();
    let mut store = memory.open_bare();
    store.add_story(tower(), adventure.world.clone());
    assert_eq!(store.trouble(Slot::Adventure(tower())), None);
    assert_eq!(store.adventure(tower()).map(whole), Some(whole(adventure)));
}
