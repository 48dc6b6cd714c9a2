//! What the player means to do, however it was typed or tapped.

use super::{Noun, Verb, Word, World};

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

    pub fn verb_name(self, world: &World) -> &str {
        self.word.map_or(self.verb.name(), |word| &world[word].name)
    }

    /// The word between its two nouns.
    pub fn joiner(self, world: &World) -> &str {
        match self.word.map(|word| world[word].joiner) {
            Some(Some(joiner)) => joiner,
            _ => self.verb.entry().joiner,
        }
    }

    /// The plain form, which the parser reads back as the same command.
    pub fn text(self, world: &World) -> String {
        if let (Verb::Go, Some(Noun::Direction(direction))) = (self.verb, self.object) {
            return direction.name().to_owned();
        }
        let mut words = vec![self.verb_name(world)];
        words.extend(self.object.map(|object| world.name(object)));
        if let Some(target) = self.target {
            words.extend([self.joiner(world), world.name(target)]);
        }
        words.join(" ")
    }
}
