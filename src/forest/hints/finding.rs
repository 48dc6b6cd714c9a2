//! "Where is the baker?" The answer comes from what the player has seen, so it spoils nothing.

use super::errands::whereabouts;
use crate::forest::state::State;
use crate::forest::transcript::{Line, Tone};
use crate::forest::verbs::Verb;
use crate::forest::world::{Feature, Noun, Thing};

pub fn find(state: &State, sought: Noun) -> Line {
    let seen_at = state.last_seen(sought).or(match sought {
        Noun::Thing(Thing::Bread) => state.last_seen(Feature::Baker.into()),
        _ => None,
    });
    let text = match (sought, seen_at) {
        (Noun::Thing(thing), _) if state.carries(thing) => "That is in your backpack.".to_owned(),
        _ if state.can_see(sought) => "That is right here.".to_owned(),
        (_, Some(place)) => format!(
            "That is {}. `{}` takes you there.",
            whereabouts(state, place),
            Verb::Go.on(place)
        ),
        (_, None) => "You have not seen that anywhere. `listen` and `smell` tell you what is \
            next door, and `hint` leads the way."
            .to_owned(),
    };
    Line::new(Tone::Note, text)
}
