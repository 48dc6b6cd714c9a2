//! The steps that all advice is built from: going somewhere, making room, fetching.

use crate::forest::command::Command;
use crate::forest::state::State;
use crate::forest::verbs::Verb;
use crate::forest::world::{Noun, Place, Thing};

/// `command` if the player is at `place`, or else one step nearer to it.
pub fn at(state: &State, place: Place, command: Command) -> Command {
    let distance = state.place.distance(place);
    let nearer = state
        .place
        .neighbours()
        .filter(|(_, next)| next.distance(place) < distance);
    match nearer.min_by_key(|(_, next)| state.is_dangerous(*next)) {
        Some((direction, _)) => Verb::Go.on(direction),
        None => command,
    }
}

/// `command`, or first a drop if the backpack is full: never of the sword or the flute, and of
/// food only if there is nothing else.
pub fn with_room(state: &State, command: Command) -> Command {
    let spare = state
        .backpack
        .iter()
        .filter(|thing| !matches!(thing, Thing::Sword | Thing::Flute));
    match spare.min_by_key(|thing| thing.heals()) {
        Some(&thing) if !state.has_room() => Verb::Drop.on(thing),
        _ => command,
    }
}

/// The nearest place where `thing` lies.
pub fn find(state: &State, thing: Thing) -> Option<Place> {
    let lying = state.lying.iter().filter(|lying| lying.thing == thing);
    lying
        .map(|lying| lying.place)
        .min_by_key(|place| state.place.distance(*place))
}

/// A clue to where `thing` lies, and the next step towards having it.
pub fn fetch(state: &State, thing: Thing, place: Place) -> (String, Command) {
    let clue = format!(
        "You need the {}. It lies {}.",
        Noun::from(thing).name(),
        whereabouts(state, place)
    );
    (
        clue,
        at(state, place, with_room(state, Verb::Take.on(thing))),
    )
}

/// "right here", or "at the pond, to the south-east"
pub fn whereabouts(state: &State, place: Place) -> String {
    let distance = state.place.distance(place);
    let nearer = state
        .place
        .neighbours()
        .filter(|(_, next)| next.distance(place) < distance);
    let mut headings: Vec<&str> = nearer
        .map(|(direction, _)| Noun::from(direction).name())
        .collect();
    if headings == ["east", "south"] {
        headings.reverse();
    }
    match distance {
        0 => "right here".to_owned(),
        _ => format!(
            "at the {}, to the {}",
            Noun::from(place).name(),
            headings.join("-")
        ),
    }
}
