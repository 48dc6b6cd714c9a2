//! The nouns that a clause's words might point at.

use engine::View;
use engine::state::Offer;
use story::words::typed_form;
use story::{Noun, Prose, Trait};

use super::Context;
use super::evidence::Evidence::{self, *};
use crate::knowledge::kin;
use crate::knowledge::lexicon::Kind;
use crate::knowledge::small_words::{Class, Small};
use crate::reading::clause::{Clause, Words};
use crate::reading::spelling::{Spelling, stems};

/// One way in which some words may point at a noun.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Naming {
    pub noun: Noun,
    pub words: Words,
    pub how: Evidence,
    pub spelling: Spelling,
}

impl Naming {
    /// Whether the words are a name of the noun's, and do not merely suit it.
    pub fn is_by_name(self) -> bool {
        self.how <= NameWord
    }
}

/// Whether the parser may name `noun` without spoiling anything.
pub fn is_known(noun: Noun, view: View) -> bool {
    let world = view.world;
    world.has_trait(noun, Trait::Known)
        || world.entry(noun).is_some_and(|entry| entry.is_in_intro)
        || view.can_see(noun)
        || view.last_seen(noun).is_some()
}

/// The words of a text, for finding the player's among them.
pub struct Told(String);

impl Told {
    pub fn new(text: &str) -> Self {
        Told(format!(" {} ", typed_form(text)))
    }

    pub fn of(prose: &Prose, view: View) -> Self {
        Told::new(view.words(prose).unwrap_or_default())
    }

    pub fn has(&self, phrase: &str) -> bool {
        let is_whole = |(at, _): (usize, &str)| {
            self.0[..at].ends_with(' ') && self.0[at + phrase.len()..].starts_with(' ')
        };
        self.0.match_indices(phrase).any(is_whole)
    }

    /// Whether it has `word` with any ending.
    pub fn has_form_of(&self, word: &str) -> bool {
        let start = word.get(..3).unwrap_or(word);
        let mut alike = self.0.split(' ').filter(|it| it.starts_with(start));
        alike.any(|it| it == word || stems(it).any(|stem| stem == word))
    }
}

/// Every naming in `clause`, those of nouns in sight first.
pub fn namings(clause: &Clause, context: &Context) -> Vec<Naming> {
    let (view, in_sight) = (context.view, &context.in_sight);
    let mut namings = by_name(clause, view);
    let place = view.words(&view.world[view.place].text).unwrap_or_default();
    let sentences: Vec<Told> = place.split(['.', '!', '?']).map(Told::new).collect();
    for &noun in in_sight {
        let Some(entry) = view
            .world
            .entry(noun)
            .filter(|_| !view.world.is_everywhere(noun))
        else {
            continue;
        };
        let text = Told::of(&entry.text, view);
        for at in 0..clause.words.len() {
            let words = Words::at(at);
            let how = referent(clause, words, noun, context)
                .or_else(|| description(clause, at, noun, &text, &sentences, view));
            let spelling = Spelling::Exact;
            namings.extend(how.map(|how| Naming {
                noun,
                words,
                how,
                spelling,
            }));
        }
    }
    for at in (1..clause.words.len()).filter(|at| clause.words[at - 1].text == "my") {
        let (noun, words) = (Noun::Fixture(view.world.me), Words::at(at));
        let spelling = clause.class_spelling(words, Class::Body);
        if let Some(spelling) = spelling {
            namings.retain(|it| it.words != words || it.noun.is_thing());
            namings.push(Naming {
                noun,
                words,
                how: EverydayName,
                spelling,
            });
        }
    }
    // A part that one thing is said to have is not taken for another's.
    let said: Vec<Words> = namings
        .iter()
        .filter(|it| it.how == TextWord)
        .map(|it| it.words)
        .collect();
    namings.retain(|it| it.how != AnyPart || !said.contains(&it.words));
    namings.sort_by_cached_key(|it| {
        in_sight
            .iter()
            .position(|noun| *noun == it.noun)
            .unwrap_or(usize::MAX)
    });
    namings
}

fn by_name(clause: &Clause, view: View) -> Vec<Naming> {
    let world = view.world;
    let mut namings: Vec<Naming> = Vec::new();
    for sense in &clause.senses {
        let (noun, how) = match sense.kind {
            Kind::Noun(noun) if world.name(noun) == sense.text => (noun, Name),
            Kind::Noun(noun) => (noun, Synonym),
            Kind::NameWord(noun) => (noun, NameWord),
            _ => continue,
        };
        let (words, spelling) = (sense.words, sense.spelling);
        // The "apple" of "apple tree" is no apple.
        let is_inside_name = clause.sure_senses(words).any(|it| {
            it.words != words
                && it.words.covers(words)
                && matches!(it.kind, Kind::Noun(other) if other != noun)
        });
        let is_spoiler = spelling > Spelling::Inflected
            && !is_known(noun, view)
            && !is_told_of(&sense.text, view);
        // A story can have a wall in each of its places, and one of those elsewhere is enough.
        let is_one_more = |it: &Naming| {
            it.words == words
                && it.how == how
                && world.generality(it.noun).0 == world.generality(noun).0
                && !is_known(noun, view)
        };
        let is_outdone = spelling > Spelling::Exact
            && !noun.is_thing()
            && clause.senses.iter().any(|it| {
                it.words == words
                    && it.spelling == Spelling::Exact
                    && matches!(it.kind, Kind::Noun(other) if view.can_see(other))
            });
        if !is_inside_name && !is_outdone && !is_spoiler && !namings.iter().any(is_one_more) {
            namings.push(Naming {
                noun,
                words,
                how,
                spelling,
            });
        }
    }
    namings
}

/// Whether the intro, or anything that can be read or heard here, has `name` in it.
fn is_told_of(name: &str, view: View) -> bool {
    let world = view.world;
    let in_sight = view.in_sight();
    let texts = in_sight.iter().flat_map(|it| {
        world
            .entry(*it)
            .map(|it| &it.text)
            .into_iter()
            .chain(world.reply(*it, story::Verb::Talk))
    });
    let mut texts = texts.chain([&world.intro, &world[view.place].text]);
    texts.any(|it| Told::of(it, view).has(name))
}

/// How likely `words` are to be a pronoun for `noun`.
fn referent(clause: &Clause, words: Words, noun: Noun, context: &Context) -> Option<Evidence> {
    let view = context.view;
    let is = |small| {
        clause
            .sure_senses(words)
            .any(|it| it.words == words && it.kind == Kind::Small(small))
    };
    let is_alive = view.world.is_alive(noun);
    let is_last = match clause.antecedents.iter().any(|it| view.can_see(*it)) {
        true => clause.antecedents.contains(&noun),
        false => context.it == Some(noun),
    };
    let is_offered = matches!(view.offer, Some(Offer::Take(it)) if noun == Noun::Thing(it));
    let is_latest = view
        .backpack
        .last()
        .is_some_and(|it| noun == Noun::Thing(*it));
    Some(match (is(Small::It), is(Small::Him)) {
        (true, _) if is_last => Pronoun,
        (_, true) if is_alive && (is_last || view.beings().len() == 1) => Pronoun,
        (true, _) if is_offered || (is_latest && !view.beings().is_empty()) => LikelyPronoun,
        (false, false) => return None,
        _ if is_alive => LikelyPronoun,
        (_, true) if noun.is_thing() => return None,
        _ => LoosePronoun,
    })
}

/// How the word at `at` describes `noun`, whose own `text` is given with the place's `sentences`.
fn description(
    clause: &Clause,
    at: usize,
    noun: Noun,
    text: &Told,
    sentences: &[Told],
    view: View,
) -> Option<Evidence> {
    let (world, word) = (view.world, &clause.words[at]);
    let is_of = |class| clause.class_spelling(Words::at(at), class).is_some();
    let senses = || clause.sure_senses(Words::at(at));
    let is_alive = world.is_alive(noun);
    // The name of something that matters is not lent to another thing.
    let is_taken = senses().any(|it| matches!(it.kind, Kind::Noun(other) if world.is_alive(other) || (!world.is_detail(other) && other.object().is_some() && (view.can_see(other) || world.name(other) == it.text))));
    let is_small =
        senses().any(|it| it.kind.is_small() && it.words.count() == 1) && !is_of(Class::Person);
    // A loaf may be "as big as your head", but has none.
    let is_unfit = is_of(Class::Ground) || (is_of(Class::Body) && noun.is_thing());
    let mut near = sentences.iter().filter(|it| it.has(world.name(noun)));
    let is_said = |told: &Told| word.sure_forms().any(|form| told.has(form));
    Some(match () {
        _ if is_alive && is_of(Class::Person) => EverydayName,
        _ if is_taken || is_small => return None,
        _ if word
            .forms
            .iter()
            .any(|it| it.1 <= Spelling::Slip && kin::is_everyday_name(&it.0, noun, world)) =>
        {
            EverydayName
        }
        _ if clause.words[at.saturating_sub(2)..at]
            .iter()
            .any(|it| matches!(&*it.text, "a" | "an")) =>
        {
            return None;
        }
        _ if is_said(text) && !is_unfit => TextWord,
        _ if is_of(Class::Body) && !noun.is_thing() => AnyPart,
        _ if is_of(Class::Part) && !is_alive => AnyPart,
        _ if near.any(is_said) && !is_unfit => NearWord,
        _ => return None,
    })
}
