//! What the rules report, for narration to put into words.

use story::{Command, Deed, Message, Noun, Place, Text, Verb};

use crate::transcript::Tone;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event<'a> {
    /// One of the engine's messages, with the noun that it is about.
    Said(Tone, Message, Option<Noun>),
    /// The same, for a message with a number in it.
    Counted(Message, Option<Noun>, u8),
    /// The story's own words.
    Told(Tone, &'a Text),
    Described {
        place: Place,
        in_full: bool,
    },
    Examined(Noun),
    /// What is in or on something.
    Contents(Noun),
    /// The choices that are on offer.
    Choices,
    /// The story's title and author.
    Credited,
    /// The player listened to or smelled the surroundings.
    Sensed(Verb),
    /// A character spoke: on a topic, or else in greeting.
    Spoke {
        speaker: Noun,
        topic: Option<Noun>,
    },
    /// The player asked how things stand.
    Reported(Report),
    Earned(&'a Deed),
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
    About,
}
