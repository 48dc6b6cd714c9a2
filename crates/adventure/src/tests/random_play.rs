//! Random play is worth testing with only if it gets everywhere.

use engine::state::{Phase, State};

use crate::testing::forest::*;
use crate::testing::random_play::{random_play, random_states};

#[test]
fn random_play_reaches_every_phase_and_fact() {
    let states: Vec<State> = (0..40).flat_map(|seed| random_states(seed, 600)).collect();
    for phase in [fighting(1), Phase::Won, Phase::Lost] {
        assert!(states.iter().any(|state| state.phase == phase), "{phase:?}");
    }
    for fact in world().facts() {
        assert!(
            states.iter().any(|state| state.has(fact)),
            "{}",
            world()[fact]
        );
    }
    assert!(states.iter().any(|state| !view(state).has_room()));
    assert_eq!(states[0], start(0));
}

#[test]
fn random_play_keeps_every_turn() {
    assert_eq!(random_play(1, 300).transcript.turns().count(), 301);
}
