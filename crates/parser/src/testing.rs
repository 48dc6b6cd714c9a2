//! What the parser's tests and its fit need of its insides. They play whole games, so they are in `adventure`.

use engine::View;
use story::{Command, Verb, World};

use crate::knowledge::lexicon::{self, Kind};
use crate::reading::clause::Words;
use crate::reading::mood::Sentence;
use crate::reading::words::Word;
use crate::{Clause, Parser, ranking};

pub use crate::knowledge::english::is_word;
pub use crate::knowledge::small_words::Link;
pub use crate::ranking::evidence::{Evidence, Weights};

/// Every phrase that the parser knows in `world`.
pub fn vocabulary(world: &World) -> impl Iterator<Item = &str> {
    lexicon::entries(world).map(|entry| entry.text)
}

/// Whether `word` names anything in `world`, or is one word of a name.
pub fn is_name(word: &str, world: &World) -> bool {
    senses(word, world).any(|kind| kind.noun().is_some())
}

/// Whether `word` is a name, a small word, or a verb of the engine's or the story's.
pub fn is_taught(word: &str, world: &World) -> bool {
    let is_storys = world
        .words()
        .any(|it| world[it].phrases.iter().any(|it| it == word));
    is_storys
        || senses(word, world).any(|kind| {
            !matches!(
                kind,
                Kind::Verb(Verb::Other) | Kind::Class(_) | Kind::Everyday
            )
        })
}

fn senses(word: &str, world: &World) -> impl Iterator<Item = Kind> + use<> {
    let clause = Clause::new(vec![Word::new(word, world)], world);
    clause.senses.into_iter().map(|sense| sense.kind)
}

/// The phrase that `clause` opens with, if that is a verb.
pub fn opening_verb(clause: &Clause, view: View) -> Option<(String, Verb)> {
    let first = *clause.tokens(Words::default(), view).first()?;
    Some((first.text.to_owned(), first.verb()?))
}

/// One reading of a clause, as the ranking sees it.
pub struct Ranked {
    pub commands: Vec<Command>,
    pub evidence: Vec<Evidence>,
    pub changes_something: bool,
    /// Whether a veto keeps it from being more than offered.
    pub is_doubted: bool,
}

impl Parser {
    pub fn set_weights(&mut self, weights: Weights) {
        self.weights = weights;
    }

    pub fn candidates(&self, clause: &Clause, view: View) -> Vec<Ranked> {
        let candidates =
            ranking::candidates(&Sentence::new(clause, view), &self.context(view, false));
        let ranked = candidates.into_iter().map(|it| Ranked {
            commands: it.outcome.commands().to_vec(),
            changes_something: it.changes_something(),
            is_doubted: it.doubt.is_some(),
            evidence: it.evidence,
        });
        ranked.collect()
    }
}
