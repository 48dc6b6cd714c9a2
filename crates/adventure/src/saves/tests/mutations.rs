//! No mutated save or link can panic, when it is read or in the play that follows.

use base::dice::Dice;

use super::version_1::old_checkpoint;
use super::*;
use crate::read_link;
use crate::testing::mutation::{dice, mutate_bytes, mutate_json, play_on};
use crate::testing::random_play::random_states;

#[test]
fn a_mutated_state_is_refused_or_plays_on() {
    let states: Vec<State> = (0..12).flat_map(|seed| random_states(seed, 500)).collect();
    let mut played = 0;
    for seed in 0..3000 {
        let dice = &mut dice(seed);
        let original = &states[dice.index(states.len())];
        let write = if seed % 2 == 0 {
            stored
        } else {
            old_checkpoint
        };
        let stored = |state| serde_json::from_str::<Value>(&write(state)).unwrap();
        let (mut mutant, donor) = (stored(original), stored(&states[dice.index(states.len())]));
        for _ in 0..dice.between(1, 3) {
            mutate_json(&mut mutant, &donor, dice);
        }
        if let Ok(state) = restored(&mutant.to_string())
            && state != *original
        {
            played += 1;
            let adventure = resume(state);
            play_on(adventure, seed, 25);
        }
    }
    assert!(played > 300, "only {played} mutants were played");
}

#[test]
fn a_mutated_link_is_refused_or_plays_on() {
    let mut played = 0;
    for seed in 0..400 {
        let query = mutate_bytes("v=1&seed=18446744073709551615&x=%C3%A9", &mut dice(seed));
        if let Ok(Some(forest)) = read_link(&String::from_utf8_lossy(&query)) {
            played += 1;
            play_on(Adventure::new(forest), seed, 5);
        }
    }
    assert!((50..350).contains(&played), "{played} were played");
}
