//! States that no play could reach, each refused with its cause.
//!
//! Version 1 knew the Forest's puzzles, so more of its states can be told to be impossible.

use super::version_1::old_checkpoint;
use super::*;
use crate::adventure::state::{Offer, Phase, Rest};

type Change = fn(&mut State);

/// Makes each change in turn to the start of forest 42, and stores it with `write`.
#[track_caller]
fn assert_refused(write: fn(&State) -> String, cause: &str, changes: &[Change]) {
    for (index, change) in changes.iter().enumerate() {
        let mut state = start(42);
        change(&mut state);
        assert_eq!(
            restored(&write(&state)).map_err(|error| error.to_string()),
            Err(format!("is damaged (an impossible state: {cause})")),
            "change {index}"
        );
    }
}

#[track_caller]
fn assert_refused_by_both(cause: &str, changes: &[Change]) {
    assert_refused(old_checkpoint, cause, changes);
    assert_refused(stored, cause, changes);
}

fn fight_in_lair(state: &mut State, health: u8) {
    (state.place, state.phase) = (place("lair"), fighting(health));
}

#[test]
fn health() {
    assert_refused_by_both("health is above 3", &[|state| state.health = 4]);
    let cause = "health is 0 only for the dead";
    assert_refused_by_both(cause, &[|state| state.health = 0]);
    assert_refused(old_checkpoint, cause, &[|state| state.phase = Phase::Lost]);
}

#[test]
fn backpack() {
    assert_refused_by_both(
        "the backpack holds more than 6 things",
        &[|state| state.backpack = things(&["bread"; 7])],
    );
}

#[test]
fn fight() {
    let changes: [Change; 4] = [
        |state| state.phase = fighting(3),
        |state| fight_in_lair(state, 0),
        |state| fight_in_lair(state, 4),
        |state| state.phase = Phase::Won,
    ];
    assert_refused(
        old_checkpoint,
        "the fight with the dragon does not add up",
        &changes,
    );
    assert_refused(stored, "the fight does not add up", &changes[..3]);
}

#[test]
fn path() {
    let cause = "the player could not have walked there";
    assert_refused_by_both(
        cause,
        &[
            |state| state.visited.clear(),
            |state| state.visited.push(state.place),
            |state| state.came_from = Some(place("stones")),
        ],
    );
    assert_refused(
        old_checkpoint,
        cause,
        &[
            |state| state.came_from = Some(state.place),
            |state| (state.place, state.visited) = (place("lair"), vec![place("lair")]),
        ],
    );
}

#[test]
fn deeds() {
    let changes: [Change; 4] = [
        |state| state.facts = vec![fact("wolf-warned"); 2],
        |state| state.remember(fact("bell-rung")),
        |state| state.remember(fact("wolf-fed")),
        |state| state.remember(fact("bees-fed")),
    ];
    assert_refused(
        old_checkpoint,
        "its deeds are repeated or out of order",
        &changes,
    );
    assert_refused(stored, "its deeds are repeated", &changes[..1]);
}

#[test]
fn things_and_coins() {
    let changes: [Change; 6] = [
        |state| state.backpack.push(thing("sword")),
        |state| state.backpack.push(thing("potion")),
        |state| state.coins = 1,
        |state| state.coins = u8::MAX,
        |state| state.backpack.push(thing("bread")),
        |state| state.lying.retain(|lying| lying.object != thing("sword")),
    ];
    assert_refused(
        old_checkpoint,
        "a thing or a coin is missing, or there are too many",
        &changes,
    );
    let cause = "something is where it cannot be, or there are too many";
    assert_refused(stored, cause, &changes[..2]);
    assert_refused(
        stored,
        cause,
        &[
            |state| state.lay(unfound("coin", "oak")),
            |state| state.lay(unfound("wolf", "oak")),
            |state| state.backpack.push(thing("owl")),
            |state| {
                state
                    .lying
                    .iter_mut()
                    .for_each(|it| it.rest = Rest::ForGood)
            },
        ],
    );
}

#[test]
fn offers() {
    assert_refused_by_both(
        "nothing here could make that offer",
        &[
            |state| state.offer = Some(Offer::Buy(thing("baker"))),
            |state| state.offer = Some(Offer::Take(thing("sword"))),
        ],
    );
}
