//! The author's text, and which version of it is told when.

use crate::{Condition, Direction, Message, Verb, Word};

/// Exactly as it was written, with a line end between its paragraphs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Text {
    pub words: String,
    /// Phrases in it that are commands, which a tap types.
    pub taps: Vec<String>,
}

/// A text and its later versions. The last one whose condition holds is told, and it may have none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<(Condition, Text)>);

impl Prose {
    /// A text that never changes.
    pub fn plain(words: String) -> Self {
        let taps = Vec::new();
        Prose(vec![(Vec::new(), Text { words, taps })])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its words before anything has happened.
    pub fn first(&self) -> Option<&str> {
        self.0.first().map(|(_, text)| text.words.as_str())
    }
}

/// What a `reply:` answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Verb(Verb),
    Word(Word),
    /// A step that cannot be taken.
    Way(Direction),
}

/// What the story, a place or an object says in place of the engine's own words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Voice {
    pub replies: Vec<(Vec<Cue>, Prose)>,
    pub messages: Vec<(Message, Prose)>,
}

impl Voice {
    pub fn reply(&self, cue: Cue) -> Option<&Prose> {
        let found = self.replies.iter().find(|(cues, _)| cues.contains(&cue));
        found.map(|(_, prose)| prose)
    }

    pub fn message(&self, message: Message) -> Option<&Prose> {
        let found = self.messages.iter().find(|(other, _)| *other == message);
        found.map(|(_, prose)| prose)
    }
}
