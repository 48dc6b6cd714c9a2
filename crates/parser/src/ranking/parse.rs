//! A sentence under one choice of verb: its phrases, and what each may mention.

use engine::View;
use story::{Noun, Verb};

use crate::evidence::Evidence::{self, *};
use crate::evidence::Tally;
use crate::knowledge::kin::{self, Kin};
use crate::knowledge::sorts::Sort;
use crate::knowledge::{english, is_among};
use crate::reading::acts::Act;
use crate::reading::phrases::{Phrase, phrases};
use crate::reading::sentence::Sentence;
use crate::reading::spelling::Spelling;
use crate::reading::token::{Naming, Token};

/// To do any of these to a lid is to open it.
const OPENERS: &str =
    "lift, lift up, raise, pull, pull up, push, tug, yank, slide, flip, take off, twist, turn, pop";

/// A token as a noun, or as the word that it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mention {
    pub phrase: usize,
    pub at: usize,
    pub noun: Option<Noun>,
    pub how: Evidence,
    pub spelling: Spelling,
}

pub struct Parse<'a> {
    pub sentence: &'a Sentence<'a>,
    pub view: View<'a>,
    pub act: Option<&'a Act>,
    pub phrases: Vec<Phrase>,
    pub mentions: Vec<Mention>,
    pub kin: Kin,
    /// What is so of every candidate.
    pub tally: Tally,
}

impl<'a> Parse<'a> {
    pub fn new(sentence: &'a Sentence, act: Option<&'a Act>) -> Self {
        let mut parse = Parse {
            phrases: phrases(sentence, act),
            mentions: Vec::new(),
            kin: Kin::default(),
            tally: sentence.facts.clone(),
            view: sentence.view,
            sentence,
            act,
        };
        (0..parse.phrases.len()).for_each(|phrase| parse.find_mentions(phrase));
        match act {
            Some(act) => parse.weigh_verb(act),
            None => parse.tally.add(Verbless),
        }
        parse
    }

    pub fn verb(&self) -> Option<Verb> {
        self.act.map(|act| act.verb)
    }

    pub fn wording(&self) -> &str {
        self.act.map_or("", |act| &act.text)
    }

    pub fn token(&self, at: usize) -> &Token {
        &self.sentence.tokens[at]
    }

    pub fn phrase(&self, mention: &Mention) -> &Phrase {
        &self.phrases[mention.phrase]
    }

    /// The best naming of each noun in a phrase, and then its last word as it stands.
    fn find_mentions(&mut self, phrase: usize) {
        let Phrase { tokens, heads, .. } = &self.phrases[phrase];
        let mention = |at, noun, how, spelling| Mention {
            phrase,
            at,
            noun,
            how,
            spelling,
        };
        let rank = |it: &Mention| {
            (
                it.spelling.max(Spelling::Slip),
                it.how,
                !heads.contains(&it.at),
            )
        };
        let mut found: Vec<Mention> = Vec::new();
        for &at in tokens.iter().filter(|_| !self.phrases[phrase].is_particle) {
            // A word that only suits a noun must be what the phrase is about.
            let counts =
                |it: &&Naming| it.1 < TextWord || it.1 == LoosePronoun || heads.contains(&at);
            for &Naming(noun, how, spelling) in
                self.sentence.tokens[at].namings.iter().filter(counts)
            {
                let new = mention(at, Some(noun), how, spelling);
                match found.iter_mut().find(|it| it.noun == new.noun) {
                    Some(old) if rank(&new) < rank(old) => *old = new,
                    Some(_) => {}
                    None => found.push(new),
                }
            }
        }
        let words = tokens
            .iter()
            .filter(|at| Some(*at) == heads.last() || self.sentence.tokens[**at].is(Sort::All));
        found.extend(words.map(|at| mention(*at, None, StockWord, Spelling::Exact)));
        self.mentions.extend(found);
    }

    fn weigh_verb(&mut self, act: &Act) {
        let (tokens, tally) = (&self.sentence.tokens, &mut self.tally);
        let (typed, is_english) = (
            &tokens[act.at].text,
            act.verb != Verb::Other
                || english::is_verb(act.text.split(' ').next().unwrap_or_default()),
        );
        self.kin.add(&act.text);
        for token in tokens[act.at + 1..self.sentence.end.max(act.at + 1)]
            .iter()
            .filter(|_| is_english)
        {
            let opens = token.is_in("lid, flap") && is_among(&act.text, OPENERS);
            self.kin.add(if opens {
                "open"
            } else if token.is(Sort::Result) {
                &token.text
            } else {
                ""
            });
        }
        act.spelling.note(tally);
        act.text
            .matches(' ')
            .for_each(|_| tally.add_if(act.secret.is_none(), LongVerb));
        let is_longer =
            |it: &Act| it.at == act.at && it.particle.is_some() && it.spelling.is_sure();
        tally.add_if(
            act.particle.is_none() && self.sentence.acts.iter().any(is_longer),
            CutShort,
        );
        tally.add_if(
            act.verb.is_report() && act.spelling <= Spelling::Slip,
            Report,
        );
        tally.add_if(act.is_deed, Deed);
        tally.add_if(act.verb == Verb::Other, OtherVerb);
        tally.add_if(act.secret.is_some(), Secret);
        let numbers = tokens
            .iter()
            .filter(|it| it.text.starts_with(char::is_numeric))
            .count();
        let is_rare = match typed.starts_with(char::is_numeric) {
            true => typed.len() > 2 && numbers == 1,
            false => typed.len() > 6 && !typed.contains(' '),
        };
        tally.add_if(is_rare && act.secret.is_some(), Rare);
        tally.add_if(
            act.spelling > Spelling::Slip
                || !is_english
                    && self.kin.is_empty()
                    && act.command(false, self.view.world).word.is_none(),
            FarVerb,
        );
        let is_taking =
            matches!(act.verb, Verb::Take | Verb::Get | Verb::Drop) && self.kin.is_empty();
        tally.add_if(
            is_taking || is_among(&act.text, "put, drop, use, set, place"),
            Vague,
        );
        let is_doer = |it: &Mention| {
            it.at + 1 == act.at
                && it.how <= Pronoun
                && it.noun.is_some_and(|it| self.view.world.is_alive(it))
        };
        let has_subject = act.is_deed || act.text.starts_with("i ");
        tally.add_if(!has_subject && self.mentions.iter().any(is_doer), Doer);
        if let Some(manner) = kin::manner(act.verb, &act.text) {
            tally.add(manner);
        }
    }
}
