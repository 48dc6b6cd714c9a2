//! Turns what the player typed into commands.

use super::command::Command;
use super::state::State;
use super::transcript::{Line, Tone};
use super::verbs::Verb;
use super::world::Noun;

/// What one clause of a line came to.
pub enum Reading {
    /// Carry these out. `shown` asks for them to be echoed first, as "(take sword)".
    Commands { commands: Vec<Command>, shown: bool },
    /// Do nothing, say this, and drop the rest of the line.
    Answer(Line),
}

/// What the parser remembers from one line to the next.
#[derive(Debug, Clone, Default)]
pub struct Parser {
    choices: Vec<Command>,
}

/// Cuts a line into its clauses, or refuses the whole of it.
pub fn split(line: &str) -> Result<Vec<String>, Line> {
    if line.chars().count() > 500 {
        return Err(Line::new(Tone::Refusal, "That line is too long."));
    }
    Ok(line
        .split(',')
        .map(|clause| clause.trim().to_lowercase())
        .collect())
}

/// Whole lines that `typed` could be the start of.
pub fn complete(typed: &str, _state: &State) -> Vec<String> {
    let names = Verb::ALL.iter().map(|verb| verb.name().to_owned());
    names
        .filter(|name| !typed.is_empty() && name.starts_with(typed))
        .collect()
}

impl Parser {
    pub fn read(&mut self, clause: &str, state: &State) -> Reading {
        match read_plain(clause, state) {
            Some(command) => Reading::Commands {
                commands: vec![command],
                shown: false,
            },
            None => Reading::Answer(Line::new(Tone::Refusal, "I do not understand. Try `help`.")),
        }
    }

    /// The commands that would answer the parser's open question, if it has one.
    pub fn choices(&self) -> &[Command] {
        &self.choices
    }
}

fn read_plain(clause: &str, state: &State) -> Option<Command> {
    let noun = |word: &str| {
        let mut nouns = Noun::all();
        nouns.retain(|noun| noun.words().any(|known| known == word));
        nouns
            .iter()
            .find(|noun| state.can_see(**noun))
            .or(nouns.first())
            .copied()
    };
    if let Some(direction @ Noun::Direction(_)) = noun(clause) {
        return Some(Verb::Go.on(direction));
    }
    Verb::ALL.iter().find_map(|verb| {
        let rest = verb
            .words()
            .find_map(|word| clause.strip_prefix(word))?
            .trim();
        if rest.is_empty() {
            return Some(verb.alone());
        }
        Some(
            match rest.split_once(&format!(" {} ", verb.entry().joiner)) {
                Some((object, target)) => verb.between(noun(object)?, noun(target)?),
                None => verb.on(noun(rest)?),
            },
        )
    })
}
