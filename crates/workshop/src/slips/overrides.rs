//! Rules that take the place of picking a thing up, or of walking, and then do not do it.

use base::text::excerpt;
use story::{Command, Effect, Noun, Object, Rule, Verb, World};

use super::misread::can_repeat;
use crate::note::Note;

pub struct Override {
    pub line: usize,
    pub command: String,
    /// "never gives the key"
    pub lack: String,
    /// What cannot be picked up, if it is about a thing.
    pub thing: Option<Object>,
    /// A rule that refuses, or only says "not yet", is likely to be meant.
    pub looks_unmeant: bool,
}

impl Override {
    pub fn note(&self, world: &World) -> Note {
        let mend = match self.thing {
            Some(thing) => format!("“get: {}”", excerpt(&world[thing].name)),
            None => "a “move:” line".to_owned(),
        };
        let advice = match self.looks_unmeant {
            true => "If it is meant to stop the player, write “refuse:” for “say:”.",
            false => "Or give it an “if:” that stops holding.",
        };
        let (command, lack) = (&self.command, &self.lack);
        Note {
            line: self.line,
            words: format!(
                "This rule takes the place of “{command}”, so it {lack}. Add {mend}. {advice}"
            ),
        }
    }
}

pub fn overrides(world: &World) -> Vec<Override> {
    let rules = world
        .rules()
        .map(|it| &world[it])
        .filter(|it| !it.is_supplied);
    let commands = rules.flat_map(|rule| rule.commands().iter().map(move |it| (rule, *it)));
    commands
        .filter_map(|(rule, command)| override_by(rule, command, world))
        .collect()
}

fn override_by(rule: &Rule, command: Command, world: &World) -> Option<Override> {
    let effects = || world.rules().flat_map(|it| &world[it].effects);
    let (thing, lack) = match (command.verb, command.object?) {
        (Verb::Take, noun @ Noun::Thing(thing))
            if effects().all(|it| *it != Effect::Get(thing)) =>
        {
            (
                Some(thing),
                format!("never gives {}", excerpt(&world.the(noun))),
            )
        }
        (Verb::Go, Noun::Direction(way)) => {
            let mut exits = world.places().flat_map(|it| &world[it].exits);
            exits.find(|it| it.direction == way)?;
            (None, "never moves the player".to_owned())
        }
        _ => return None,
    };
    let does = |is_it: fn(&Effect) -> bool| rule.effects.iter().any(is_it);
    let is_a_bar = does(|it| matches!(it, Effect::Refuse(_) | Effect::Warn(_) | Effect::Hurt(_)));
    let is_a_hindrance = rule.is_only_text() && !rule.condition.is_empty();
    (rule.means().is_none() && can_repeat(rule, world)).then(|| Override {
        line: rule.line,
        command: excerpt(&command.text(world)),
        lack,
        thing,
        looks_unmeant: !is_a_bar && !is_a_hindrance,
    })
}
