//! Puts events into words.

mod reports;
mod senses;

use super::command::Command;
use super::event::Event;
use super::messages::Message;
use super::state::State;
use super::transcript::{Line, Tone};
use super::verbs::Verb;
use super::world::{Noun, Speaker, mishap};

#[cfg(test)]
pub use senses::NEXT_DOOR;

/// The lines for `events`, which have just led to `state`.
pub fn narrate(events: &[Event], state: &State) -> Vec<Line> {
    events
        .iter()
        .flat_map(|event| lines_for(*event, state))
        .collect()
}

fn lines_for(event: Event, state: &State) -> Vec<Line> {
    let story = |text: &str| vec![Line::new(Tone::Story, text)];
    match event {
        Event::Plain(message) => filled(message, ""),
        Event::About(message, noun) => filled(message, noun.name()),
        Event::Count(message, count) => filled(message, &count.to_string()),
        Event::Described { place, in_full } => {
            let place = place.entry();
            let prose = if in_full {
                &place.description
            } else {
                &place.brief
            };
            vec![
                Line::new(Tone::Title, place.title),
                Line::new(Tone::Story, prose.given(&state.facts)),
            ]
        }
        Event::Noticed(thing) => {
            let (article, noun) = thing.entry().label.rsplit_once(' ').unwrap_or_default();
            filled(Message::LiesHere, &format!("{article} [{noun}]"))
        }
        Event::Examined(noun) => story(
            noun.entry()
                .map_or("", |entry| entry.look.given(&state.facts)),
        ),
        Event::Sensed(verb) => senses::surroundings(verb, state),
        Event::Spoke { speaker, topic } => story(speech(speaker, topic, state).unwrap_or_default()),
        Event::Reported(report) => reports::report(report, state),
        Event::Earned(deed) => {
            let deed = deed.entry();
            vec![Line::new(
                Tone::Good,
                format!("Deed: {}. +{} points.", deed.title, deed.points),
            )]
        }
        Event::Epilogue => reports::epilogue(state),
        Event::Fruitless(command) => story(fruitless(command, state)),
    }
}

fn filled(message: Message, blank: &str) -> Vec<Line> {
    vec![Line::new(
        message.tone(),
        message.text().replace("{}", blank),
    )]
}

fn speech(speaker: Noun, topic: Option<Noun>, state: &State) -> Option<&'static str> {
    let speaker = Speaker::find(speaker)?;
    Some(match topic {
        Some(topic) => speaker.answer(topic, &state.facts),
        None => speaker.greeting.given(&state.facts),
    })
}

/// The most particular answer there is: for this pair of nouns, for this noun, or for the verb.
fn fruitless(command: Command, state: &State) -> &'static str {
    let Command {
        verb,
        object,
        target,
    } = command;
    let particular = match (object, target) {
        (Some(Noun::Thing(thing)), Some(target)) if verb != Verb::Throw => {
            mishap(thing, target, &state.facts)
        }
        (Some(noun), _) => noun.reply_to(verb),
        // These are about whatever is here to swim in, climb, dig or wake.
        (None, _) if matches!(verb, Verb::Swim | Verb::Climb | Verb::Dig | Verb::Wake) => {
            let mut in_sight = Noun::all().into_iter().filter(|noun| state.can_see(*noun));
            in_sight.find_map(|noun| noun.reply_to(verb))
        }
        (None, _) => None,
    };
    particular.unwrap_or(verb.entry().idle)
}
