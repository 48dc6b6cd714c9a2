//! What the rules report, for narration to put into words.

use super::command::Command;
use super::messages::Message;
use super::transcript::Tone;
use super::verbs::Verb;
use super::world::{Deed, Noun, Place, Thing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Plain(Message),
    /// A message whose `{}` is this noun.
    About(Message, Noun),
    /// A message whose `{}` is this number.
    Count(Message, u8),
    Described {
        place: Place,
        in_full: bool,
    },
    /// This thing lies on the ground here.
    Noticed(Thing),
    Examined(Noun),
    /// The player listened to or smelled the surroundings.
    Sensed(Verb),
    /// A character spoke: on a topic, or else in greeting.
    Spoke {
        speaker: Noun,
        topic: Option<Noun>,
    },
    /// The player asked how things stand.
    Reported(Report),
    Earned(Deed),
    /// The story's end, after a win.
    Epilogue,
    /// A harmless command that changed nothing.
    Fruitless(Command),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Inventory,
    Score,
    Exits,
    Map,
    Help,
}

impl Event {
    /// Whether this is a failure or a danger, at which a chain of commands stops.
    pub fn interrupts(self) -> bool {
        match self {
            Event::Plain(message) | Event::About(message, _) | Event::Count(message, _) => {
                matches!(message.tone(), Tone::Refusal | Tone::Danger)
            }
            Event::Fruitless(command) => command.object.is_some(),
            _ => false,
        }
    }
}
