//! Works out what a sentence asks for, here and now.

use engine::View;
use engine::transcript::Tone;
use engine::{narration, rules};
use story::verbs::Takes;
use story::{Command, Direction, Message, Noun, Verb};

use crate::everything::spell_out_all;
use crate::grammar::{self, Aside, Parse};
use crate::outcome::Outcome;
use crate::phrases::{self, Item, Phrases};
use crate::replies::Reply;
use crate::ruled::{self, Fit};
use crate::sentence::{Mood, Sentence};
use crate::small_words::Link;
use crate::speech::{answer_remarks, no_orders, spoken_to};
use crate::{caution, gaps, kin, nouns};

/// Enough to list twenty things. It bounds the work of matching.
const MOST_WORDS: usize = 48;

/// What a sentence is read against.
pub struct Context<'a> {
    pub view: View<'a>,
    /// The noun last spoken of.
    pub it: Option<Noun>,
    /// Whether a mistyped word may be read as `yes`.
    pub may_guess_yes: bool,
}

/// Each step either goes on, or ends the reading early with its outcome.
pub type Step<T> = Result<T, Outcome>;

pub fn interpret(sentence: &Sentence, context: &Context) -> Outcome {
    read(sentence, context).unwrap_or_else(|outcome| outcome)
}

fn read(sentence: &Sentence, context: &Context) -> Step<Outcome> {
    let view = context.view;
    if sentence.rest.len() > MOST_WORDS {
        return Err(Outcome::Say(Reply::TooManyWords.line()));
    }
    answer_remarks(sentence, view)?;
    let (mut phrases, mut parse) = parse(sentence, false, context)?;
    if parse.as_ref().is_none_or(|it| !it.leftovers.is_empty()) {
        let other = self::parse(sentence, true, context)?;
        let leftovers =
            |it: &Option<Parse>| it.as_ref().map_or(usize::MAX, |it| it.leftovers.len());
        if leftovers(&other.1) < leftovers(&parse) {
            (phrases, parse) = other;
        }
    }
    let unknown = || Outcome::Baffled(sentence.unknown_words().next().map(str::to_owned));
    let parse = parse.ok_or_else(unknown)?;
    let first = parse.commands[0];
    let listener = first.object.or(sentence.addressee);
    match (parse.aside, listener) {
        (Some(Aside::Order), Some(being)) => return Err(no_orders(being, view)),
        (Some(Aside::Shrug), Some(being)) => {
            return Err(Outcome::Say(narration::shrug(being, view)));
        }
        (Some(_), _) => {
            return Err(Outcome::Say(narration::message(
                Tone::Story,
                Message::Narrator,
                view,
            )));
        }
        (None, _) if first.verb == Verb::Other && first.word.is_none() => return Err(unknown()),
        (None, _) => check_leftovers(&parse, sentence, view)?,
    }

    let is_written = view
        .world
        .triggers_on(None)
        .iter()
        .any(|(it, _)| *it == first);
    let is_whole = view.rule_for(first).is_some() || (first.verb == Verb::Other && is_written);
    let is_unsaid = |way: Direction| !way.words().any(|word| sentence.says(word));
    let shown = parse.is_inferred
        || matches!(first.object, Some(Noun::Direction(way)) if is_unsaid(way))
        || phrases.is_inferred
        || (!parse.leftovers.is_empty() && first.object.is_some())
        || (gaps::has_gap(first) && !is_whole)
        || sentence.unknown_words().next().is_some();
    let filled = parse.commands.iter().map(|it| {
        if is_whole {
            Ok(*it)
        } else {
            gaps::fill(*it, view)
        }
    });
    let commands = filled.collect::<Step<Vec<Command>>>()?;
    ask_which(&commands, &phrases.rivals, view)?;
    Ok(
        match caution::doubt(sentence, &parse, phrases.guess, &commands, view) {
            Some(reply) => Outcome::propose(reply, commands, view.world),
            None => Outcome::Act { commands, shown },
        },
    )
}

/// The story's rule for the sentence if it has one, and else the best line of the grammar.
fn parse<'a>(
    sentence: &Sentence<'a>,
    compounds: bool,
    context: &Context,
) -> Step<(Phrases<'a>, Option<Parse<'a>>)> {
    let view = context.view;
    // What someone is asked about can be anywhere.
    let verb = sentence.verb.or(sentence.addressee.map(|_| Verb::Find));
    let mut phrases = phrases::read(verb, &sentence.rest, compounds, context);
    let whole = |command: Command, is_inferred| Parse {
        commands: vec![command],
        aside: None,
        leftovers: Vec::new(),
        is_inferred,
    };
    let topic = phrases.items.iter().rev().find_map(|item| match item {
        Item::Noun(noun) if !view.world.is_me(*noun) => Some(*noun),
        _ => None,
    });
    if let Some(being) = sentence.addressee
        && let Some(command) = spoken_to(being, sentence, topic, view)?
    {
        return Ok((phrases, Some(whole(command, true))));
    }
    if sentence.mood == Mood::HowTo && (topic.is_some() || !sentence.is_report()) {
        let hint = topic.map_or(Verb::Help.alone(), |it| Verb::Hint.on(it));
        return Ok((phrases, Some(whole(hint, false))));
    }
    spell_out_all(sentence, &mut phrases, view)?;
    let base = ruled::own_verb(sentence, view.world);
    let literal = grammar::parse(sentence, &phrases.items, base, view);
    let works = |is_rule_enough: bool| {
        literal.as_ref().is_some_and(|parse| {
            let step = rules::apply(view.world, view.state, parse.commands[0]);
            parse.leftovers.is_empty()
                && parse.aside.is_none()
                && ((is_rule_enough && step.rule.is_some()) || step.state != *view.state)
        })
    };
    let parse = match ruled::find(sentence, compounds, context) {
        // The parser picks a rule on the player's behalf only if their own words would do nothing.
        Some((_, Fit::Pair)) if matches!(base.verb, Verb::Use | Verb::Give) && works(true) => {
            literal
        }
        Some((command, Fit::Half)) if works(command.verb == Verb::Ask) => literal,
        Some((command, fit)) => Some(whole(command, fit >= Fit::Kin)),
        None => literal,
    };
    Ok((phrases, parse))
}

/// A word that was not understood can be passed over, unless the command may depend on it.
fn check_leftovers(parse: &Parse, sentence: &Sentence, view: View) -> Step<()> {
    let command = parse.commands[0];
    let lacks_noun = command.object.is_none() && command.verb.entry().takes != Takes::Nothing;
    let may_have_target = command.verb != Verb::Put
        && !kin::only_looks(Some(command.verb), "")
        && command.object.is_some();
    let has_target = matches!(parse.leftovers[..], [Item::Link(link), _, ..] if link != Link::For);
    if parse.leftovers.is_empty() || !(lacks_noun || (may_have_target && has_target)) {
        return Ok(());
    }
    let complaint = parse.leftovers.iter().find_map(|item| match *item {
        Item::Word(word) if word.is_unknown() || word.verb().is_some() => {
            Some(Outcome::Baffled(Some(word.text.to_owned())))
        }
        Item::Unmet(word) => Some(Outcome::Say(Reply::NotInSight.quoting(word))),
        Item::Word(word) if word.is_noun() => {
            Some(Outcome::Say(Reply::NotInSight.quoting(word.text)))
        }
        Item::Noun(noun)
            if !view.can_see(noun)
                && (nouns::is_known(noun, view) || sentence.says(view.world.name(noun))) =>
        {
            Some(Outcome::Say(
                Reply::NotInSight.quoting(view.world.name(noun)),
            ))
        }
        _ => None,
    });
    complaint
        .or(lacks_noun.then_some(Outcome::Baffled(None)))
        .map_or(Ok(()), Err)
}

/// Asks which thing is meant, if the only word for one of the nouns fits several `rivals`.
fn ask_which(commands: &[Command], rivals: &[Noun], view: View) -> Step<()> {
    let (&[command], Some(&chosen)) = (commands, rivals.first()) else {
        return Ok(());
    };
    let with = |rival: Option<Noun>| match command.object == Some(chosen) {
        true => Command {
            object: rival,
            ..command
        },
        false => Command {
            target: rival,
            ..command
        },
    };
    if !command.nouns().any(|noun| noun == chosen) {
        return Ok(());
    }
    let choices = rivals.iter().map(|it| with(Some(*it))).collect();
    let mut outcome = Outcome::choose(Reply::DidYouMean, choices, view.world);
    if let Outcome::Ask(_, question) = &mut outcome {
        question.unfinished = Some(with(None));
    }
    Err(outcome)
}
