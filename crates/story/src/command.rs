//! What the player means to do, however it was typed or tapped.

use crate::{Noun, Verb, Word};

/// A verb with up to two nouns, in the order of its plain form: "give *object* to *target*".
///
/// The fields are in the order that sorts the commands about one noun together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Command {
    pub object: Option<Noun>,
    pub target: Option<Noun>,
    pub verb: Verb,
    /// The story's own word for it. `verb` is then what it comes to where no rule applies.
    pub word: Option<Word>,
}

impl Verb {
    pub const fn alone(self) -> Command {
        Command {
            object: None,
            target: None,
            verb: self,
            word: None,
        }
    }

    pub fn on(self, object: impl Into<Noun>) -> Command {
        Command {
            object: Some(object.into()),
            ..self.alone()
        }
    }

    pub fn between(self, object: impl Into<Noun>, target: impl Into<Noun>) -> Command {
        Command {
            target: Some(target.into()),
            ..self.on(object)
        }
    }
}

impl Command {
    pub fn nouns(self) -> impl Iterator<Item = Noun> {
        self.object.into_iter().chain(self.target)
    }
}
