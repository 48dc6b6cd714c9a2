//! The map, and what a seed lays out on it (F1, F2, F4).

use crate::forest::State;
use crate::forest::world::Place::{self, *};
use crate::forest::world::Thing;

const CENTRE: [usize; 4] = [5, 6, 9, 10];

/// The squares of the sword, the flute, the potions and the coins.
fn scattered(state: &State) -> Vec<Place> {
    let things = [Thing::Sword, Thing::Flute, Thing::Potion].into_iter();
    let lying =
        things.flat_map(|thing| state.lying.iter().filter(move |lying| lying.thing == thing));
    let places = lying.map(|lying| lying.place);
    places.chain(state.loose_coins.iter().copied()).collect()
}

#[test]
fn f1_there_are_sixteen_different_places() {
    let mut titles: Vec<_> = Place::ALL.iter().map(|place| place.entry().title).collect();
    titles.sort();
    titles.dedup();
    assert_eq!(titles.len(), 16);
    assert_eq!([Lair, Bakery, Den].map(Place::square), [3, 12, 15]);
}

#[test]
fn f2_f4_every_seed_lays_out_a_legal_forest_and_every_choice_comes_up() {
    let mut starts = [0; 16];
    let mut landings = [[0; 16]; 7];
    for seed in 0..3600 {
        let state = State::new(seed);
        assert_eq!((state.health, state.coins, state.backpack.len()), (3, 0, 0));
        starts[state.place.square()] += 1;
        let places = scattered(&state);
        assert_eq!(places.len(), 7);
        for (index, place) in places.iter().enumerate() {
            assert!(!places[..index].contains(place), "seed {seed}");
            landings[index][place.square()] += 1;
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
                .all(|counts| expected.contains(&counts[square])),
            "{landings:?}"
        );
    }
}

/// Shared links depend on these. They must never change.
#[test]
fn f4_a_seed_keeps_its_forest() {
    for (seed, start, places) in [
        (
            1,
            Crossroads,
            [Slope, Tower, Oak, Orchard, Pines, Meadow, Gorge],
        ),
        (2, Stones, [Spring, Pond, Oak, Slope, Tower, Gorge, Meadow]),
        (
            42,
            Bridge,
            [Tower, Gorge, Oak, Pines, Slope, Meadow, Orchard],
        ),
        (
            u64::MAX,
            Crossroads,
            [Gorge, Spring, Meadow, Pond, Oak, Slope, Tower],
        ),
    ] {
        let state = State::new(seed);
        assert_eq!((state.place, scattered(&state)), (start, places.to_vec()));
    }
}
