//! Which noun a word means here and now, and which one a verb without a noun is likely to mean.

use super::lexicon::{self, Token};
use super::small_words::Small;
use crate::adventure::state::Offer;
use crate::adventure::view::View;
use crate::story::{Noun, Trait, Verb};

/// Whether the parser may name `noun` without spoiling anything.
pub fn is_known(noun: Noun, view: View) -> bool {
    let is_common_knowledge = view.world.has_trait(noun, Trait::Known)
        || view
            .world
            .entry(noun)
            .is_some_and(|entry| entry.is_in_intro);
    is_common_knowledge || view.can_see(noun) || view.last_seen(noun).is_some()
}

/// What a noun is wanted for, which decides between those that share a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Handling,
    Destination,
    Topic,
}

pub fn named(word: &str, purpose: Purpose, view: View) -> Option<Noun> {
    let world = view.world;
    let unlikeliness = |noun: &Noun| {
        let is_unsuited = match purpose {
            Purpose::Handling => false,
            Purpose::Destination => !matches!(noun, Noun::Place(_)),
            Purpose::Topic => world.is_detail(*noun),
        };
        let in_sight = view.can_see(*noun);
        // A button calls a thing by its name, so another's synonym must not get in the way.
        let is_its_name = in_sight
            && noun.object().is_some()
            && !world.is_everywhere(*noun)
            && world.name(*noun) == word;
        (is_unsuited, !in_sight, !is_its_name, !is_known(*noun, view))
    };
    lexicon::nouns_called(word, world)
        .into_iter()
        .min_by_key(unlikeliness)
}

/// The noun in sight that the word at `index` names together with its neighbour: "oil can".
pub fn named_by_pair(tokens: &[Token], index: usize, view: View) -> Option<Noun> {
    let called = |token: &Token| lexicon::nouns_called(token.text, view.world);
    let neighbours = [index.wrapping_sub(1), index + 1].map(|it| tokens.get(it));
    let others: Vec<Noun> = neighbours.into_iter().flatten().flat_map(called).collect();
    (called(&tokens[index]).into_iter()).find(|noun| others.contains(noun) && view.can_see(*noun))
}

/// The things in sight that answer to `word`.
pub fn things_called(word: &str, view: View) -> Vec<Noun> {
    let mut things = lexicon::nouns_called(word, view.world);
    things.retain(|noun| noun.is_thing() && view.can_see(*noun));
    things
}

/// The things that `word` could equally mean, where it has been read as `chosen`.
pub fn rivals(word: &str, chosen: Noun, verb: Verb, view: View) -> Vec<Noun> {
    let mut things = things_called(word, view);
    if !things.contains(&chosen) || view.world.name(chosen) == word {
        return Vec::new();
    }
    let is_to_hand = |thing: &Noun| view.carries(*thing) != (verb == Verb::Take);
    if things.iter().any(is_to_hand) {
        things.retain(is_to_hand);
    }
    things
}

/// What "it" or "him" stands for, given the noun that was `last` spoken of.
pub fn referent(pronoun: Token, verb: Verb, last: Option<Noun>, view: View) -> Option<Noun> {
    let offered = match view.offer {
        Some(Offer::Take(thing)) => Some(Noun::Thing(thing)),
        _ => None,
    };
    let being = view.beings().first().copied();
    if pronoun.is(Small::Him) {
        return being;
    }
    let last = last.filter(|noun| view.can_see(*noun));
    let is_thing = matches!(last, Some(Noun::Thing(_)));
    let is_carried = is_thing && last.is_some_and(|thing| view.carries(thing));
    match verb {
        Verb::Attack | Verb::Talk | Verb::Ask | Verb::Feed | Verb::Wake if is_thing => {
            being.or(last)
        }
        Verb::Take | Verb::Get | Verb::Have if is_carried => offered.or(last),
        // What is handed over is never a being, so failing all else it is the latest find.
        Verb::Give | Verb::Show if being.is_some() => {
            let latest = view.backpack.last().map(|thing| Noun::Thing(*thing));
            last.filter(|noun| !view.world.is_alive(*noun)).or(latest)
        }
        Verb::Buy | Verb::Eat | Verb::Drink | Verb::Play | Verb::Drop | Verb::Use => {
            last.filter(|noun| !view.world.is_alive(*noun))
        }
        _ => last.or(offered).or(being),
    }
}

/// Whoever "you" means: a being, or else scenery that can talk.
pub fn listener(view: View) -> Option<Noun> {
    let world = view.world;
    let can_talk =
        |noun: &Noun| !world.is_everywhere(*noun) && world.reply(*noun, Verb::Talk).is_some();
    (view.beings().pop()).or_else(|| view.in_sight().into_iter().find(can_talk))
}

/// The nouns in sight that `verb` might be meant for, without repeats.
pub fn likely(verb: Verb, view: View) -> Vec<Noun> {
    use Verb::*;
    let world = view.world;
    if verb == Go {
        return view.exits(view.place).map(|(way, _)| way.into()).collect();
    }
    let suits = |&noun: &Noun| {
        let Some(object) = noun.object().filter(|_| !world.is_everywhere(noun)) else {
            return false;
        };
        let is_usual = |verb: Verb| {
            world[object]
                .usual
                .is_some_and(|it| it.verb == verb && it.object == Some(noun))
        };
        let is_at_hand = view.carries(noun) || !noun.is_thing();
        match verb {
            Attack | Talk | Ask => world.is_alive(noun),
            Take | Hook => view.lies_here(noun) || view.is_out_of_reach(object),
            Examine | Touch | Push | Pull | Open | Other => true,
            Eat | Drink | Play | Ring => is_at_hand && is_usual(verb),
            Heal => is_at_hand && world.is_remedy(noun),
            Feed => view.carries(noun) && (is_usual(Eat) || world.reply(noun, Eat).is_some()),
            _ => view.carries(noun),
        }
    };
    let mut nouns = view.in_sight();
    nouns.retain(suits);
    nouns
}
