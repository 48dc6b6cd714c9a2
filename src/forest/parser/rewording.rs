//! Rewrites roundabout ways of putting a command, before its verb and nouns are looked for.

use super::lexicon::{self, Kind, Token};
use super::small_words::Small;
use crate::forest::state::State;
use crate::forest::verbs::{Verb, Weight};
use crate::forest::world::Speaker;

pub fn straighten(tokens: &mut Vec<Token>, state: &State) {
    tell_nouns_from_verbs(tokens, state);
    skip_narrator(tokens);
    put_to_listener(tokens, state);
    skip_negated_reason(tokens);
    if state.offer.is_some() && is_answer_with_reason(tokens) {
        tokens.truncate(1);
    }
    // "take the north exit" asks for no list of exits, and "skip north" declines nothing.
    if tokens.iter().any(|token| token.is_direction()) {
        tokens.retain(|token| token.verb() != Some(Verb::Exits) && token.text != "skip");
    }
    // The "OK" of "OK what is it" answers nothing.
    if tokens.iter().any(|token| token.is(Small::Question)) {
        tokens.retain(|token| !matches!(token.verb(), Some(Verb::Yes | Verb::No)));
    }
    // "see what the baker has to say" asks for a talk, and nothing else.
    if tokens
        .last()
        .is_some_and(|token| token.text == "has to say")
    {
        tokens
            .retain(|token| token.is_noun() || token.is(Small::Not) || token.text == "has to say");
    }
}

/// Settles the words that can be either, as in "*hook* the apple" and "take the *hook*".
fn tell_nouns_from_verbs(tokens: &mut [Token], state: &State) {
    for index in 0..tokens.len() {
        let nouns = lexicon::nouns_called(tokens[index].text);
        let (Some(_), Some(&noun)) = (tokens[index].verb(), nouns.first()) else {
            continue;
        };
        let is_real_verb = |token: &Token| {
            (token.verb())
                .is_some_and(|verb| verb != Verb::Go && verb.entry().weight != Weight::Aside)
        };
        let has_object = tokens[index + 1..]
            .iter()
            .any(|token| token.is_noun_or_pronoun());
        let in_sight = nouns.iter().any(|noun| state.can_see(*noun));
        if tokens[..index].iter().any(is_real_verb) || (in_sight && !has_object) {
            tokens[index].kind = Kind::Noun(noun);
        }
    }
}

/// Some players tell it as a story, in which "*she* takes the sword" means "take the sword".
fn skip_narrator(tokens: &mut Vec<Token>) {
    if let [subject, next, ..] = tokens[..]
        && matches!(subject.text, "he" | "she")
        && (next.verb().is_some() || next.is_unknown() || next.text == "has")
    {
        tokens.drain(..1 + usize::from(next.text == "has"));
    }
}

/// "hey owl what are the words" means "ask owl about the words".
fn put_to_listener(tokens: &mut Vec<Token>, state: &State) {
    let start = usize::from(tokens.first().is_some_and(|token| token.is(Small::Hail)));
    if let [listener, opening, ..] = tokens[start..]
        && matches!(listener.kind, Kind::Noun(noun) if Speaker::find(noun).is_some() && state.can_see(noun))
        && (opening.is(Small::HowTo) || opening.text.starts_with("wh") || opening.text == "tell me")
        && let Some(&topic) = tokens[start + 1..].iter().rfind(|token| token.is_noun())
    {
        *tokens = lexicon::tokens("ask about");
        tokens.insert(1, listener);
        tokens.push(topic);
    }
}

/// "no thanks flutes are boring", "yes I have always wanted one"
fn is_answer_with_reason(tokens: &[Token]) -> bool {
    let [answer, next, ..] = tokens else {
        return false;
    };
    let changes_the_sense = |token: &Token| match token.kind {
        Kind::Verb(verb) => verb != Verb::Have && token.text != "i have",
        Kind::Small(Small::Not) => answer.verb() == Some(Verb::Yes),
        Kind::Small(Small::Question) => !matches!(token.text, "is" | "are"),
        Kind::Small(Small::QuestionMark | Small::Except | Small::HowTo | Small::MayI) => true,
        _ => token.is_direction(),
    };
    // "OK" and "fine" begin all kinds of sentence.
    matches!(
        answer.text,
        "yes" | "yeah" | "yep" | "no" | "no thanks" | "nah" | "nope"
    ) && !next.is(Small::Question)
        && (!next.is_unknown() || tokens.len() > 2)
        && !(tokens[1..].iter())
            .take_while(|token| !token.is(Small::Because))
            .any(changes_the_sense)
}

/// Unsays a negation that only gives the reason for what follows: "*I don't want to die* run away".
fn skip_negated_reason(tokens: &mut Vec<Token>) {
    let is_action = |token: &Token| {
        token
            .verb()
            .is_some_and(|verb| verb.entry().weight == Weight::Action)
    };
    let is_reason = match tokens[..] {
        [not, verb, next, ..] if not.is(Small::Not) => match verb.verb() {
            Some(Verb::Die) => next.verb().is_some(),
            Some(Verb::Have) => next.is_noun() && tokens.get(3).is_some_and(is_action),
            _ => false,
        },
        _ => false,
    };
    if is_reason {
        tokens.drain(..2);
    }
}
