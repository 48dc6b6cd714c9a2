//! States that no play could reach, each refused with its cause.

use crate::forest::state::{Offer, Phase, State};
use crate::forest::world::{Fact, Place, Thing};
use crate::save::formats::checkpoint;

/// Makes each change in turn to the start of forest 42.
#[track_caller]
fn assert_refused(cause: &str, changes: &[fn(&mut State)]) {
    for (index, change) in changes.iter().enumerate() {
        let mut state = State::new(42);
        change(&mut state);
        let read = checkpoint::read(&checkpoint::write(&state));
        assert_eq!(
            read.map_err(|error| error.to_string()),
            Err(format!("is damaged (an impossible state: {cause})")),
            "change {index}"
        );
    }
}

fn fight_in_lair(state: &mut State, dragon_health: u8) {
    state.place = Place::Lair;
    state.phase = Phase::Fighting { dragon_health };
}

#[test]
fn health() {
    assert_refused("health is above 3", &[|state| state.health = 4]);
    assert_refused(
        "health is 0 only for the dead",
        &[|state| state.health = 0, |state| state.phase = Phase::Dead],
    );
}

#[test]
fn backpack() {
    assert_refused(
        "the backpack holds more than 6 things",
        &[|state| state.backpack = vec![Thing::Bread; 7]],
    );
}

#[test]
fn fight() {
    assert_refused(
        "the fight with the dragon does not add up",
        &[
            |state| state.phase = Phase::Fighting { dragon_health: 3 },
            |state| state.phase = Phase::Won,
            |state| fight_in_lair(state, 0),
            |state| fight_in_lair(state, 4),
        ],
    );
}

#[test]
fn path() {
    assert_refused(
        "the player could not have walked there",
        &[
            |state| state.visited.clear(),
            |state| state.visited.push(state.place),
            |state| state.came_from = Some(state.place),
            |state| state.came_from = state.place.neighbours().next().map(|(_, next)| next),
            |state| (state.place, state.visited) = (Place::Lair, vec![Place::Lair]),
        ],
    );
}

#[test]
fn deeds() {
    assert_refused(
        "its deeds are repeated or out of order",
        &[
            |state| state.facts = vec![Fact::WolfWarned; 2],
            |state| state.facts = vec![Fact::BellRung],
            |state| state.facts = vec![Fact::WolfFed],
            |state| state.facts = vec![Fact::BeesFed],
        ],
    );
}

#[test]
fn things() {
    assert_refused(
        "a thing or a coin is missing, or there are too many",
        &[
            |state| state.coins = 1,
            |state| state.coins = u8::MAX,
            |state| state.backpack.push(Thing::Sword),
            |state| state.backpack.push(Thing::Potion),
            |state| state.backpack.push(Thing::Bread),
            |state| state.lying.retain(|lying| lying.thing != Thing::Sword),
        ],
    );
}

#[test]
fn offers() {
    assert_refused(
        "nothing here could make that offer",
        &[
            |state| state.offer = Some(Offer::BuyBread),
            |state| state.offer = Some(Offer::Take(Thing::Sword)),
        ],
    );
}
