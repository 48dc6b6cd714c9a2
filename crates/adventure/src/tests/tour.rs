//! A tour of everything that there is to read, by real moves from states that the scripts reach.

use std::collections::HashSet;
use std::sync::LazyLock;

use engine::narration::narrate;
use engine::state::{Phase, State};
use engine::transcript::Line;
use story::{Command, Cue, Fact, Noun, Place, Verb};

use super::transcripts::SCRIPTS;
use crate::testing::forest::{apply, place, view, world};

/// Each line that was shown, with a state in which it was shown, once for each view of the world.
pub static SHOWN: LazyLock<Vec<(Line, State)>> = LazyLock::new(|| {
    let mut tour = Tour::default();
    let mut toured = HashSet::new();
    for moment in SCRIPTS.iter().flat_map(|script| script.play()) {
        let state = &moment.state;
        tour.note(moment.transcript.last().unwrap().reply.clone(), state);
        let progress = (state.facts.clone(), state.backpack.clone());
        if state.phase == Phase::Exploring && toured.insert(progress) {
            world().places().for_each(|place| tour.visit(state, place));
        }
    }
    tour.shown
});

#[derive(Default)]
struct Tour {
    shown: Vec<(Line, State)>,
    /// A line's text, and its place.
    seen: HashSet<(String, Place)>,
    /// Each command that has been tried, with where and when.
    tried: HashSet<(Command, Place, Vec<Fact>)>,
}

impl Tour {
    fn note(&mut self, lines: Vec<Line>, state: &State) {
        for line in lines {
            if self.seen.insert((line.text.clone(), state.place)) {
                self.shown.push((line, state.clone()));
            }
        }
    }

    fn play(&mut self, state: &State, command: Command) -> State {
        let step = apply(state, command);
        self.note(narrate(&step.events, view(&step.state)), &step.state);
        step.state
    }

    fn visit(&mut self, start: &State, place: Place) {
        // Arriving, stepping out and coming back shows the brief as well.
        let (out, _) = view(start).exits(place).next().unwrap();
        let route = view(start).route(place, &|_| true).unwrap();
        let mut state = start.clone();
        for way in route
            .into_iter()
            .map(|(way, _)| way)
            .chain([out, out.opposite()])
        {
            state = self.play(&state, Verb::Go.on(way));
        }
        for command in things_to_try(&state) {
            if self.tried.insert((command, place, state.facts.clone())) {
                self.play(&state, command);
            }
        }
    }
}

fn things_to_try(state: &State) -> Vec<Command> {
    let (view, world) = (view(state), world());
    let mut commands = [Verb::Look, Verb::Listen, Verb::Smell]
        .map(Verb::alone)
        .to_vec();
    for noun in view.in_sight() {
        let is_elsewhere = world.is_everywhere(noun) && state.place != place("gorge");
        let Some(entry) = world.entry(noun).filter(|_| !is_elsewhere) else {
            continue;
        };
        commands.push(Verb::Examine.on(noun));
        commands.extend(
            entry
                .voice
                .replies
                .iter()
                .filter_map(|(cues, _)| match cues[0] {
                    Cue::Verb(verb) => Some(verb.on(noun)),
                    _ => None,
                }),
        );
        let topic = |nouns: &[Noun]| nouns.first().copied().unwrap_or(place("glade").into());
        commands.extend(
            entry
                .topics
                .iter()
                .map(|(nouns, _)| Verb::Ask.between(noun, topic(nouns))),
        );
    }
    let ruled = world.triggers.iter().map(|(command, _)| *command);
    commands.extend(ruled.filter(|command| view.rule_for(*command).is_some()));
    commands
}
