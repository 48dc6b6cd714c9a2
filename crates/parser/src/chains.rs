//! Clauses that only set the scene for the next one, or say again what the last one did.

use engine::View;
use story::{Command, Noun, Verb};

use crate::english;
use crate::lexicon::{self, Kind, Token};
use crate::nouns::{self, Purpose};
use crate::outcome::{Outcome, has_consequences};
use crate::sentence::Sentence;
use crate::small_words::{PARTS, Small, is_among};

/// Whether `command` only sets the scene for the next: "*grab my stick and* attack".
pub fn is_flourish(command: Command, view: View) -> bool {
    match (command.verb, command.object) {
        (Verb::Take | Verb::Pull | Verb::Wear | Verb::Open, Some(thing @ Noun::Thing(_))) => {
            view.carries(thing) && !view.lies_here(thing)
        }
        (Verb::Take | Verb::Wear, Some(fixture @ Noun::Fixture(_))) => {
            view.can_see(fixture) && view.rule_for(command).is_none()
        }
        (Verb::Go, Some(Noun::Place(place))) => place == view.place,
        (Verb::Go | Verb::Wake | Verb::Jump, Some(noun)) => {
            view.world.is_alive(noun) && view.can_see(noun)
        }
        (Verb::Back, _) => view.is_fighting(),
        _ => false,
    }
}

/// The nouns that the words of `clause` name.
pub fn nouns_in<'a>(clause: &'a str, view: View<'a>) -> impl Iterator<Item = Noun> + 'a {
    let tokens = lexicon::tokens(clause, view.world).into_iter();
    tokens.filter_map(move |it| nouns::named(it.text, &[], Purpose::Handling, view))
}

/// Whether a clause only says again what the `last` commands did: "turn east *and start walking*",
/// "pay her *and get a bun*", "unlock the chest *and lift the lid*".
pub fn restates(clause: &str, outcome: &Outcome, last: &[Command], view: View) -> bool {
    let tokens = lexicon::tokens(clause, view.world);
    let is_purchase = |command: &Command| {
        command.verb == Verb::Buy
            || (command.verb == Verb::Give
                && command.object.is_some_and(|it| view.world.is_money(it)))
    };
    match outcome {
        Outcome::Act { commands, .. } if commands.iter().any(is_purchase) => {
            last.iter().any(is_purchase) && !tokens.iter().any(|token| token.is(Small::More))
        }
        Outcome::Act { commands, .. } if commands == last && !outcome.has_consequences(view) => {
            true
        }
        _ if outcome.asks_the_way() => {
            last.iter().any(|last| last.verb == Verb::Go)
                && !tokens.iter().any(|token| token.is_direction())
        }
        _ => {
            let sentence = Sentence::new(clause, view);
            let is_done_to = |noun: Noun| last.iter().any(|it| it.nouns().any(|it| it == noun));
            let is_about_the_same = nouns_in(clause, view).all(is_done_to)
                && last
                    .iter()
                    .any(|it| it.object.is_some_and(|it| !it.is_thing()) || it.target.is_some());
            let is_new = |it: &Token| {
                it.is_unknown() && it.text != sentence.wording && !is_among(it.text, PARTS)
            };
            let is_walk = last.iter().any(|it| it.verb == Verb::Go);
            let has_news = match outcome {
                Outcome::Baffled(_) => tokens.iter().any(is_new),
                Outcome::Ask(..) => true,
                _ => outcome.has_consequences(view) || outcome.has_rule(view),
            };
            sentence.likeness.is_doing && is_about_the_same && !is_walk && !has_news
        }
    }
}

/// Whether a clause that leads on to another is only storytelling: "*I take a deep breath and* attack".
pub fn is_storytelling(clause: &str, outcome: &Outcome, view: View) -> bool {
    use Verb::*;
    let opening = clause.split(' ').next().unwrap_or_default();
    let has_subject = is_among(opening, "i, im, he, she, we, me, my, the, sir");
    let matters = |token: &Token| {
        token.is_direction()
            || matches!(token.kind, Kind::Noun(it) if it.is_thing() && !view.carries(it))
    };
    let is_gesture = |command: &Command| {
        matches!(
            command.verb,
            Dance | Smile | Sleep | Jump | Hide | Wait | Block | Shout | Hint | Find
        )
    };
    // "*cup my hands and* drink"
    let is_stage_direction = opening != clause
        && match Verb::called(opening) {
            Some(verb) => verb == Hook || is_gesture(&verb.alone()),
            None => english::is_verb(opening),
        };
    // "*leave the shop and* head north" needs no subject.
    (has_subject || is_stage_direction || outcome.asks_the_way())
        && match outcome {
            // Or a guess has found something to look at in the words.
            Outcome::Act { commands, shown } => {
                (*shown || commands.iter().all(is_gesture)) && !has_consequences(commands, view)
            }
            Outcome::Ask(_, question)
                if question.unfinished.is_none() && !question.proposal.is_empty() =>
            {
                false
            }
            _ => !lexicon::tokens(clause, view.world)
                .iter()
                .any(|token| matters(token) || token.is(Small::Not)),
        }
}
