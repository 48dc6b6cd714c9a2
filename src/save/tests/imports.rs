//! What a backup does to what is already here.

use super::*;
use crate::adventure::Progress;
use crate::save::store::import::TooManyWarriors;

fn exported(store: &Store) -> Contents {
    read_backup(backup::write(store.contents()).file.as_bytes()).unwrap()
}

#[test]
fn both_sides_are_summed_up_and_ours_is_kept() {
    let memory = Memory::default();
    let mut store = busy_tab(&memory);
    let backup = exported(&tab_after(&Memory::default(), TO_DEATH));
    let comparison = store.compare(&backup);
    let figures = [comparison.stories[0].here, comparison.stories[0].backup].map(|side| {
        let summary = side.adventure.unwrap();
        (summary.turns, summary.progress, side.has_checkpoint)
    });
    assert_eq!(
        figures,
        [(4, Progress::Playing, true), (8, Progress::Lost, false)]
    );
    assert!(comparison.stories[0].takes_adventure);
    assert_eq!(
        (comparison.warriors_here, comparison.warriors_in_backup),
        (1, 0)
    );

    let ours = whole(game(&store));
    store.import(backup.clone()).unwrap();
    store.import(backup.clone()).unwrap();
    let after = kept(memory.open().contents());
    assert_eq!(
        (after.adventure, after.earlier),
        (kept(&backup).adventure, vec![ours])
    );
}

#[test]
fn an_unplayed_game_replaces_nothing() {
    let backup = exported(&tab_after(&Memory::default(), &["look"]));
    let (played, damaged) = (Memory::default(), Memory::default());
    paged_tab(&played);
    damaged.put(ADVENTURE_KEY, "junk");
    for memory in [played, damaged] {
        let mut store = memory.open();
        let before = store.raw(ADVENTURE);
        assert!(!store.compare(&backup).stories[0].takes_adventure);
        store.import(backup.clone()).unwrap();
        assert_eq!(store.raw(ADVENTURE), before);
    }
}

#[test]
fn a_backup_carries_the_earlier_adventures() {
    let mut source = paged_tab(&Memory::default());
    source.begin(FOREST, 1).unwrap().unwrap();
    let (empty, busy) = (Memory::default(), Memory::default());
    busy_tab(&busy);
    for memory in [empty, busy] {
        memory.open().import(exported(&source)).unwrap();
        assert_eq!(
            kept(memory.open().contents()).earlier,
            kept(source.contents()).earlier
        );
    }
}

#[test]
fn both_rosters_can_be_kept_while_they_fit() {
    let warriors = |numbers: std::ops::Range<u32>| -> Vec<Warrior> {
        numbers.map(|number| warrior(&number.to_string())).collect()
    };
    let mut store = Memory::default().open();
    store.set_roster(warriors(0..150)).unwrap();
    let mut backup = Contents {
        roster: warriors(100..200),
        ..Contents::default()
    };
    assert_eq!(store.compare(&backup).both_rosters, Ok(warriors(0..200)));
    backup.roster = warriors(100..201);
    assert_eq!(
        store.compare(&backup).both_rosters,
        Err(TooManyWarriors(201))
    );
    store.import(backup).unwrap();
    assert_eq!(store.contents().roster, warriors(100..201));
}
