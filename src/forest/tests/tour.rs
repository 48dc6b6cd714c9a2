//! A tour of everything that there is to read, by real moves from states that the scripts reach.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::transcripts::SCRIPTS;
use crate::forest::narration::narrate;
use crate::forest::state::{Phase, State};
use crate::forest::transcript::Line;
use crate::forest::world::{MISHAPS, Noun, Place, Speaker, Thing};
use crate::forest::{Command, Verb, hints, rules};

/// Each line that was shown, with a state in which it was shown, once for each view of the world.
pub static SHOWN: LazyLock<Vec<(Line, State)>> = LazyLock::new(|| {
    let mut tour = Tour::default();
    let mut toured = HashSet::new();
    for moment in SCRIPTS.iter().flat_map(|script| script.play()) {
        let state = &moment.state;
        tour.note(moment.transcript.last().unwrap().reply.clone(), state);
        let progress = format!("{:?} {:?}", state.facts, state.backpack);
        if state.phase == Phase::Exploring && toured.insert(progress) {
            Place::ALL
                .iter()
                .for_each(|place| tour.visit(state, *place));
        }
    }
    tour.shown
});

#[derive(Default)]
struct Tour {
    shown: Vec<(Line, State)>,
    /// A line's text, its square, and a bit for each thing in sight.
    seen: HashSet<(String, usize, u32)>,
}

impl Tour {
    fn note(&mut self, lines: Vec<Line>, state: &State) {
        let things = Thing::ALL.iter();
        let view = things.fold(0, |bits, thing| {
            bits << 1 | u32::from(state.can_see((*thing).into()))
        });
        for line in lines {
            if self
                .seen
                .insert((line.text.clone(), state.place.square(), view))
            {
                self.shown.push((line, state.clone()));
            }
        }
    }

    fn play(&mut self, state: &State, command: Command) -> State {
        let (state, events) = rules::apply(state, command);
        self.note(narrate(&events, &state), &state);
        state
    }

    fn visit(&mut self, start: &State, place: Place) {
        // Arriving, stepping out and coming back shows the brief as well.
        let (_, next_door) = place.neighbours().next().unwrap();
        let mut route = start.place.route(place, &|_| true).unwrap();
        route.extend([next_door, place]);
        let mut state = start.clone();
        for next in route {
            let (direction, _) = state
                .place
                .neighbours()
                .find(|(_, to)| *to == next)
                .unwrap();
            state = self.play(&state, Verb::Go.on(direction));
        }
        for command in things_to_try(&state) {
            self.play(&state, command);
        }
        let mut hints = hints::Hints::default();
        for _ in 0..2 {
            self.note(hints.give(&state, Some(place.into())), &state);
        }
    }
}

fn things_to_try(state: &State) -> Vec<Command> {
    let mut commands = [Verb::Look, Verb::Listen, Verb::Smell]
        .map(Verb::alone)
        .to_vec();
    for noun in Noun::all() {
        let is_elsewhere = matches!(noun, Noun::Scenery(None, _)) && state.place != Place::Gorge;
        let Some(entry) = noun
            .entry()
            .filter(|_| !is_elsewhere && state.can_see(noun))
        else {
            continue;
        };
        commands.push(Verb::Examine.on(noun));
        commands.extend(entry.replies.iter().map(|(verb, _)| verb.on(noun)));
        if let Some(speaker) = Speaker::find(noun) {
            let topics = speaker.topics.iter().map(|(nouns, _)| nouns[0]);
            let topics = topics.chain([Place::Glade.into()]);
            commands.extend(topics.map(|topic| Verb::Ask.between(noun, topic)));
            commands.push(Verb::Talk.on(noun));
        }
    }
    for &(thing, target, ..) in MISHAPS {
        if state.carries(thing) && state.can_see(target) {
            commands.extend([Verb::Use, Verb::Give].map(|verb| verb.between(thing, target)));
        }
    }
    commands
}
