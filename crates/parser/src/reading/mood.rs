//! How far a clause is an order, and whom it is said to.

use engine::View;
use story::{Noun, Verb};

use super::acts::{Act, acts};
use super::clause::{Clause, Token, Words};
use super::spelling::Spelling;
use crate::knowledge::is_among;
use crate::knowledge::kin::Manner;
use crate::knowledge::lexicon::Kind;
use crate::knowledge::small_words::{Link, Small};

/// Where a clause shows signs of several moods, the last of them holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Order,
    /// "can I take it", "take it?"
    Request,
    /// It may only be telling of an action: "I went north yesterday".
    Unsure,
    Question,
    HowTo,
    Negative,
}

/// What is true of a clause whichever word is its verb.
pub struct Sentence<'a> {
    pub clause: &'a Clause,
    pub tokens: Vec<Token<'a>>,
    pub acts: Vec<Act>,
    pub mood: Mood,
    /// Whoever it is said to: "*baker*, eat the bread", "tell *the wolf* to sit".
    pub addressee: Option<Noun>,
    /// The words that only say so.
    pub address: Words,
    /// Where reasons and afterthoughts begin: "eat the bun *because I am hurt*".
    pub end: usize,
}

impl<'a> Sentence<'a> {
    pub fn new(clause: &'a Clause, view: View) -> Self {
        let mut tokens = clause.tokens(Words::default(), view);
        let (being, count) = address(clause, &tokens, view).unzip();
        let address =
            (tokens.drain(..count.unwrap_or(0))).fold(Words::default(), |all, it| all | it.words);
        let mut sentence = Sentence {
            acts: acts(clause, &tokens),
            addressee: being.or(clause.addressee),
            mood: Mood::Order,
            end: usize::MAX,
            clause,
            tokens,
            address,
        };
        sentence.end = sentence.end_of_command();
        sentence
            .acts
            .retain(|it| it.words.start() < sentence.end || it.secret.is_some());
        sentence.mood = sentence.mood();
        sentence
    }

    /// The first verb that is no guess and is more than an "OK".
    pub fn opening(&self) -> Option<&Act> {
        let is_verb = |act: &Act| {
            (self.tokens.iter()).any(|it| {
                it.words.start() == act.words.start()
                    && !it
                        .kind
                        .is_some_and(|kind| kind.is_small() || kind.noun().is_some())
            })
        };
        let is_sure =
            |it: &&Act| it.spelling <= Spelling::Inflected && !it.is_cut_short && is_verb(it);
        let mut acts = self.acts.iter().filter(is_sure);
        acts.clone().find(|it| it.verb != Verb::Yes).or(acts.next())
    }

    pub fn has(&self, small: Small) -> bool {
        self.tokens.iter().any(|token| token.is(small))
    }

    fn end_of_command(&self) -> usize {
        let Some(verb) = self.opening() else {
            return usize::MAX;
        };
        let is_speech = matches!(verb.verb, Verb::Ask | Verb::Talk);
        let mut is_complete = verb.verb == Verb::Flee;
        for (index, token) in self
            .tokens
            .iter()
            .enumerate()
            .filter(|it| it.1.words.start() > verb.words.start())
        {
            let is_afterthought = is_among(
                token.text,
                "not, dont, do not, cant, instead of, rather than, where, which, so, before, that, like, its, they",
            ) && !is_speech
                && index + 1 < self.tokens.len();
            let is_determiner = is_among(token.text, "that, its")
                && self
                    .tokens
                    .get(index + 1)
                    .is_none_or(|it| it.verb().is_none() && !it.is_filler());
            if token.is(Small::Because) || (is_afterthought && is_complete && !is_determiner) {
                return token.words.start();
            }
            is_complete |= token.is_content();
        }
        usize::MAX
    }

    fn mood(&self) -> Mood {
        let opening = self.opening();
        let (verb, start) = (
            opening.map(|it| it.verb),
            opening.map_or(0, |it| it.words.start()),
        );
        let sign = |token: &Token| {
            let is_spoken =
                token.words.start() > start && matches!(verb, Some(Verb::Ask | Verb::Talk));
            match token.kind {
                Some(Kind::Small(_)) if is_spoken && !token.is(Small::QuestionMark) => Mood::Order,
                // "use the tape to *stop* the leak"
                Some(Kind::Small(Small::Not))
                    if token.text == "stop" && start < token.words.start() =>
                {
                    Mood::Order
                }
                Some(Kind::Small(Small::Not)) => Mood::Negative,
                Some(Kind::Small(Small::HowTo)) => Mood::HowTo,
                Some(Kind::Small(Small::Question)) => Mood::Question,
                Some(Kind::Small(Small::MayI | Small::Invitation | Small::QuestionMark))
                    if !self.has(Small::Please) =>
                {
                    Mood::Request
                }
                Some(Kind::Small(Small::Telling)) => Mood::Unsure,
                // "*no way* am I attacking", but "no, leave it"
                Some(Kind::Verb(Verb::No))
                    if !is_among(token.text, "nope, nah, skip")
                        && self.acts.iter().any(|it| {
                            it.words.start() > token.words.start()
                                && !matches!(
                                    it.verb,
                                    Verb::No | Verb::Yes | Verb::Leave | Verb::Other
                                )
                                && it.spelling <= Spelling::Inflected
                        }) =>
                {
                    Mood::Negative
                }
                Some(Kind::Verb(Verb::No)) if verb != Some(Verb::No) => Mood::Negative,
                _ => Mood::Order,
            }
        };
        let command = self
            .tokens
            .iter()
            .filter(|it| it.words.start() < self.end || it.is(Small::QuestionMark));
        command.map(sign).max().unwrap_or(Mood::Order)
    }

    /// Whether it opens with a verb that only looks or asks.
    pub fn only_looks(&self) -> bool {
        self.opening()
            .is_some_and(|it| it.manner() == Manner::Looking)
    }
}

impl Clause {
    /// The person or beast that `words` name, unless they name something else that is in sight.
    pub(crate) fn being_called(&self, words: Words, view: View) -> Option<Noun> {
        let senses = self.sure_senses(words).filter(|it| it.words == words);
        let nouns = senses.filter_map(|it| it.kind.noun());
        let likeliest = nouns.min_by_key(|it| (!view.can_see(*it), view.world.generality(*it)));
        likeliest.filter(|it| view.world.is_alive(*it))
    }
}

/// Whoever a clause opens by speaking to, and how many tokens it takes to do so.
fn address(clause: &Clause, tokens: &[Token], view: View) -> Option<(Noun, usize)> {
    let is_padding = |it: &&Token| {
        it.is_filler() || it.is(Small::Article) || it.is(Small::MayI) || it.text == "here"
    };
    let mut at = tokens.iter().take_while(is_padding).count();
    let is_told = is_among(tokens.get(at)?.text, "tell, ask, order, command, beg");
    if is_told {
        at += 1 + tokens[at + 1..].iter().take_while(is_padding).count();
    }
    let called = |token: &Token| match token.is(Small::Him) && is_told {
        true => view.beings().first().copied(),
        false => clause
            .being_called(token.words, view)
            .filter(|_| token.noun().is_some()),
    };
    let being = called(tokens.get(at)?)?;
    at += tokens[at..]
        .iter()
        .take_while(|it| called(it) == Some(being))
        .count();
    let next = tokens[at..].iter().find(|it| !it.is_filler())?;
    let is_speech = match next.kind {
        _ if is_told => next.link() == Some(Link::To),
        Some(Kind::Small(small)) => {
            !matches!(small, Small::QuestionMark | Small::And | Small::Article)
        }
        _ => {
            clause
                .sure_senses(next.words)
                .any(|it| matches!(it.kind, Kind::Verb(_)))
                && at + 1 < tokens.len()
                || next.verb().is_some()
                || next.kind.is_none()
                || next.is_direction()
        }
    };
    is_speech.then_some((being, at + usize::from(is_told)))
}
