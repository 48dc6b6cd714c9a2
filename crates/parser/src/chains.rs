//! Clauses that only set the scene for the next one, or say again what the last one did.

use engine::View;
use story::{Command, Noun, Verb};

use crate::knowledge::is_among;
use crate::knowledge::kin::Manner;
use crate::knowledge::lexicon::Kind;
use crate::knowledge::small_words::{Class, Small};
use crate::outcome::Outcome;
use crate::ranking::candidate::{Stakes, Trial};
use crate::reading::clause::Token;
use crate::reading::mood::{Mood, Sentence};

/// The most that any of the commands of `outcome` would do.
pub fn stakes(outcome: Option<&Outcome>, view: View) -> Stakes {
    let commands = outcome.map_or(&[][..], Outcome::commands).iter();
    commands
        .map(|it| Trial::of(*it, view).stakes)
        .max()
        .unwrap_or(Stakes::Futile)
}

fn asks_the_way(outcome: Option<&Outcome>) -> bool {
    let is_step = |choice: &Command| choice.verb == Verb::Go;
    matches!(outcome, Some(Outcome::Ask(_, question)) if question.proposal.is_empty() && question.choices.first().is_some_and(is_step))
}

/// Whether a clause that leads on to another is only storytelling: "*I take a deep breath and* attack",
/// "*grab my stick and* attack".
pub fn sets_the_scene(
    sentence: &Sentence,
    outcome: Option<&Outcome>,
    is_guess: bool,
    view: View,
) -> bool {
    use Verb::*;
    let is_flourish = |command: &Command| match (command.verb, command.object) {
        (Take | Pull | Wear | Open | Touch, Some(noun)) if noun.is_thing() => view.carries(noun),
        (Take | Wear | Go | Wake | Jump | Touch, Some(noun)) => {
            view.can_see(noun) && !matches!(noun, Noun::Direction(_))
        }
        (verb, _) => matches!(
            verb,
            Back | Dance | Smile | Sleep | Jump | Hide | Wait | Block | Shout | Hint | Find
        ),
    };
    let matters = |token: &Token| {
        token.is_direction()
            || token
                .noun()
                .is_some_and(|it| it.is_thing() && !view.carries(it))
    };
    let has_subject = is_among(
        &sentence.clause.words[0].text,
        "i, im, he, she, we, me, my, the, sir",
    );
    // "*cup my hands and* drink"
    let is_stage_direction = sentence.clause.words.len() > 1
        && sentence.opening().is_some_and(|it| {
            it.verb >= Other
                || is_flourish(&it.verb.alone())
                || sentence
                    .tokens
                    .iter()
                    .any(|it| matches!(it.kind, Some(Kind::Class(Class::Part | Class::Body))))
        });
    match outcome {
        Some(Outcome::Act(commands)) => {
            let is_idle = |it: &Command| is_flourish(it) && Trial::of(*it, view).rule.is_none();
            (commands.iter().all(is_idle) || (is_guess && has_subject))
                && stakes(outcome, view) < Stakes::Changes
        }
        Some(Outcome::Ask(_, question))
            if question.unfinished.is_none() && !question.proposal.is_empty() =>
        {
            false
        }
        _ => {
            (has_subject || is_stage_direction || asks_the_way(outcome))
                && sentence.mood != Mood::Negative
                && !sentence.tokens.iter().any(matters)
        }
    }
}

/// Whether a clause only says again what the `last` commands did: "turn east *and start walking*",
/// "pay her *and get a bun*", "unlock the chest *and lift the lid*".
pub fn restates(
    sentence: &Sentence,
    outcome: Option<&Outcome>,
    last: &[Command],
    view: View,
) -> bool {
    let is_purchase = |it: &Command| {
        it.verb == Verb::Buy
            || (it.verb == Verb::Give && it.object.is_some_and(|it| view.world.is_money(it)))
    };
    let commands = outcome.map_or(&[][..], Outcome::commands);
    let is_walk = last.iter().any(|it| it.verb == Verb::Go);
    if commands.iter().any(is_purchase) {
        return last.iter().any(is_purchase) && !sentence.has(Small::More);
    } else if asks_the_way(outcome) {
        return is_walk && !sentence.tokens.iter().any(|it| it.is_direction());
    }
    let is_done_to = |token: &Token| {
        let mut nouns = sentence
            .clause
            .sure_senses(token.words)
            .filter_map(|it| it.kind.noun())
            .peekable();
        nouns.peek().is_none()
            || nouns.any(|noun| last.iter().any(|it| it.nouns().any(|it| it == noun)))
    };
    let was_a_job = last.iter().any(|it| {
        it.object.is_some_and(|it| !it.is_thing())
            || it.target.is_some()
            || it.verb == Verb::Drop
            || it.word.is_some()
    });
    let is_doing = sentence
        .opening()
        .or(sentence.acts.first())
        .is_some_and(|it| {
            it.verb == Verb::Talk || (it.manner() != Manner::Looking && !it.verb.is_about_game())
        });
    // The job has told what there was to see.
    let is_glance = was_a_job
        && sentence
            .opening()
            .is_some_and(|it| it.verb == Verb::Look || it.text == "have")
        && sentence.tokens.iter().all(|it| it.noun().is_none())
        && stakes(outcome, view) < Stakes::Changes;
    let has_news = match outcome {
        Some(Outcome::Ask(_, question)) => !question.proposal.is_empty(),
        Some(_) => stakes(outcome, view) > Stakes::Answered,
        None => sentence
            .tokens
            .iter()
            .any(|it| it.kind.is_none() && !sentence.acts.iter().any(|act| act.words == it.words)),
    };
    !is_walk
        && (is_glance
            || !has_news
                && (commands == last
                    || (is_doing && was_a_job && sentence.tokens.iter().all(is_done_to))))
}
