//! Sentences that are no order to the player: remarks, and words that are said to someone.

use engine::View;
use story::{Command, Noun, Verb};

use crate::kin;
use crate::meaning::Step;
use crate::outcome::{Outcome, listed};
use crate::replies::{self, Reply};
use crate::sentence::{Mood, Sentence};
use crate::small_words::Small;

/// Answers a sentence that asks for nothing to be done.
pub fn answer_remarks(sentence: &Sentence, view: View) -> Step<()> {
    let feeling = sentence.tokens.iter().find_map(|token| token.feeling());
    let is_bare = !sentence.names_noun() && sentence.unknown_words().next().is_none();
    if sentence.mood == Mood::Negative && !sentence.is_report() {
        // "I don't want it" declines an offer. Any other negation leaves everything as it is.
        let declines = is_bare
            && view.offer.is_some()
            && matches!(sentence.verb, None | Some(Verb::Have | Verb::No));
        Err(match declines {
            true => Outcome::Act {
                commands: vec![Verb::No.alone()],
                shown: false,
            },
            false => Outcome::Say(Reply::Refrained.line()),
        })
    } else if sentence.has(Small::Diagonal) {
        let ways: Vec<Command> = view
            .exits(view.place)
            .map(|(way, _)| Verb::Go.on(way))
            .collect();
        Err(match ways.is_empty() {
            true => Outcome::Act {
                commands: vec![Verb::Exits.alone()],
                shown: false,
            },
            false => Outcome::choose(Reply::NoDiagonals, ways, view.world),
        })
    } else if let Some(feeling) = feeling.filter(|_| {
        !sentence.names_noun() && (sentence.verb.is_none() || sentence.unknown_verb().is_some())
    }) {
        Err(Outcome::Say(replies::sympathy(feeling, view)))
    } else {
        Ok(())
    }
}

/// What words that are said to `being` come to, where that is not what they would mean anyway.
pub fn spoken_to(
    being: Noun,
    sentence: &Sentence,
    topic: Option<Noun>,
    view: View,
) -> Step<Option<Command>> {
    use Verb::*;
    let is_ware = topic.is_some_and(|it| {
        view.world
            .ware(it)
            .is_some_and(|it| Noun::Fixture(it.seller) == being)
    });
    let is_wanted = matches!(sentence.verb, Some(Have))
        && (sentence.says("i") || sentence.mood == Mood::Request || sentence.wording != "have")
        || matches!(
            sentence.wording.as_str(),
            "give me" | "gimme" | "hand me" | "sell me"
        )
        || (sentence.has(Small::MayI) && matches!(sentence.verb, Some(Buy | Get)));
    let asks = kin::only_looks(sentence.verb, &sentence.wording)
        && !matches!(sentence.verb, Some(Look | Read | Search | Listen | Smell));
    Ok(Some(match (sentence.verb, topic) {
        (Some(Yes | No), None) => return Ok(None),
        (Some(Give), Some(gift)) if sentence.wording.starts_with("here") => {
            Give.between(gift, being)
        }
        (_, Some(ware)) if is_wanted && is_ware => Buy.on(ware),
        (_, Some(topic)) if is_wanted || asks || sentence.mood >= Mood::Question => {
            Ask.between(being, topic)
        }
        (Some(Examine), None) => Examine.on(being),
        (None, None) if sentence.has(Small::Question) && !sentence.says("you") => Examine.on(being),
        (_, None) if asks || sentence.mood >= Mood::Question => Talk.on(being),
        _ => return Err(no_orders(being, view)),
    }))
}

pub fn no_orders(being: Noun, view: View) -> Outcome {
    let idea = if view.can_see(being) {
        Verb::Talk.on(being)
    } else {
        Verb::Look.alone()
    };
    Outcome::Say(Reply::NoOrders.with(&listed(&[idea], "", view.world)))
}
