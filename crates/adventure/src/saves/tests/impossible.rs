//! States that no play could reach, each refused with its cause.

use engine::state::{Offer, Rest};

use super::version_1::old_checkpoint;
use super::*;

type Change = fn(&mut State);

/// Makes each change in turn to the start of forest 42, and stores it with `write`.
#[track_caller]
fn assert_refused(write: fn(&State) -> String, cause: &str, changes: &[Change]) {
    for (index, change) in changes.iter().enumerate() {
        let mut state = start(42);
        change(&mut state);
        assert_eq!(
            restored(&write(&state)),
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
    assert_refused_by_both(
        "the fight does not add up",
        &[
            |state| state.phase = fighting(3),
            |state| fight_in_lair(state, 0),
            |state| fight_in_lair(state, 4),
        ],
    );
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
}

#[test]
fn deeds() {
    assert_refused_by_both(
        "its deeds are repeated",
        &[|state| state.facts = vec![fact("wolf-warned"); 2]],
    );
}

#[test]
fn things_and_coins() {
    let cause = "something is where it cannot be, or there are too many";
    assert_refused_by_both(
        cause,
        &[
            |state| state.backpack.push(thing("sword")),
            |state| state.backpack.push(thing("potion")),
        ],
    );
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
