//! The steps that all advice is built from: going somewhere, making room, fetching.

use crate::forest::command::Command;
use crate::forest::state::State;
use crate::forest::verbs::Verb;
use crate::forest::world::{Direction, Noun, Place, Thing};

/// `command` if the player is at `place`, or else one step nearer to it.
pub fn at(state: &State, place: Place, command: Command) -> Command {
    let safest = steps_towards(state, place).min_by_key(|(_, next)| state.is_dangerous(*next));
    safest.map_or(command, |(direction, _)| Verb::Go.on(direction))
}

fn steps_towards(state: &State, place: Place) -> impl Iterator<Item = (Direction, Place)> {
    let distance = state.place.distance(place);
    let neighbours = state.place.neighbours();
    neighbours.filter(move |(_, next)| next.distance(place) < distance)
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
fn find(state: &State, thing: Thing) -> Option<Place> {
    let lying = state.lying.iter().filter(|lying| lying.thing == thing);
    lying
        .map(|lying| lying.place)
        .min_by_key(|place| state.place.distance(*place))
}

/// A clue to where `thing` lies and the next step towards having it, if it lies anywhere.
pub fn fetch(state: &State, thing: Thing) -> Option<(String, Command)> {
    let place = find(state, thing)?;
    let name = Noun::from(thing).name();
    let clue = format!("You will find the {name} {}.", whereabouts(state, place));
    let take = with_room(state, Verb::Take.on(thing));
    Some((clue, at(state, place, take)))
}

/// "right here", or "at the pond, to the south-east"
pub fn whereabouts(state: &State, place: Place) -> String {
    let mut headings: Vec<&str> = steps_towards(state, place)
        .map(|(direction, _)| Noun::from(direction).name())
        .collect();
    match headings[..] {
        [] => return "right here".to_owned(),
        ["east", "south"] => headings.reverse(),
        _ => {}
    }
    let name = Noun::from(place).name();
    format!("at the {name}, to the {}", headings.join("-"))
}
