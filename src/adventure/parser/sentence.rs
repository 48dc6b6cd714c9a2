//! Finds the shape of a clause: its verb, the nouns on either side of a preposition, and its mood.

use super::lexicon::{self, Kind, Token};
use super::rewording;
use super::small_words::Small;
use crate::adventure::view::View;
use crate::story::verbs::Weight;
use crate::story::{Noun, Verb, World};

/// How far a clause is an order. Where it shows signs of several moods, the last of them holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    #[default]
    Order,
    /// "can I take it", "take it?"
    Request,
    /// Words that were not understood may have changed the sense: "threaten to attack".
    Unsure,
    Question,
    HowTo,
    Negative,
}

#[derive(Debug, Default)]
pub struct Sentence<'a> {
    pub verb: Option<Verb>,
    /// The verb as it was typed, with any particle that had strayed.
    pub wording: String,
    pub mood: Mood,
    /// Nouns and pronouns, with any "and" between them.
    pub objects: Vec<Token<'a>>,
    /// The preposition after the objects, and the nouns after that.
    pub link: Option<Token<'a>>,
    pub targets: Vec<Token<'a>>,
    /// Every token that counts, for the questions that the slots above cannot answer.
    pub tokens: Vec<Token<'a>>,
    /// An unknown word that stands where a noun should.
    pub unknown_noun: Option<&'a str>,
    pub feeling: Option<Small>,
    /// Whether a bare noun is being asked for: "buns please", "another bun".
    pub is_wish: bool,
    /// Whether it says "you" or "your".
    pub is_personal: bool,
}

impl<'a> Sentence<'a> {
    pub fn new(clause: &'a str, view: View) -> Self {
        let mut tokens = lexicon::tokens(clause, view.world);
        let feeling = tokens.iter().find_map(|token| token.feeling());
        let is_wish = (tokens.iter()).any(|token| token.is(Small::Please) || token.is(Small::More));
        tokens.retain(|token| !token.is_filler() && !token.is(Small::More));
        rewording::straighten(&mut tokens, view);
        let main = main_verb(&tokens, view.world);
        let verb = main.and_then(|main| with_particle(&tokens[main..], view.world));
        let (verb, wording) = verb.unzip();
        if let Some(main) = main {
            tokens.truncate(end_of_command(&tokens, main));
        }
        let mut sentence = Sentence {
            verb,
            wording: wording.unwrap_or_default(),
            mood: mood(&tokens, main, view),
            tokens,
            feeling,
            is_wish,
            is_personal: clause.split(' ').any(|word| matches!(word, "you" | "your")),
            ..Sentence::default()
        };
        sentence.fill_slots(main.unwrap_or(0));
        sentence
    }

    pub fn has(&self, small: Small) -> bool {
        self.tokens.iter().any(|token| token.is(small))
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.tokens.iter().any(|token| token.text == text)
    }

    /// Whether it has an object that is more than a pronoun.
    pub fn names_object(&self) -> bool {
        self.objects.iter().any(|token| token.is_noun())
    }

    pub fn is_linked_by(&self, small: Small) -> bool {
        self.link.is_some_and(|link| link.is(small))
    }

    pub fn unknown_words(&self) -> impl Iterator<Item = &'a str> {
        let unknown = self.tokens.iter().filter(|token| token.is_unknown());
        unknown.map(|token| token.text)
    }

    fn fill_slots(&mut self, main: usize) {
        let is_speech = matches!(self.verb, Some(Verb::Ask | Verb::Talk));
        for (index, &token) in self.tokens.iter().enumerate() {
            let has_object = !self.objects.is_empty();
            let slot = match self.link {
                None => &mut self.objects,
                Some(_) => &mut self.targets,
            };
            let starts_topic = is_speech
                && index > main
                && (token.is(Small::About) || token.is(Small::Question) || token.is(Small::HowTo));
            if token.is_noun_or_pronoun() {
                // The "that" of "that key" is no pronoun.
                slot.pop_if(|last| !last.is_noun() && !last.is(Small::And));
                if token.is_noun() || slot.is_empty() {
                    slot.push(token);
                }
                self.unknown_noun = None;
            } else if token.is(Small::And) {
                slot.push(token);
            } else if token.is_unknown() {
                let lacks_noun = slot.last().is_none_or(|last| !last.is_noun());
                if index >= main && lacks_noun {
                    self.unknown_noun = Some(token.text);
                }
            } else if self.link.is_none() && starts_topic {
                let kind = Kind::Small(Small::About);
                self.link = Some(Token { kind, ..token });
            } else if self.link.is_none()
                && ((has_object && (token.is_preposition() || token.text == "off"))
                    || (index > main && token.is(Small::Except)))
            {
                self.link = Some(token);
            }
        }
    }
}

/// The position of the verb that the clause is about.
fn main_verb(tokens: &[Token], world: &World) -> Option<usize> {
    let mut main: Option<(usize, Weight)> = None;
    for (index, token) in tokens.iter().enumerate() {
        let is_me = matches!(token.kind, Kind::Noun(noun) if world.is_me(noun));
        match (token.verb(), &mut main) {
            (Some(verb), _) => {
                let weight = verb.entry().weight;
                let gives_way = |(earlier, other): (usize, Weight)| {
                    // "where is my *map*" wants no hint.
                    (matches!(tokens[earlier].verb(), Some(Verb::Hint | Verb::Find))
                        && weight == Weight::Report)
                        || other < weight
                        || (other, weight) == (Weight::Light, Weight::Light)
                };
                if main.is_none_or(gives_way) {
                    main = Some((index, weight));
                }
            }
            (None, Some((_, weight @ Weight::Light))) if token.is_noun_or_pronoun() && !is_me => {
                // "give it a *whack*" gives nothing.
                let is_verb_next = tokens
                    .get(index + 1)
                    .is_some_and(|next| next.verb().is_some());
                if !(is_verb_next && tokens[index - 1].text == "give") {
                    *weight = Weight::Action;
                }
            }
            _ => {}
        }
    }
    main.map(|(index, _)| index)
}

/// The verb that `tokens` start with, joined to any particle that has strayed: "*put* it *down*".
fn with_particle(tokens: &[Token], world: &World) -> Option<(Verb, String)> {
    let (verb, rest) = tokens.split_first()?;
    let joined = rest.iter().enumerate().find_map(|(index, particle)| {
        // The "on" of "put oil on hinge" belongs to the hinge.
        let is_last = index + 1 == rest.len();
        let is_particle = particle.is(Small::Particle) || particle.text == "back";
        let can_join = is_particle || (is_last && particle.is_preposition());
        if !can_join {
            return None;
        }
        let phrase = format!("{} {}", verb.text, particle.text);
        match lexicon::look_up(&phrase, world)? {
            Kind::Verb(verb) => Some((verb, phrase)),
            _ => None,
        }
    });
    joined.or_else(|| Some((verb.verb()?, verb.text.to_owned())))
}

/// Where reasons and afterthoughts begin: "eat the bun *to get my health back*".
fn end_of_command(tokens: &[Token], main: usize) -> usize {
    let mut has_object = false;
    for (index, token) in tokens.iter().enumerate().skip(main + 1) {
        let is_purpose = token
            .verb()
            .is_some_and(|verb| !matches!(verb, Verb::Inventory | Verb::No))
            && (has_object || tokens[index - 1].text == "to")
            && tokens[main].verb() != Some(Verb::Use);
        let is_afterthought = matches!(
            token.text,
            "not" | "dont" | "do not" | "cant" | "instead of" | "rather than"
        ) && index + 1 < tokens.len()
            && (has_object || tokens[main].verb() == Some(Verb::Flee));
        // "*with all* my might"
        let is_manner = token.is(Small::With)
            && tokens
                .get(index + 1)
                .is_some_and(|next| next.is(Small::All));
        if token.is(Small::Because) || is_manner || is_purpose || is_afterthought {
            return index;
        }
        has_object |= token.is_noun_or_pronoun();
    }
    tokens.len()
}

fn mood(tokens: &[Token], main: Option<usize>, view: View) -> Mood {
    let first_noun = tokens.iter().position(|token| token.is_noun_or_pronoun());
    let is_polite = tokens.iter().any(|token| token.is(Small::Please));
    let verb = main.and_then(|main| tokens[main].verb());
    let sign = |(index, token): (usize, &Token)| {
        let is_before_verb = main.is_some_and(|main| index < main);
        let follows_noun = index > 0 && tokens[index - 1].is_noun_or_pronoun();
        let starts_afresh =
            main.is_some_and(|main| index < main && !tokens[main - 1].is_preposition());
        let governs_rest = first_noun.or(main).is_some_and(|next| index < next)
            && tokens[index + 1].is_preposition();
        match token.kind {
            Kind::Small(Small::Not) => Mood::Negative,
            Kind::Verb(Verb::No) if matches!(token.text, "nope" | "nah") => Mood::Order,
            Kind::Verb(Verb::No) if is_before_verb && verb != Some(Verb::Leave) => Mood::Negative,
            Kind::Verb(Verb::No) if verb != Some(Verb::No) && !is_before_verb => Mood::Negative,
            Kind::Small(Small::HowTo) => Mood::HowTo,
            // "this key is useless drop it"
            Kind::Small(Small::Question) if token.text == "is" && follows_noun && starts_afresh => {
                Mood::Order
            }
            Kind::Small(Small::Question) => Mood::Question,
            Kind::Small(Small::MayI | Small::QuestionMark) if !is_polite => Mood::Request,
            Kind::Small(Small::Because) if matches!(token.text, "before" | "until") => Mood::Unsure,
            Kind::Small(Small::Telling) => Mood::Unsure,
            Kind::Unknown if governs_rest => Mood::Unsure,
            // In "the giant attacks", it is not the player who acts.
            Kind::Noun(noun @ Noun::Fixture(_))
                if is_before_verb && view.world.is_alive(noun) && view.can_see(noun) =>
            {
                match verb {
                    Some(Verb::Talk | Verb::Buy | Verb::Get | Verb::Have) => Mood::Order,
                    _ => Mood::Unsure,
                }
            }
            _ => Mood::Order,
        }
    };
    tokens
        .iter()
        .enumerate()
        .map(sign)
        .max()
        .unwrap_or_default()
}
