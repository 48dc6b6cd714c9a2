//! Puts events into words.

mod marks;
mod messages;
mod reports;
mod senses;

use story::{Command, Cue, Message, Noun, Place, Prose, Text, Verb};

use crate::event::Event;
use crate::transcript::{Line, Tone, escaped};
use crate::view::View;
use marks::Names;

pub use marks::nouns_in_reach_of_taps;

/// The lines for `events`, which have just led to the state of `view`.
pub fn narrate(events: &[Event], view: View) -> Vec<Line> {
    let narrator = Narrator::new(view);
    let lines = events.iter().flat_map(|event| narrator.lines_for(*event));
    lines.filter(|line| !line.text.is_empty()).collect()
}

/// One of the engine's messages, in the story's words if it has its own.
pub fn message(tone: Tone, message: Message, view: View) -> Line {
    Narrator::new(view).message(tone, message, None, 0)
}

/// The version of the story's `prose` that is true now, with its names made tappable.
pub fn prose(tone: Tone, prose: &Prose, view: View) -> Option<Line> {
    Narrator::new(view).prose(tone, prose)
}

/// What `speaker` says about something that they know nothing of.
pub fn shrug(speaker: Noun, view: View) -> Line {
    Narrator::new(view).shrug(speaker)
}

struct Narrator<'a> {
    view: View<'a>,
    names: Names<'a>,
}

impl<'a> Narrator<'a> {
    fn new(view: View<'a>) -> Self {
        let names = Names::in_sight(view);
        Narrator { view, names }
    }

    fn lines_for(&self, event: Event) -> Vec<Line> {
        let view = self.view;
        let line = match event {
            Event::Said(tone, message, about) => self.message(tone, message, about, 0),
            Event::Counted(message, about, number) => {
                self.message(Tone::Story, message, about, number)
            }
            Event::Told(tone, text) => self.text(tone, text),
            Event::Described { place, in_full } => return self.description(place, in_full),
            Event::Examined(noun) => (view.world.entry(noun))
                .and_then(|entry| self.prose(Tone::Story, &entry.text))
                .unwrap_or_else(|| self.about(Message::Unremarkable, noun)),
            Event::Sensed(verb) => return self.surroundings(verb),
            Event::Spoke { speaker, topic } => {
                return self.speech(speaker, topic).into_iter().collect();
            }
            Event::Reported(report) => return self.report(report),
            Event::Earned(deed) => {
                let points = reports::points(deed.points);
                Line::new(
                    Tone::Good,
                    format!("Deed: {}. +{points}.", escaped(&deed.title)),
                )
            }
            Event::Epilogue => return self.epilogue(),
            Event::Fruitless(command) => self.fruitless(command),
        };
        vec![line]
    }

    fn text(&self, tone: Tone, text: &Text) -> Line {
        Line::new(tone, self.names.mark(text, false).text)
    }

    fn prose(&self, tone: Tone, prose: &Prose) -> Option<Line> {
        self.view.choose(prose).map(|text| self.text(tone, text))
    }

    fn about(&self, message: Message, noun: Noun) -> Line {
        self.message(Tone::Story, message, Some(noun), 0)
    }

    /// The title, the text, and then any person or prize that the text does not name.
    fn description(&self, place: Place, in_full: bool) -> Vec<Line> {
        let (view, entry) = (self.view, &self.view.world[place]);
        let mut lines = vec![Line::new(Tone::Title, escaped(&entry.title))];
        if view.is_dark(place) {
            lines.push(self.message(Tone::Story, Message::Dark, None, 0));
            return lines;
        }
        let brief = view.choose(&entry.brief).filter(|_| !in_full);
        let text = brief.or(view.choose(&entry.text));
        let marked = text
            .map(|text| self.names.mark(text, true))
            .unwrap_or_default();
        let stands_out = |noun: &Noun| match *noun {
            Noun::Thing(thing) => view.is_out_of_reach(thing),
            _ => view.world.is_alive(*noun),
        };
        let here = view.in_sight().into_iter().filter(|_| place == view.place);
        let unnamed = here.filter(|noun| stands_out(noun) && !marked.nouns.contains(noun));
        lines.push(Line::new(Tone::Story, marked.text.clone()));
        lines.extend(unnamed.map(|noun| self.about(Message::IsHere, noun)));
        lines
    }

    /// The answer about `topic` itself, or else about the place where it stays.
    fn speech(&self, speaker: Noun, topic: Option<Noun>) -> Option<Line> {
        let world = self.view.world;
        let Some(topic) = topic else {
            let greeting = world.reply(speaker, Verb::Talk);
            let greeting = greeting.and_then(|prose| self.prose(Tone::Story, prose));
            // A seller goes on to make an offer, and needs no greeting.
            return greeting.or_else(|| {
                world
                    .sold_by(speaker)
                    .is_none()
                    .then(|| self.shrug(speaker))
            });
        };
        let topics = &world.entry(speaker)?.topics;
        let about = |noun: Noun| topics.iter().find(|(nouns, _)| nouns.contains(&noun));
        let found = about(topic).or_else(|| about(world.usual_place(topic)?.into()));
        let answer = found.and_then(|(_, answer)| self.prose(Tone::Story, answer));
        Some(answer.unwrap_or_else(|| self.shrug(speaker)))
    }

    fn shrug(&self, speaker: Noun) -> Line {
        let mut topics = self
            .view
            .world
            .entry(speaker)
            .into_iter()
            .flat_map(|it| &it.topics);
        let shrug = topics.find(|(nouns, _)| nouns.is_empty());
        let shrug = shrug.and_then(|(_, answer)| self.prose(Tone::Story, answer));
        shrug.unwrap_or_else(|| self.about(Message::Silent, speaker))
    }

    /// The most particular answer there is: the noun's, the place's, the story's or the verb's.
    fn fruitless(&self, command: Command) -> Line {
        let (view, world, verb) = (self.view, self.view.world, command.verb);
        let cue = match command.word {
            Some(word) if verb == Verb::Other => Cue::Word(word),
            _ => Cue::Verb(verb),
        };
        let own = |noun: Noun| world.entry(noun)?.voice.reply(cue);
        let of_place = || world[view.place].voice.reply(cue);
        let particular = match (command.object, command.target) {
            (Some(Noun::Thing(_)), Some(_)) if verb != Verb::Throw => None,
            (Some(Noun::Place(_)), _) => of_place(),
            (Some(noun), _) => own(noun),
            // These are about whatever is here to swim in, climb, dig or wake.
            (None, _) if matches!(verb, Verb::Swim | Verb::Climb | Verb::Dig | Verb::Wake) => {
                of_place().or_else(|| view.in_sight().into_iter().find_map(own))
            }
            (None, _) => of_place(),
        };
        let reply = particular.or(world.voice.reply(cue));
        match (
            reply.and_then(|prose| self.prose(Tone::Story, prose)),
            command.object,
        ) {
            (Some(line), _) => line,
            (None, Some(being)) if verb == Verb::Talk && world.is_alive(being) => self.shrug(being),
            (None, _) => Line::new(Tone::Story, verb.entry().idle),
        }
    }
}
