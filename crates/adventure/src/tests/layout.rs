//! The map, and what a seed lays out on it (F1, F2, F4).
//!
//! Things lie on seven different squares, never the centre, the bakery, the lair or the den. Places
//! and characters are fixed, so that the prose can give directions, and walking is harmless, so
//! that exploring is never punished. The edges do not wrap, so that a map can be drawn.

use engine::State;
use story::Place;

use crate::testing::forest::*;

/// Which kind of thing each scattered one is: sword, flute, potion or coin.
const KINDS: [usize; 7] = [0, 1, 2, 2, 3, 3, 3];
const CENTRE: [usize; 4] = [5, 6, 9, 10];

/// The squares of the sword, the flute, the potions and the coins.
fn scattered(state: &State) -> Vec<Place> {
    let ids = ["sword", "flute", "potion", "coin"];
    ids.into_iter()
        .flat_map(|id| whereabouts(state, id))
        .collect()
}

#[test]
fn f1_there_are_sixteen_different_places() {
    let mut titles: Vec<_> = world()
        .places()
        .map(|place| &world()[place].title)
        .collect();
    titles.sort();
    titles.dedup();
    assert_eq!(titles.len(), 16);
    for place in world().places() {
        let (cell, square) = (world()[place].cell, place.index() as i32);
        assert_eq!(
            (cell.level, cell.row, cell.column),
            (0, square / 4, square % 4)
        );
    }
    assert_eq!(
        ["lair", "bakery", "den"].map(|id| place(id).index()),
        [3, 12, 15]
    );
}

#[test]
fn f2_f4_every_seed_lays_out_a_legal_forest_and_every_choice_comes_up() {
    let mut starts = [0; 16];
    let mut landings = [[0; 16]; 4];
    for seed in 0..3600 {
        let state = start(seed);
        assert_eq!((state.health, state.coins, state.backpack.len()), (3, 0, 0));
        starts[state.place.index()] += 1;
        let places = scattered(&state);
        assert_eq!(places.len(), 7);
        for (index, place) in places.iter().enumerate() {
            assert!(!places[..index].contains(place), "seed {seed}");
            landings[KINDS[index]][place.index()] += 1;
        }
    }
    for square in 0..16 {
        let is_central = CENTRE.contains(&square);
        let expected = if is_central { 800..1000 } else { 0..1 };
        assert!(expected.contains(&starts[square]), "{starts:?}");
        let is_open = !is_central && ![3, 12, 15].contains(&square);
        let expected = if is_open { 325..475 } else { 0..1 };
        assert!(
            landings
                .iter()
                .zip([1, 1, 2, 3])
                .all(|(counts, copies)| expected.contains(&(counts[square] / copies))),
            "{landings:?}"
        );
    }
}

/// Shared links depend on these. They must never change.
#[test]
fn f4_a_seed_keeps_its_forest() {
    for (seed, first, places) in [
        (
            1,
            "crossroads",
            [
                "slope", "tower", "oak", "orchard", "pines", "meadow", "gorge",
            ],
        ),
        (
            2,
            "stones",
            ["spring", "pond", "oak", "slope", "tower", "gorge", "meadow"],
        ),
        (
            42,
            "bridge",
            [
                "tower", "gorge", "oak", "pines", "slope", "meadow", "orchard",
            ],
        ),
        (
            u64::MAX,
            "crossroads",
            ["gorge", "spring", "meadow", "pond", "oak", "slope", "tower"],
        ),
    ] {
        let state = start(seed);
        // One potion or coin is like another.
        let mut places = places.map(place);
        places[2..4].sort();
        places[4..].sort();
        assert_eq!(
            (state.place, scattered(&state)),
            (place(first), places.to_vec())
        );
    }
}
