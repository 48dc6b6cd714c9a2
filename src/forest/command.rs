//! What the player means to do, however it was typed or tapped.

use std::fmt;

use super::verbs::Verb;
use super::world::Noun;

/// A verb with up to two nouns, in the order of its plain form: "give *object* to *target*".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Command {
    pub verb: Verb,
    pub object: Option<Noun>,
    pub target: Option<Noun>,
}

impl Verb {
    pub const fn alone(self) -> Command {
        Command {
            verb: self,
            object: None,
            target: None,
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

/// The plain form, which the parser reads back as the same command.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let (Verb::Go, Some(direction @ Noun::Direction(_))) = (self.verb, self.object) {
            return out.write_str(direction.name());
        }
        out.write_str(self.verb.name())?;
        if let Some(object) = self.object {
            write!(out, " {}", object.name())?;
        }
        if let Some(target) = self.target {
            write!(out, " {} {}", self.verb.entry().joiner, target.name())?;
        }
        Ok(())
    }
}
