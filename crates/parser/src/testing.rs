//! What the parser's tests and its fit need of its insides. They play whole games, so they are in `adventure`.

use engine::View;
use story::{Command, Verb, World};

use crate::knowledge::lexicon;
use crate::reading::sentence::Sentence;
use crate::reading::token::Token;
use crate::{Clause, Parser};

pub use crate::evidence::{Evidence, Tally, WEIGHED, Weights};
pub use crate::knowledge::english::is_word;
pub use crate::knowledge::sorts::Sort;

/// Every phrase that the parser knows in `world`, but for its secrets.
pub fn vocabulary(world: &World) -> impl Iterator<Item = &str> {
    lexicon::entries(world).map(|(text, _)| text)
}

/// Whether `word` names anything in `world`, or is one word of a name.
pub fn is_name(word: &str, world: &World) -> bool {
    Token::word(word, world).is_name()
}

/// Whether `word` is a name, a small word, or a verb of the engine's or the story's.
pub fn is_taught(word: &str, world: &World) -> bool {
    let token = Token::word(word, world);
    let mut phrases = world.words().flat_map(|it| &world[it].phrases);
    let is_verb = token.verb.is_some_and(|it| it != Verb::Other) || phrases.any(|it| it == word);
    is_verb || token.is_name() || token.is_small()
}

/// The verb that `clause` opens with, at its longest.
pub fn opening_verb(clause: &Clause, view: View) -> Option<(String, Verb)> {
    let sentence = Sentence::new(clause, None, view);
    let act = sentence.opening().filter(|it| it.at == 0)?;
    Some((act.text.clone(), act.verb))
}

impl Parser {
    pub fn set_weights(&mut self, weights: Weights) {
        self.weights = weights;
    }

    /// The commands of each reading of `clause`, with its evidence.
    pub fn readings(&self, clause: &Clause, view: View) -> Vec<(Vec<Command>, Tally)> {
        let candidates = self.candidates(clause, &self.sentence(clause, view, false));
        let readings = candidates
            .into_iter()
            .map(|it| (it.outcome.commands().to_vec(), it.tally));
        readings.collect()
    }
}
