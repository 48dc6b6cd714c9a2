//! Puts events into words.

mod holders;
mod marks;
mod messages;
mod reports;
mod senses;

use story::{Command, Cue, Message, Noun, Place, Prose, Text, Verb, World};

use crate::event::Event;
use crate::rules::Transition;
use crate::transcript::{Line, Tone, escaped};
use crate::view::View;
use marks::{Marked, Names};

pub use marks::nouns_in_reach_of_taps;

/// The lines for `events`, which have just led to the state of `view`.
pub fn narrate(events: &[Event], view: View) -> Vec<Line> {
    let (narrator, mut lines) = (Narrator::new(view), Vec::new());
    for line in events.iter().flat_map(|event| narrator.lines_for(*event)) {
        match line.tone {
            Tone::Grid => lines.push(line),
            tone => lines.extend(line.text.lines().map(|text| Line::new(tone, text))),
        }
    }
    lines
}

impl Transition<'_> {
    /// The lines for all that it did, each as things stood at the time.
    pub fn narrate(&self, world: &World) -> Vec<Line> {
        let moments = self.moments.iter().map(|(end, state)| (*end, state));
        let (mut lines, mut start) = (Vec::new(), 0);
        for (end, state) in moments.chain([(self.events.len(), &self.state)]) {
            lines.extend(narrate(&self.events[start..end], View::new(world, state)));
            start = end;
        }
        lines
    }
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
        let line = match event {
            Event::Said(tone, message, about) => self.message(tone, message, about, 0),
            Event::Counted(message, about, number) => {
                self.message(Tone::Story, message, about, number)
            }
            Event::Told(tone, text) => self.text(tone, text),
            Event::Described { place, in_full } => return self.description(place, in_full),
            Event::Examined(noun) => return self.closer_look(noun),
            Event::Contents(holder) => self.contents(holder),
            Event::Choices => return self.choices(),
            Event::Credited => return self.credit(),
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
        Line::new(tone, self.mark(text, false).text)
    }

    fn mark(&self, text: &Text, is_description: bool) -> Marked {
        let (words, taps) = (self.view.filled(&text.words), text.taps.clone());
        self.names.mark(&Text { words, taps }, is_description)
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
        let marked = text.map(|text| self.mark(text, true)).unwrap_or_default();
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

    fn closer_look(&self, noun: Noun) -> Vec<Line> {
        let text = self
            .view
            .world
            .entry(noun)
            .and_then(|it| self.prose(Tone::Story, &it.text));
        let lines = Vec::from_iter(text.into_iter().chain(self.condition_of(noun)));
        match lines.is_empty() {
            true => vec![self.about(Message::Unremarkable, noun)],
            false => lines,
        }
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
            (None, _) if verb == Verb::Wait && world.has_clock() => {
                message(Tone::Story, Message::TimePasses, view)
            }
            (None, _) => Line::new(Tone::Story, verb.entry().idle),
        }
    }
}
