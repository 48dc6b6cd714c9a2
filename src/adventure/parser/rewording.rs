//! Rewrites roundabout ways of putting a command, before its verb and nouns are looked for.

use super::lexicon::{self, Kind, Token};
use super::small_words::Small;
use crate::adventure::view::View;
use crate::story::verbs::Weight;
use crate::story::{Noun, Verb};

pub fn straighten(tokens: &mut Vec<Token>, view: View) {
    tell_nouns_from_verbs(tokens, view);
    skip_narrator(tokens);
    put_to_listener(tokens, view);
    skip_negated_reason(tokens);
    if view.offer.is_some() && is_answer_with_reason(tokens) {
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
    // "see what the cat has to say" asks for a talk, and nothing else.
    if tokens
        .last()
        .is_some_and(|token| token.text == "has to say")
    {
        tokens
            .retain(|token| token.is_noun() || token.is(Small::Not) || token.text == "has to say");
    }
}

/// Settles the words that can be either, as in "*ring* the bell" and "take the *ring*".
fn tell_nouns_from_verbs(tokens: &mut [Token], view: View) {
    for index in 0..tokens.len() {
        let nouns = lexicon::nouns_called(tokens[index].text, view.world);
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
        let in_sight = nouns.iter().any(|noun| view.can_see(*noun));
        let is_destination = index > 0
            && tokens[index - 1].text == "go to"
            && (in_sight || matches!(nouns[..], [.., Noun::Place(_)]));
        // A story that has both a whistle and a rule for `whistle` means the verb.
        let stands_alone = in_sight && !has_object && tokens[index].verb() != Some(Verb::Other);
        if tokens[..index].iter().any(is_real_verb) || is_destination || stands_alone {
            tokens[index].kind = Kind::Noun(noun);
        }
    }
}

/// Some players tell it as a story, in which "*she* takes the key" means "take the key".
fn skip_narrator(tokens: &mut Vec<Token>) {
    if let [subject, next, ..] = tokens[..]
        && matches!(subject.text, "he" | "she")
        && (next.verb().is_some() || next.is_unknown() || next.text == "has")
    {
        tokens.drain(..1 + usize::from(next.text == "has"));
    }
}

/// "hey cat where is the key" means "ask cat about the key".
fn put_to_listener(tokens: &mut Vec<Token>, view: View) {
    let start = usize::from(tokens.first().is_some_and(|token| token.is(Small::Hail)));
    if let [listener, opening, ..] = tokens[start..]
        && matches!(listener.kind, Kind::Noun(noun) if view.world.is_speaker(noun) && view.can_see(noun))
        && (opening.is(Small::HowTo) || opening.text.starts_with("wh") || opening.text == "tell me")
        && let Some(&topic) = tokens[start + 1..].iter().rfind(|token| token.is_noun())
    {
        *tokens = lexicon::tokens("ask about", view.world);
        tokens.insert(1, listener);
        tokens.push(topic);
    }
}

/// "no thanks keys are boring", "yes I have always wanted one"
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
