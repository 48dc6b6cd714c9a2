//! Clauses that stand for others: corrections, answers and passwords.

use engine::View;
use story::{Command, Noun, Verb};

use crate::lexicon::{self, Token};
use crate::meaning::Context;
use crate::outcome::Outcome;
use crate::small_words::Small;
use crate::{nouns, repair};

/// What `clause` stands for, since "oops runes" mends the one before. `None` if there is
/// nothing for it to mend.
pub fn corrected(clause: &str, slip: Option<&(String, String)>, view: View) -> Option<String> {
    let Some(rest) = clause.strip_prefix("oops ") else {
        return Some(clause.to_owned());
    };
    let mut words = lexicon::tokens(rest, view.world);
    words.retain(|it| !it.is_filler());
    match (&words[..], slip) {
        ([], _) => Some(clause.to_owned()),
        ([word], _) if word.verb() == Some(Verb::Undo) => Some(rest.to_owned()),
        ([word], Some((last, slip))) => {
            let mended =
                format!(" {last} ").replacen(&format!(" {slip} "), &format!(" {} ", word.text), 1);
            Some(mended.trim().to_owned())
        }
        ([_], None) => None,
        _ => Some(rest.to_owned()),
    }
}

/// Reads `clause` by itself. If that does nothing, reads it as the answer to the question that
/// `unfinished` raised, or as something to do with `tool`.
pub fn best_reading(
    clause: &str,
    unfinished: Option<Command>,
    tool: Option<Noun>,
    context: &Context,
) -> Outcome {
    let (view, outcome) = (context.view, repair::best_reading(clause, context));
    let reading = |clause: String| repair::best_reading(&clause, context);
    let is_command = matches!(&outcome, Outcome::Act { commands, .. } if !matches!(commands[0].verb, Verb::Examine | Verb::No));
    let answer = unfinished
        .filter(|_| !is_command)
        .and_then(|it| completed(it, clause, view))
        .map(reading);
    let with_tool = tool
        .filter(|_| !outcome.has_consequences(view))
        .map(|it| reading(format!("{clause} with {}", view.world.name(it))));
    (answer.filter(|it| !matches!(it, Outcome::Baffled(_))))
        .or(with_tool.filter(|it| it.has_consequences(view)))
        .unwrap_or(outcome)
}

/// The whole command, if `clause` could be the noun that `unfinished` was asked for.
fn completed(unfinished: Command, clause: &str, view: View) -> Option<String> {
    let (world, mut tokens) = (view.world, lexicon::tokens(clause, view.world));
    nouns::recognise(&mut tokens, view);
    let stands_alone = |it: &Token| {
        it.verb().is_some_and(|it| it != Verb::Inventory)
            || it.is_direction()
            || it.is(Small::Question)
            || it.is(Small::Particle)
    };
    let names = |it: &Token| {
        it.is_noun_or_pronoun() || it.is_unknown() || it.is(Small::All) || it.link().is_some()
    };
    if tokens.iter().any(stands_alone) || !tokens.iter().any(names) {
        return None;
    }
    let (verb, joiner) = (unfinished.verb_name(world), unfinished.joiner(world));
    Some(match (unfinished.object, unfinished.target) {
        (Some(object), _) if tokens[0].link().is_some() => {
            format!("{verb} {} {clause}", world.name(object))
        }
        (Some(object), _) => format!("{verb} {} {joiner} {clause}", world.name(object)),
        (None, Some(target)) => format!("{verb} {clause} {joiner} {}", world.name(target)),
        (None, None) => format!("{verb} {clause}"),
    })
}

/// A rule's "say open sesame", if `clause` says those words in any other way.
pub fn password_in(clause: &str, view: View) -> Option<String> {
    let (world, spaced) = (view.world, format!(" {clause} "));
    world
        .words()
        .map(|word| &world[word].name)
        .find_map(|name| {
            let (before, after) =
                spaced.split_once(&format!(" {} ", name.strip_prefix("say ")?))?;
            let is_speech = |it: &Token| match it.verb() {
                Some(verb) => matches!(verb, Verb::Talk | Verb::Shout | Verb::Sing),
                None => {
                    it.is_filler()
                        || it.is_noun_or_pronoun()
                        || it.link().is_some()
                        || it.is(Small::Article)
                        || it.is_unknown()
                }
            };
            let mut others = [before, after]
                .into_iter()
                .flat_map(|it| lexicon::tokens(it.trim(), world));
            let is_command = before.is_empty()
                && name.split(' ').count() == 2
                && lexicon::look_up(&name[4..], world).is_some();
            (others.all(|it| is_speech(&it)) && !is_command).then(|| name.clone())
        })
}
