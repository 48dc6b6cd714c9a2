//! A sentence under one choice of verb: its phrases, and what each may mention.

use engine::View;
use story::{Noun, Verb};

use super::Context;
use super::evidence::Evidence;
use super::mentions::Naming;
use crate::knowledge::kin::{Kin, Manner};
use crate::knowledge::small_words::{Link, RESULTS};
use crate::knowledge::{english, is_among};
use crate::reading::acts::Act;
use crate::reading::clause::Words;
use crate::reading::mood::{Mood, Sentence};
use crate::reading::phrases::{Phrase, phrases};
use crate::reading::spelling::Spelling;

/// Some words of a phrase, as a noun or as the words that they are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mention {
    pub noun: Option<Noun>,
    /// None, if an earlier clause supplied the noun.
    pub words: Words,
    pub link: Option<Link>,
    pub how: Evidence,
    pub spelling: Spelling,
}

pub struct Parse<'a> {
    pub sentence: &'a Sentence<'a>,
    pub act: Option<&'a Act>,
    pub phrases: Vec<Phrase<'a>>,
    pub namings: &'a [Naming],
    pub mentions: Vec<Mention>,
    /// The verb with the preposition or particle that follows it, as in "look under".
    pub phrasal: Option<(String, Words)>,
    pub kin: Kin,
    pub context: &'a Context<'a>,
    pub view: View<'a>,
}

impl<'a> Parse<'a> {
    pub fn new(
        sentence: &'a Sentence,
        act: Option<&'a Act>,
        namings: &'a [Naming],
        context: &'a Context,
    ) -> Self {
        let mut phrases = phrases(sentence, act, context.view);
        let finished = context
            .unfinished
            .filter(|_| act.is_some_and(|it| it.words.count() == 0));
        let supplied = |noun, link| Mention {
            noun: Some(noun),
            words: Words::default(),
            link,
            how: Evidence::Supplied,
            spelling: Spelling::Exact,
        };
        let mut mentions = Vec::from_iter(context.in_hand.map(|it| supplied(it, Some(Link::With))));
        if let Some(command) = finished {
            let joiner = Link::called(command.joiner(context.view.world));
            mentions.extend(command.object.map(|it| supplied(it, None)));
            mentions.extend(command.target.map(|it| supplied(it, joiner)));
            if let Some(answer) = phrases.first_mut().filter(|_| command.object.is_some()) {
                answer.link = answer.link.or(joiner);
            }
        }
        for phrase in &phrases {
            mentions.extend(mentions_in(phrase, namings));
        }
        let phrasal =
            phrasal(act, &phrases).filter(|_| act.is_some() || sentence.mood == Mood::Question);
        let result = act
            .filter(|it| it.verb != Verb::Other || english::is_verb(&it.text))
            .and_then(|act| result(act, &phrases));
        let verbs = act
            .map(|it| it.text.as_str())
            .into_iter()
            .chain(phrasal.as_ref().map(|it| it.0.as_str()));
        Parse {
            kin: Kin::of(&Vec::from_iter(verbs.chain(result))),
            view: context.view,
            sentence,
            act,
            phrases,
            namings,
            mentions,
            phrasal,
            context,
        }
    }

    pub fn verb(&self) -> Option<Verb> {
        self.act.map(|act| act.verb)
    }

    pub fn wording(&self) -> &str {
        self.act.map_or("", |act| &act.text)
    }

    pub fn manner(&self) -> Manner {
        match self.act.map_or(Manner::Doing, Act::manner) {
            // "*turn* the key in the lock" goes nowhere.
            Manner::Idle
                if matches!(self.verb(), Some(Verb::Go | Verb::Smile | Verb::Dance))
                    && !Kin::of(&[self.wording()]).is_empty() =>
            {
                Manner::Doing
            }
            manner => manner,
        }
    }

    pub fn phrase_of(&self, mention: &Mention) -> Option<&Phrase<'a>> {
        self.phrases
            .iter()
            .find(|it| it.words.overlaps(mention.words))
    }
}

/// The best naming of each noun in `phrase`, and then its last word as it stands.
fn mentions_in(phrase: &Phrase, namings: &[Naming]) -> Vec<Mention> {
    let mention = |noun, words, how, spelling| Mention {
        noun,
        words,
        link: phrase.link,
        how,
        spelling,
    };
    let rank = |it: &Mention| {
        (
            it.spelling.max(Spelling::Slip),
            it.how,
            !it.words.overlaps(phrase.heads),
            u64::BITS - it.words.count(),
        )
    };
    let mut mentions: Vec<Mention> = Vec::new();
    // A word that only suits a noun must be what the phrase is about.
    let is_within = |it: &&Naming| {
        phrase.words.covers(it.words)
            && (it.how <= Evidence::LikelyPronoun
                || it.how == Evidence::LoosePronoun
                || phrase.heads.covers(it.words))
    };
    // The "me" of "show me" names nobody.
    let is_in_idiom = |it: &Naming| {
        phrase.tokens.iter().any(|token| {
            token.noun().is_none() && token.words != it.words && token.words.covers(it.words)
        })
    };
    for naming in namings
        .iter()
        .filter(is_within)
        .filter(|it| !is_in_idiom(it))
        .filter(|_| !phrase.is_particle)
    {
        let new = mention(Some(naming.noun), naming.words, naming.how, naming.spelling);
        match mentions.iter_mut().find(|it| it.noun == new.noun) {
            Some(old) if rank(&new) < rank(old) => *old = new,
            Some(_) => {}
            None => mentions.push(new),
        }
    }
    let last = phrase.tokens.last().map(|it| it.words);
    mentions.extend(last.map(|words| mention(None, words, Evidence::StockWord, Spelling::Exact)));
    mentions
}

fn phrasal(act: Option<&Act>, phrases: &[Phrase]) -> Option<(String, Words)> {
    let verb = match act.map(|it| it.verb) {
        None | Some(Verb::Look | Verb::Examine | Verb::Find) => {
            let link = phrases.iter().find_map(|it| {
                it.link
                    .filter(|it| matches!(it, Link::In | Link::Under | Link::Through))
            })?;
            return Some((format!("look {}", link.name()), Words::default()));
        }
        Some(Verb::Go | Verb::Flee) => "go",
        Some(Verb::Put) => "put",
        _ => act?.text.split(' ').next()?,
    };
    let is_padding =
        |it: &Phrase| it.is_early || it.tokens.first().is_some_and(|it| it.text == "around");
    let next = phrases.iter().find(|it| !is_padding(it))?;
    let (particle, words) = match (next.link, next.tokens.first()) {
        (Some(link), _) => (link.name(), Words::default()),
        (None, Some(token)) if next.is_particle => {
            (token.link().map_or(token.text, |it| it.name()), next.words)
        }
        _ => return None,
    };
    Some((format!("{verb} {particle}"), words))
}

/// What the verb is meant to bring about: "pull it *open*", "lift the *lid*".
fn result<'a>(act: &Act, phrases: &[Phrase<'a>]) -> Option<&'a str> {
    const OPENERS: &str = "lift, lift up, raise, pull, pull up, push, tug, yank, slide, flip, take off, twist, turn, pop";
    let mut words = phrases
        .iter()
        .filter(|it| !it.is_early && !it.is_aim)
        .flat_map(|it| &it.tokens);
    words.find_map(|token| match token.text {
        "lid" | "flap" if is_among(&act.text, OPENERS) => Some("open"),
        text => is_among(text, RESULTS).then_some(text),
    })
}
