//! Clauses that only set the scene for the next one, or say again what the last one did.

use story::{Command, Verb};

use crate::evidence::Evidence::*;
use crate::knowledge::sorts::Sort;
use crate::outcome::Outcome;
use crate::ranking::candidate::Candidate;
use crate::reading::sentence::Sentence;
use crate::reading::token::Token;

/// Whether a clause that leads on to another is only storytelling: "*I take a deep breath and* attack",
/// "*grab my stick and* attack".
pub fn sets_the_scene(sentence: &Sentence, reading: Option<&Candidate>) -> bool {
    use Verb::*;
    let (view, tokens) = (sentence.view, &sentence.tokens);
    let matters = |it: &Token| {
        it.is_direction()
            || it
                .likeliest(view)
                .is_some_and(|it| it.is_thing() && !view.carries(it))
    };
    let is_told = tokens[0].is_in("i, im, he, she, we, me, my, the, sir");
    let is_gesture = |verb: Verb| {
        verb >= Other
            || matches!(
                verb,
                Go | Back | Dance | Smile | Sleep | Jump | Hide | Wait | Block | Shout | Wake
            )
    };
    // "*cup my hands and* drink"
    let is_stage_direction = sentence.opening().is_some_and(|it| is_gesture(it.verb))
        || sentence.has(Sort::Part)
        || sentence.has(Sort::Body);
    let is_idle = match reading.map(|it| (it, it.command())) {
        Some((it, _)) if it.has(Changes) || it.has(ByRule) => false,
        Some((it, Some(command))) if it.has(Looks) => {
            matches!(command.verb, Hint | Find) || (is_told && it.has(Shown))
        }
        Some((_, Some(command))) => {
            is_gesture(command.verb) || matches!(command.verb, Take | Pull | Wear | Open | Touch)
        }
        Some((it, None)) if it.outcome == Outcome::Act(Vec::new()) => return true,
        _ => is_told || (is_stage_direction && tokens.len() > 1),
    };
    is_idle && !sentence.facts.has(Negative) && !tokens.iter().any(matters)
}

/// Whether a clause only says again what the `last` commands did: "turn east *and start walking*",
/// "pay her *and get a bun*", "unlock the chest *and lift the lid*".
pub fn restates(sentence: &Sentence, reading: Option<&Candidate>, last: &[Command]) -> bool {
    let (world, tokens) = (sentence.view.world, &sentence.tokens);
    let is_paid =
        |it: &Command| it.verb == Verb::Give && it.object.is_some_and(|it| world.is_money(it));
    let is_purchase = |it: &Command| it.verb == Verb::Buy || is_paid(it);
    let command = reading.and_then(Candidate::command);
    let is_done_to = |noun| last.iter().any(|it| it.nouns().any(|it| it == noun));
    let is_new = |(at, token): (usize, &Token)| match token.is_name() {
        true => !token.nouns().any(is_done_to),
        false => {
            token.is_unknown() && reading.is_none() && !sentence.acts.iter().any(|it| it.at == at)
        }
    };
    let verb = sentence.opening().map_or(Verb::Other, |it| it.verb);
    let is_echo = match last.iter().any(|it| it.verb == Verb::Go) {
        true => {
            tokens.iter().any(|it| it.verb == Some(Verb::Go))
                && reading.is_some_and(|it| it.has(Gap))
        }
        // The reply to a job has told what there was to see.
        false => {
            matches!(verb, Verb::Look | Verb::Talk)
                || !(sentence.facts.has(OpensLooking) || verb.is_about_game())
        }
    };
    let is_job = |it: &Command| it.verb != Verb::Take && it.verb != Verb::Buy;
    match command.filter(is_purchase) {
        Some(_) => last.iter().any(is_purchase) && !sentence.has(Sort::More),
        None => {
            is_echo
                && last.iter().any(is_job)
                && !reading.is_some_and(|it| it.has(Changes) && !it.has(Gap) && !it.has(Stray))
                && !tokens.iter().enumerate().any(is_new)
        }
    }
}
