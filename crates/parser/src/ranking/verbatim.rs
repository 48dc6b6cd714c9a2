//! A clause that is a rule's own wording, or a command just as the game prints it. Whatever its
//! names are, it means that command.

use story::verbs::Takes;
use story::words::is_article;
use story::{Command, Direction, Noun, Verb};

use super::candidate::{Candidate, Stakes};
use super::evidence::Evidence;
use super::mentions::is_known;
use super::{Context, gaps, ruled};
use crate::knowledge::lexicon::Kind;
use crate::outcome::Outcome;
use crate::reading::clause::Clause;
use crate::reading::spelling::Spelling;

pub fn candidate(clause: &Clause, context: &Context) -> Option<Candidate> {
    let is_as_typed = clause
        .words
        .iter()
        .all(|it| it.forms[0].1 == Spelling::Exact);
    let typed: Vec<&str> = clause.words.iter().map(|it| it.text.as_str()).collect();
    let is_answer = context.asked.is_some()
        && matches!(Verb::called(&typed.join(" ")), Some(Verb::Yes | Verb::No));
    if !is_as_typed || clause.addressee.is_some() || is_answer {
        return None;
    }
    let world = context.view.world;
    let is_wording = |text: &str| {
        text.split(' ')
            .filter(|it| !is_article(it))
            .eq(typed.iter().copied().filter(|it| !is_article(it)))
    };
    let worded = ruled::in_reach(context)
        .into_iter()
        .filter(|(command, rule)| {
            let mut wordings = world[*rule].wordings.iter();
            wordings.any(|(text, commands)| commands.contains(command) && is_wording(text))
        });
    let worded = worded
        .min_by_key(|(_, rule)| *rule)
        .map(|(command, _)| command);
    let commands = worded
        .into_iter()
        .chain(printed(&typed.join(" "), clause, context));
    let candidates = commands.map(|command| {
        let evidence = command
            .nouns()
            .map(|_| Evidence::Name)
            .chain([Evidence::Grammar]);
        Candidate::new(
            Outcome::Act(vec![command]),
            evidence.collect(),
            Vec::new(),
            context,
        )
    });
    // Namesakes print alike, and the one that a rule answers is the one that is meant.
    let is_meant = |it: &Candidate| {
        it.trial.rule.is_some()
            || it
                .command()
                .is_some_and(|command| is_printable(command, it.trial.stakes, context))
    };
    candidates
        .filter(is_meant)
        .min_by_key(|it| (it.trial.rule.is_none(), it.trial.stakes == Stakes::Futile))
}

/// The commands whose plain form is `typed`.
fn printed(typed: &str, clause: &Clause, context: &Context) -> Vec<Command> {
    let (view, world) = (context.view, context.view.world);
    let named = clause.senses.iter().filter_map(|it| match it.kind {
        Kind::Noun(noun) if it.spelling == Spelling::Exact && world.name(noun) == it.text => {
            Some(noun)
        }
        _ => None,
    });
    let mut nouns: Vec<Noun> = named.collect();
    nouns.sort_by_cached_key(|it| {
        (
            !(typed.starts_with("go to") && matches!(it, Noun::Place(_))),
            !view.can_see(*it),
            !is_known(*it, view),
            world.generality(*it),
        )
    });
    nouns.dedup();
    nouns.truncate(8);
    let own = world.words().map(|word| Command {
        word: Some(word),
        ..world[word].verb.alone()
    });
    let verbs = Verb::ALL
        .iter()
        .filter(|it| **it < Verb::Other)
        .map(|it| it.alone())
        .chain(own);
    let mut commands = Vec::from_iter(Direction::called(typed).map(|way| Verb::Go.on(way)));
    commands.retain(|it| {
        it.text(world) == typed && (world.has_levels || !matches!(typed, "up" | "down"))
    });
    for verb in verbs.filter(|it| typed.starts_with(it.verb_name(world))) {
        for object in [None].into_iter().chain(nouns.iter().copied().map(Some)) {
            let targets = nouns.iter().copied().filter(|_| object.is_some()).map(Some);
            let pairs = [None].into_iter().chain(targets).map(|target| Command {
                object,
                target,
                ..verb
            });
            commands.extend(pairs.filter(|it| it.text(world) == typed));
        }
    }
    commands
}

/// Whether a button or a hint could show `command`, though no rule answers it.
fn is_printable(command: Command, stakes: Stakes, context: &Context) -> bool {
    use Verb::*;
    let (view, verb) = (context.view, command.verb);
    let can_name = |noun: Noun| view.can_see(noun) || matches!(verb, Go | Hint | Find);
    if stakes == Stakes::Futile
        && !matches!(
            verb,
            Take | Drop | Use | Give | Show | Talk | Ask | Go | Attack | Buy
        )
    {
        return false;
    }
    match (command.object, command.target) {
        (None, _) => !gaps::has_gap(command) && !matches!(verb, Find | Examine),
        (Some(object), None) => {
            let has_reply = view.world.reply(object, verb).is_some() && stakes > Stakes::Futile;
            can_name(object)
                && (verb.entry().takes == Takes::One && verb != Ask || verb == Hint || has_reply)
        }
        (Some(object), Some(target)) => {
            let is_pair = matches!(verb, Use | Give | Show | Throw) || command.word.is_some();
            view.can_see(object)
                && (verb == Ask || (is_pair && object.is_thing() && view.can_see(target)))
        }
    }
}
