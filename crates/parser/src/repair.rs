//! Tries the likely spellings of a clause's unknown words, and keeps the reading that fits best.

use engine::rules;
use story::{Command, Noun, Verb};

use crate::lexicon::{self, Kind, Token};
use crate::meaning::{Context, interpret};
use crate::outcome::{Effect, Outcome, effect, has_consequences};
use crate::replies::Reply;
use crate::sentence::{Mood, Sentence};
use crate::small_words::Small;
use crate::spelling::{self, SLIP, Trust};
use crate::{caution, english, kin};

/// How many guesses to try for each word, by the number of unknown words. It bounds the work.
const GUESSES_PER_WORD: [usize; 4] = [6, 3, 2, 1];
/// A longer clause is read only as it stands.
const MAX_TOKENS: usize = 20;

// What counts against a reading, beside the cost of its spellings.
const SPARE_WORD_BESIDE_NOUN: u32 = SLIP / 2;
const SPARE_WORD: u32 = SLIP + 5;
const FUTILE: u32 = SLIP + 2;
const NO_ACTION: u32 = 3 * SLIP;
const BAFFLING: u32 = 100 * SLIP;

/// One way to spell the clause.
#[derive(Clone)]
struct Spelling {
    text: String,
    cost: u32,
    trust: Trust,
    /// The greatest liberty that it takes.
    liberty: Liberty,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Liberty {
    None,
    MendsNoun,
    /// It puts a noun for a real word: "stone" for "home".
    ReplacesNoun,
}

pub fn best_reading(clause: &str, context: &Context) -> Outcome {
    let as_typed = Sentence::new(clause, context.view);
    let literal = interpret(&as_typed, context);
    let spellings = spellings(&as_typed, &literal, context);
    if spellings.is_empty() {
        return literal;
    }
    let would_act = literal.has_consequences(context.view);
    let only_looks = |it: &Sentence| kin::only_looks(it.verb, &it.wording);
    let opens_unknown = (as_typed.tokens.iter())
        .take_while(|it| it.verb().is_none())
        .any(|it| it.is_unknown());

    let mut best = (misfit(&as_typed, &literal, context), literal);
    let mut rivals: Vec<Command> = Vec::new();
    for spelling in spellings {
        let sentence = Sentence::new(&spelling.text, context.view);
        let outcome = interpret(&sentence, context);
        // "dnot attack" must not attack, however well it reads without its first word.
        let holds_back =
            sentence.mood >= Mood::Question && opens_unknown && spelling.trust == Trust::Always;
        if would_act && holds_back && !matches!(outcome, Outcome::Baffled(_)) {
            return outcome;
        }
        let command = first_command(&outcome);
        let is_yes = command.is_some_and(|command| command.verb == Verb::Yes);
        if (is_yes && (!context.may_guess_yes || sentence.names_noun()))
            || (only_looks(&as_typed) && !only_looks(&sentence))
        {
            continue;
        }
        let cost = spelling.cost + misfit(&sentence, &outcome, context);
        if cost < best.0 && is_worth_a_guess(&outcome, &spelling, &sentence, context) {
            rivals = command.into_iter().collect();
            best = (cost, with_caution(outcome, &spelling, &sentence, context));
        } else if cost == best.0 && !rivals.is_empty() {
            rivals.extend(command.filter(|command| !rivals.contains(command)));
        }
    }
    if rivals.len() > 1 {
        Outcome::choose(Reply::DidYouMean, rivals, context.view.world)
    } else {
        best.1
    }
}

/// Every mix of guessed and untouched words, except the clause as it was typed.
fn spellings(sentence: &Sentence, literal: &Outcome, context: &Context) -> Vec<Spelling> {
    let (tokens, world) = (&sentence.tokens, context.view.world);
    // A small word can stand where the verb should: "*by* buns".
    let stray = tokens.first().filter(|it| {
        (it.link().is_some() || it.is(Small::Except))
            && sentence.verb.is_none()
            && tokens.len() > 1
            && first_command(literal).is_none()
    });
    let is_doubtful = |token: &Token| token.is_unknown() || stray == Some(token);
    let unknown = tokens.iter().filter(|token| is_doubtful(token)).count();
    let limit = unknown
        .checked_sub(1)
        .and_then(|index| GUESSES_PER_WORD.get(index));
    let Some(&limit) = limit.filter(|_| tokens.len() <= MAX_TOKENS) else {
        return Vec::new();
    };
    let untouched = |text: &str| Spelling {
        text: text.to_owned(),
        cost: 0,
        trust: Trust::Always,
        liberty: Liberty::None,
    };
    let mut spellings = vec![untouched("")];
    for (index, token) in tokens.iter().enumerate() {
        let is_in_nouns_place = tokens[..index].last().is_some_and(|it| it.leads_to_noun());
        let as_spelling = |guess: spelling::Guess| {
            let kind = lexicon::tokens(&guess.text, world).pop()?.kind;
            let is_verb = token.text == sentence.wording || stray == Some(token);
            let liberty = match kind {
                // A real word is never another verb's misspelling, nor explained away as a small word.
                Kind::Verb(_)
                    if guess.replaces_word && is_verb && !english::is_verb(token.text) =>
                {
                    Liberty::None
                }
                Kind::Noun(_) if guess.replaces_word && (!is_verb || tokens.len() == 1) => {
                    Liberty::ReplacesNoun
                }
                _ if guess.replaces_word => return None,
                Kind::Noun(Noun::Direction(_)) => Liberty::None,
                Kind::Noun(_) => Liberty::MendsNoun,
                _ if is_in_nouns_place
                    || (!is_verb && lexicon::nouns_called(&guess.text, world).next().is_some()) =>
                {
                    Liberty::MendsNoun
                }
                _ => Liberty::None,
            };
            Some(Spelling {
                text: guess.text,
                cost: guess.cost,
                trust: guess.trust,
                liberty,
            })
        };
        let mut guesses = vec![untouched(token.text)];
        if is_doubtful(token) {
            let found = spelling::guesses(token.text, context.view).into_iter();
            guesses.extend(found.filter_map(as_spelling).take(limit));
        }
        for start in std::mem::take(&mut spellings) {
            spellings.extend(guesses.iter().map(|guess| {
                Spelling {
                    text: format!("{} {}", start.text, guess.text)
                        .trim_start()
                        .to_owned(),
                    cost: start.cost + guess.cost,
                    trust: start.trust.min(guess.trust),
                    liberty: start.liberty.max(guess.liberty),
                }
            }));
        }
    }
    spellings.split_off(1)
}

/// How badly a reading suits the moment.
fn misfit(sentence: &Sentence, outcome: &Outcome, context: &Context) -> u32 {
    let spare_word = |word: &str| match sentence.unknown_verb() == Some(word) {
        true if !english::is_verb(word) => NO_ACTION,
        _ if sentence.names_noun() && !sentence.says("about") => SPARE_WORD_BESIDE_NOUN,
        _ => SPARE_WORD,
    };
    let is_futile = |command: &Command| {
        let answers_parser = command.verb == Verb::Yes && context.may_guess_yes;
        !answers_parser && effect(*command, context.view) == Effect::Futile
    };
    let unfit = match outcome {
        Outcome::Act { commands, .. } => {
            FUTILE * u32::from(commands.first().is_some_and(is_futile))
        }
        Outcome::Ask(..) | Outcome::Say(_) => NO_ACTION,
        Outcome::Baffled(_) => BAFFLING,
    };
    unfit + sentence.unknown_words().map(spare_word).sum::<u32>()
}

fn first_command(outcome: &Outcome) -> Option<Command> {
    match outcome {
        Outcome::Act { commands, .. } => commands.first().copied(),
        _ => None,
    }
}

/// A doubtful guess is less help than naming the word, if it leads nowhere or only finds a noun in
/// a remark: "I am *board*" is not about a boat.
fn is_worth_a_guess(
    outcome: &Outcome,
    spelling: &Spelling,
    sentence: &Sentence,
    context: &Context,
) -> bool {
    let is_remark = sentence.verb.is_none()
        && sentence.mood == Mood::Order
        && sentence.tokens.len() > 1
        && !sentence.rest.iter().any(|it| it.is_direction());
    match outcome {
        Outcome::Act { commands, .. } if spelling.liberty == Liberty::ReplacesNoun => {
            !is_remark && effect(commands[0], context.view) != Effect::Futile
        }
        _ if spelling.trust == Trust::Always => true,
        Outcome::Act { .. } => !is_remark,
        _ => false,
    }
}

/// Shows a corrected reading, or asks first if it could be wrong and would matter.
fn with_caution(
    outcome: Outcome,
    spelling: &Spelling,
    sentence: &Sentence,
    context: &Context,
) -> Outcome {
    let Outcome::Act { commands, .. } = outcome else {
        return outcome;
    };
    let view = context.view;
    // A second word that fits is unlikely to be there by chance.
    let has_context = sentence.verb.is_some()
        && (sentence.rest.iter().any(|it| it.is_noun_or_pronoun())
            || sentence.wording.contains(' ')
            || sentence.has(Small::Please));
    let is_trusted = spelling.trust == Trust::Always || has_context;
    // A noun that was guessed starts nothing rash, unless the verb alone would have done the same.
    let is_foregone = || {
        let after = |command| rules::apply(view.world, view.state, command).state;
        let alone = first_command(&interpret(&Sentence::new(&sentence.wording, view), context));
        sentence.names_noun() && alone.is_some_and(|alone| after(alone) == after(commands[0]))
    };
    let is_doubtful = match spelling.liberty {
        Liberty::None => false,
        Liberty::MendsNoun => {
            commands.iter().any(|it| caution::is_rash(*it, view)) && !is_foregone()
        }
        Liberty::ReplacesNoun => commands.iter().any(|it| caution::is_rash(*it, view)),
    };
    let is_final = commands.iter().any(|command| command.verb.is_final());

    if is_doubtful || is_final || (!is_trusted && has_consequences(&commands, view)) {
        Outcome::propose(Reply::DidYouMean, commands, view.world)
    } else {
        Outcome::Act {
            commands,
            shown: true,
        }
    }
}
