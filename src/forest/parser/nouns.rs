//! Which noun a word means here and now, and which one a verb without a noun is likely to mean.

use super::lexicon::{self, Token};
use super::small_words::Small;
use crate::forest::state::{Offer, State};
use crate::forest::verbs::Verb;
use crate::forest::world::{Feature, Noun, Thing};

/// Whether the parser may name `noun` without spoiling anything.
pub fn is_known(noun: Noun, state: &State) -> bool {
    let is_common_knowledge = matches!(
        noun,
        Noun::Thing(Thing::Sword | Thing::Flute | Thing::Bread | Thing::Potion)
            | Noun::Feature(Feature::Dragon | Feature::Baker)
    );
    is_common_knowledge || state.can_see(noun) || state.last_seen(noun).is_some()
}

/// What a noun is wanted for, which decides between those that share a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Handling,
    Destination,
    Topic,
}

pub fn named(word: &str, purpose: Purpose, state: &State) -> Option<Noun> {
    let unlikeliness = |noun: &Noun| {
        let is_unsuited = match purpose {
            Purpose::Handling => false,
            Purpose::Destination => !matches!(noun, Noun::Place(_)),
            Purpose::Topic => matches!(noun, Noun::Scenery(..)),
        };
        (is_unsuited, !state.can_see(*noun), !is_known(*noun, state))
    };
    lexicon::nouns_called(word)
        .into_iter()
        .min_by_key(unlikeliness)
}

/// What "it" or "him" stands for, given the noun that was `last` spoken of.
pub fn referent(pronoun: Token, verb: Verb, last: Option<Noun>, state: &State) -> Option<Noun> {
    let offered = match state.offer {
        Some(Offer::Take(thing)) => Some(thing.into()),
        _ => None,
    };
    let being = beings(state).first().copied();
    if pronoun.is(Small::Him) {
        return being;
    }
    let last = last.filter(|noun| state.can_see(*noun));
    let is_thing = matches!(last, Some(Noun::Thing(_)));
    let is_carried = matches!(last, Some(Noun::Thing(thing)) if state.carries(thing));
    match verb {
        Verb::Attack | Verb::Talk | Verb::Ask | Verb::Feed | Verb::Wake if is_thing => {
            being.or(last)
        }
        Verb::Take | Verb::Get | Verb::Have if is_carried => offered.or(last),
        Verb::Buy | Verb::Eat | Verb::Drink | Verb::Play | Verb::Drop | Verb::Use => {
            last.filter(|noun| !noun.is_alive())
        }
        _ => last.or(offered).or(being),
    }
}

/// The people and beasts in sight.
pub fn beings(state: &State) -> Vec<Noun> {
    let features = Feature::ALL.iter().map(|feature| Noun::from(*feature));
    features
        .filter(|noun| noun.is_alive() && state.can_see(*noun))
        .collect()
}

/// Whoever "you" means: a being, or else scenery that can talk, such as the snail.
pub fn listener(state: &State) -> Option<Noun> {
    let can_talk =
        |noun: &Noun| noun.home() == Some(state.place) && noun.reply_to(Verb::Talk).is_some();
    beings(state)
        .pop()
        .or_else(|| Noun::all().into_iter().find(can_talk))
}

/// The nouns in sight that `verb` might be meant for, without repeats.
pub fn likely(verb: Verb, state: &State) -> Vec<Noun> {
    let suits = |noun: &Noun| match (verb, *noun) {
        (Verb::Go, Noun::Direction(way)) => state.place.neighbour(way).is_some(),
        (Verb::Go, _) => false,
        (Verb::Attack | Verb::Talk | Verb::Ask, _) => noun.is_alive(),
        (Verb::Ring, _) => *noun == Feature::Bell.into(),
        (Verb::Drink | Verb::Heal, Noun::Feature(Feature::Spring)) => true,
        (Verb::Take | Verb::Hook, Noun::Thing(thing)) => {
            state.lies_here(thing) || state.held_at(thing).is_some()
        }
        (Verb::Examine | Verb::Touch | Verb::Push | Verb::Pull | Verb::Open, _) => match noun {
            Noun::Thing(_) => true,
            Noun::Feature(_) | Noun::Scenery(..) => noun.home().is_some(),
            _ => false,
        },
        (_, Noun::Thing(thing)) if state.carries(thing) => match verb {
            Verb::Eat => thing == Thing::Bread,
            Verb::Drink => thing == Thing::Potion,
            Verb::Play => thing == Thing::Flute,
            Verb::Heal => thing.heals(),
            Verb::Feed => matches!(thing, Thing::Bread | Thing::Apple),
            _ => true,
        },
        _ => false,
    };
    let mut nouns = Noun::all();
    nouns.retain(|noun| suits(noun) && state.can_see(*noun));
    nouns
}
