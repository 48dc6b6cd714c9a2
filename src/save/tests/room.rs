//! The story is bounded, and old text is given up before any state.

use super::*;

/// Browsers may count two bytes for each letter.
const QUOTA_IN_LETTERS: usize = 5 * 1024 * 1024 / 2;

/// An adventure with one move, and then `lines` lines of twenty `help` commands.
fn wordy(seed: u64, lines: usize) -> Adventure {
    let mut adventure = Adventure::new(seed);
    adventure.answer("north");
    adventure.answer(&["help"; 20].join(", "));
    let mut turn = adventure.transcript.last().unwrap().clone();
    for number in 1..lines {
        turn.typed = format!("{seed} {number}");
        adventure.transcript.push(turn.clone());
    }
    adventure
}

/// Checks that a reload has the game, and its latest turns under their own numbers.
#[track_caller]
fn assert_state_saved(store: &Store, memory: &Memory) -> usize {
    assert_eq!(SLOTS.map(|slot| store.trouble(slot)), [None; 4]);
    let reloaded = memory.open();
    let (ours, stored) = (game(store), game(&reloaded));
    assert_eq!((&stored.state, &stored.past), (&ours.state, &ours.past));
    assert_eq!(stored.summary(), ours.summary());
    for number in stored.transcript.numbers() {
        assert!(stored.transcript.get(number) == ours.transcript.get(number));
    }
    stored.transcript.left_out()
}

#[test]
fn the_wordiest_adventures_together_leave_room_for_other_sites() {
    let memory = Memory::default();
    let mut store = memory.open();
    for seed in 0..4 {
        store.set_adventure(FOREST, wordy(seed, 200)).unwrap();
        play(&mut store, &["south", "north"].repeat(50));
        assert!(memory.size() < QUOTA_IN_LETTERS / 2, "{}", memory.size());
    }
    assert!(assert_state_saved(&store, &memory) > 0);
    let reloaded = memory.open();
    assert_eq!(kept(reloaded.contents()).earlier.len(), 3);
    let export = backup::write(reloaded.contents());
    let imported = kept(&read_backup(export.file.as_bytes()).unwrap());
    let adventures = imported.adventure.iter().chain(&imported.earlier);
    let exported: usize = adventures.map(|whole| whole.2.len()).sum();
    assert_eq!(exported + export.turns_left_out, 4 * 302);
}

#[test]
fn a_wordy_turn_rewrites_little() {
    let memory = Memory::default();
    memory.open().set_adventure(FOREST, wordy(1, 48)).unwrap();
    assert!(memory.entries()[ADVENTURE_KEY].len() < 50_000);
}

#[test]
fn a_full_version_1_storage_opens_whole_and_saves_again() {
    let adventure = wordy(42, 700);
    let memory = as_version_1(&adventure);
    memory.leave_room(0);
    let mut store = memory.open();
    assert!(whole(game(&store)) == whole(&adventure));
    play(&mut store, &["south"]);
    assert!(assert_state_saved(&store, &memory) > 0);
    assert!(memory.size() < QUOTA_IN_LETTERS / 2);
    // Until the page is closed, Export still has every turn.
    assert_eq!(backup::write(store.contents()).turns_left_out, 0);
}

#[test]
fn full_storage_gives_up_the_oldest_text_and_goes_on_saving() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    let replaced = game(&store).state.clone();
    store.set_adventure(FOREST, wordy(1, 30)).unwrap();
    memory.leave_room(0);
    play(&mut store, &["south"]);
    assert_eq!(assert_state_saved(&store, &memory), 0);
    assert_eq!(kept(memory.open().contents()).earlier[0].2.len(), 111);

    play(&mut store, &["north", "south"].repeat(60));
    assert!(assert_state_saved(&store, &memory) > 0);
    assert_eq!(store.bring_back(FOREST, 0), Some(Ok(())));
    assert_eq!(game(&store).state, replaced);
    assert_state_saved(&store, &memory);
}

#[test]
fn old_text_makes_way_for_a_warrior_or_a_checkpoint() {
    let memory = as_version_1(&wordy(42, 120));
    let mut store = memory.open();
    memory.leave_room(0);
    store.set_roster(vec![warrior("Aiko")]).unwrap();
    assert!(assert_state_saved(&store, &memory) > 0);
    memory.leave_room(0);
    play(&mut store, &["save"]);
    assert!(last_reply(&store).starts_with("Checkpoint saved."));
    assert_state_saved(&store, &memory);
    let stored = kept(memory.open().contents());
    assert_eq!(
        (stored.roster.len(), stored.checkpoint.is_some()),
        (1, true)
    );
}

#[test]
fn with_any_amount_of_room_an_import_gives_up_only_text() {
    let (old, new) = (Memory::default(), random_play(4, 210));
    // Its text must outweigh the states that are to take its place.
    let mut first = paged_tab(&old);
    (0..100).for_each(|turn| play(&mut first, &[&format!("help, word{turn}")]));
    let replaced = game(&first).past.clone();
    let mut left_out = Vec::new();
    for room in (0..160_000).step_by(8000) {
        let memory = Memory::with(old.entries());
        let mut store = memory.open();
        memory.leave_room(room);
        store.set_adventure(FOREST, new.clone()).unwrap();
        left_out.push(assert_state_saved(&store, &memory));
        assert_eq!(kept(memory.open().contents()).earlier[0].1, replaced);
    }
    assert!(left_out[0] > 0 && left_out[19] == 0, "{left_out:?}");
}

#[test]
fn with_any_amount_of_room_a_restart_keeps_the_old_game_whole_or_changes_nothing() {
    let old = Memory::default();
    let replaced = whole(game(&paged_tab(&old)));
    let mut failures = 0;
    for room in (0..).step_by(2000) {
        let memory = Memory::with(old.entries());
        let mut store = memory.open();
        memory.leave_room(room);
        let is_written = store.begin(FOREST, 1).unwrap().is_ok();
        if !is_written {
            failures += 1;
            assert!(memory.entries() == old.entries(), "with {room} bytes free");
            memory.lift_quota();
            store.refresh();
        }
        assert_saved(&store, &memory);
        assert!(kept(store.contents()).earlier[0] == replaced);
        if is_written {
            break;
        }
    }
    assert!(failures > 4);
}

#[test]
fn storage_that_refuses_every_write_loses_no_text() {
    let memory = Memory::default();
    let mut store = paged_tab(&memory);
    let before = memory.entries();
    memory.refuse_writes();
    play(&mut store, &["save"]);
    assert_eq!(store.set_roster(Vec::new()), Err(FULL));
    assert!(memory.entries() == before);
}
