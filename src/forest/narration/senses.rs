//! What `listen` and `smell` notice, here and next door.

use crate::forest::state::State;
use crate::forest::transcript::{Line, Tone};
use crate::forest::verbs::Verb;
use crate::forest::world::{Noun, Place};

/// The places that can be sensed from a neighbouring square: their sound, then their smell.
pub const NEXT_DOOR: [(Place, &str, &str); 3] = [
    (
        Place::Bakery,
        "you hear a baker thumping dough.",
        "comes the smell of fresh bread.",
    ),
    (
        Place::Den,
        "you hear a wolf turning over in her den.",
        "comes a strong whiff of wolf.",
    ),
    (
        Place::Lair,
        "you hear the snores of a dragon.",
        "comes the hot, smoky reek of dragon.",
    ),
];

pub fn surroundings(verb: Verb, state: &State) -> Vec<Line> {
    let listening = verb == Verb::Listen;
    let place = state.place.entry();
    let here = if listening {
        place.sound.given(&state.facts)
    } else {
        place.smell
    };
    let mut lines = vec![Line::new(Tone::Story, here)];
    for (direction, neighbour) in state.place.neighbours() {
        if let Some((_, sound, smell)) = NEXT_DOOR.iter().find(|clue| clue.0 == neighbour) {
            let clue = if listening { sound } else { smell };
            let direction = Noun::from(direction).name();
            lines.push(Line::new(
                Tone::Story,
                format!("From the {direction} {clue}"),
            ));
        }
    }
    lines
}
