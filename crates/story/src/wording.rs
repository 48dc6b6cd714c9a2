//! A command in the words of its story.

use crate::{Command, Noun, Verb, World};

impl Command {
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
