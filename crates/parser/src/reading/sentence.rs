//! What is true of a clause whichever word is its verb: its mood, and whom it is said to.

use engine::View;
use story::{Noun, Verb};

use super::acts::{Act, acts};
use super::naming;
use super::split::Clause;
use super::token::Token;
use crate::evidence::{Evidence, Tally};
use crate::knowledge::kin;
use crate::knowledge::sorts::Sort;

/// After a whole command, these begin something else: "drop it *before* it bites".
const AFTERTHOUGHTS: &str =
    "not, dont, do not, cant, instead of, rather than, where, which, so, before, like, they";

pub struct Sentence<'a> {
    pub view: View<'a>,
    /// Without the words that only say whom it is said to.
    pub tokens: Vec<Token>,
    pub acts: Vec<Act>,
    /// "*baker*, eat the bread", "tell *the wolf* to sit"
    pub addressee: Option<Noun>,
    /// Where reasons and afterthoughts begin.
    pub end: usize,
    pub facts: Tally,
}

impl<'a> Sentence<'a> {
    /// `it` is the noun last spoken of.
    pub fn new(clause: &Clause, it: Option<Noun>, view: View<'a>) -> Self {
        let (mut tokens, mut last) = (clause.tokens.clone(), clause.antecedents.clone());
        last.retain(|it| view.can_see(*it));
        last.extend(it.filter(|_| last.is_empty()));
        naming::settle(&mut tokens, &last, view);
        let (being, count) = address(&tokens, view).unzip();
        tokens.drain(..count.unwrap_or(0));
        let mut sentence = Sentence {
            acts: acts(&tokens, view.world),
            addressee: being.or(clause.addressee),
            end: tokens.len(),
            facts: Tally::default(),
            tokens,
            view,
        };
        sentence.end = sentence.end_of_command().unwrap_or(sentence.end);
        // The rules on the wall are not the game's.
        let is_thing =
            |it: &Act| it.verb.is_report() && it.at > 0 && sentence.tokens[it.at].is_in_sight(view);
        (sentence.acts).retain(|it| (it.at < sentence.end && !is_thing(it)) || it.secret.is_some());
        sentence.facts = sentence.facts(clause);
        let is_told = count.is_some_and(|count| clause.tokens[count - 1].is(Sort::To));
        sentence.facts.add_if(is_told, Evidence::Ordered);
        sentence
    }

    /// The first verb that is no guess and is more than an "OK", at its longest.
    pub fn opening(&self) -> Option<&Act> {
        let is_verb = |it: &Token| !it.is_small() && !it.is_in_sight(self.view);
        let is_sure = |it: &&Act| it.spelling.is_sure() && is_verb(&self.tokens[it.at]);
        (self.acts.iter().filter(is_sure)).min_by_key(|it| it.verb == Verb::Yes)
    }

    pub fn has(&self, sort: Sort) -> bool {
        self.tokens.iter().any(|it| it.is(sort))
    }

    pub fn says(&self, list: &str) -> bool {
        self.tokens.iter().any(|it| it.is_in(list))
    }

    fn end_of_command(&self) -> Option<usize> {
        let verb = self.opening()?;
        let is_speech = matches!(verb.verb, Verb::Ask | Verb::Talk);
        let mut is_whole = verb.verb == Verb::Flee;
        (verb.at + 1..self.tokens.len()).find(|at| {
            let (token, next) = (&self.tokens[*at], self.tokens.get(at + 1));
            let is_relative = token.is_in("that, its")
                && next.is_some_and(|it| it.verb.is_some() || it.is_filler());
            let is_after = is_whole
                && !is_speech
                && next.is_some()
                && (is_relative || token.is_in(AFTERTHOUGHTS));
            is_whole |= !token.is_small() || token.is_pronoun();
            is_after || token.is(Sort::Because)
        })
    }

    fn facts(&self, clause: &Clause) -> Tally {
        use Evidence::*;
        let (view, opening, mut facts) = (self.view, self.opening(), Tally::default());
        let (verb, start) = (opening.map(|it| it.verb), opening.map_or(0, |it| it.at));
        let is_action = |it: &Act| {
            it.spelling.is_sure()
                && !matches!(it.verb, Verb::No | Verb::Yes | Verb::Leave | Verb::Other)
        };
        for (at, token) in self.tokens.iter().enumerate() {
            let is_asking = token.is(Sort::MayI) || token.is(Sort::Invitation) || token.text == "?";
            facts.add_if(is_asking && !self.has(Sort::Please), Request);
            // What is said to someone, or told as an aim, is not the mood of the clause.
            let is_told = at > start
                && (matches!(verb, Some(Verb::Ask | Verb::Talk)) || token.text == "stop");
            if at < self.end && !is_told && token.secret.is_none() {
                // "*no way* am I attacking" is a refusal, and "*no* go north" may be a correction.
                let denies = token.verb == Some(Verb::No)
                    && !token.is_in("nope, nah, skip")
                    && self.acts.iter().any(is_action);
                facts.add_if(
                    token.is(Sort::Not) || (denies && token.text != "no"),
                    Negative,
                );
                facts.add_if(denies, Remark);
                facts.add_if(token.is(Sort::HowTo), HowTo);
                // "*did* I take it" asks, and "yes I *did*" does not.
                let affirms = at > 0 && at + 1 == self.end && self.tokens[at - 1].text == "i";
                facts.add_if(token.is(Sort::Question) && !affirms, Question);
                facts.add_if(token.is(Sort::Telling), Remark);
            }
        }
        let is_wished = self.has(Sort::Please) || self.has(Sort::More);
        let is_wanted =
            self.has(Sort::MayI) || self.says("i, want, need, id like, give me, gimme, sell me");
        facts.add_if(
            if self.addressee.is_some() && verb.is_some() {
                is_wanted
            } else {
                is_wished
            },
            Wish,
        );
        facts.add_if(
            opening.is_some_and(|it| kin::manner(it.verb, &it.text) == Some(Looking)),
            OpensLooking,
        );
        facts.add_if(self.addressee.is_some(), Addressed);
        facts.add_if(self.says("you, your, yours"), Personal);
        facts.add_if(self.has(Sort::Hail), Hail);
        facts.add_if(self.tokens.len() == 1, OneWord);
        facts.add_if(clause.leads_on, Leading);
        facts.add_if(view.is_fighting(), Fight);
        facts.add_if(view.offer.is_some(), Offer);
        facts.add_if(view.is_over(), Over);
        facts.add_if(view.beings().is_empty(), Nobody);
        facts.add_if(view.world.has_levels(), Levels);
        facts
    }
}

/// Whoever a clause opens by speaking to, and how many tokens it takes to do so.
fn address(tokens: &[Token], view: View) -> Option<(Noun, usize)> {
    let is_padding = |it: &&Token| {
        it.is_filler()
            || it.is(Sort::Article)
            || it.is(Sort::MayI)
            || it.is_in("here, hello, hi, hiya")
    };
    let after_padding = |at: usize| at + tokens[at..].iter().take_while(is_padding).count();
    let is_told = tokens
        .get(after_padding(0))?
        .is_in("tell, ask, order, command, beg");
    let start = after_padding(after_padding(0) + usize::from(is_told));
    let called = |token: &Token| match token.is(Sort::Him) && is_told {
        true => view.beings().first().copied(),
        false => token
            .likeliest(view)
            .filter(|it| view.world.is_alive(*it) && (token.verb.is_none() || view.can_see(*it))),
    };
    let being = called(tokens.get(start)?)?;
    let end = start
        + tokens[start..]
            .iter()
            .take_while(|it| called(it) == Some(being))
            .count();
    let next = tokens[end..].iter().find(|it| !it.is_filler())?;
    let is_speech = match is_told {
        true => next.is(Sort::To) && end + 1 < tokens.len(),
        false if next.is_small() => {
            next.link().is_none()
                && !next.is(Sort::Particle)
                && !next.is_in("?, and")
                && !next.is(Sort::Article)
        }
        false => {
            !next.is_name()
                || next.is_direction()
                || (next.verb.is_some() && end + 1 < tokens.len())
        }
    };
    is_speech.then_some((being, end + usize::from(is_told)))
}
