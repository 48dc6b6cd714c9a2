//! Tries the likely spellings of a clause's unknown words, and keeps the reading that fits best.

use super::lexicon::{self, Kind, Token};
use super::meaning::{Context, interpret};
use super::nouns::is_known;
use super::outcome::{Effect, Outcome, effect, has_consequences};
use super::replies::Reply;
use super::sentence::{Mood, Sentence};
use super::small_words::Small;
use super::spelling::{self, SLIP, Trust};
use crate::story::verbs::Takes;
use crate::story::{Command, Verb};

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
}

pub fn best_reading(clause: &str, context: &Context) -> Outcome {
    let as_typed = Sentence::new(clause, context.view);
    let literal = interpret(&as_typed, context);
    let stray = stray_word(&as_typed, &literal, context);
    let spellings = spellings(clause, stray, context);
    if spellings.is_empty() {
        return literal;
    }
    let would_act = matches!(&literal, Outcome::Act { commands, .. } if has_consequences(commands, context.view));

    let mut opening = as_typed
        .tokens
        .iter()
        .take_while(|token| token.verb().is_none());
    let opens_unknown = opening.any(|token| token.is_unknown());

    let literal_cost =
        misfit(&as_typed, &literal, context) + SPARE_WORD * u32::from(stray.is_some());
    let mut best = (literal_cost, literal);
    let mut rivals: Vec<Command> = Vec::new();
    for mut spelling in spellings {
        let sentence = Sentence::new(&spelling.text, context.view);
        if explains_noun_away(&as_typed, &sentence) {
            spelling.cost += SLIP / 2;
            // With the verb unchanged, the parser would be left to pick a noun itself.
            if sentence.verb == as_typed.verb || sentence.verb == Some(Verb::Take) {
                spelling.trust = Trust::Never;
            }
        }
        let outcome = interpret(&sentence, context);
        // "dnot attack" must not attack, however well it reads without its first word.
        let holds_back =
            sentence.mood >= Mood::Question && sentence.verb == as_typed.verb && opens_unknown;
        if would_act
            && holds_back
            && spelling.trust == Trust::Always
            && !matches!(outcome, Outcome::Baffled(_))
        {
            return outcome;
        }
        let cost = spelling.cost + misfit(&sentence, &outcome, context);
        let command = first_command(&outcome);
        if command.is_some_and(|command| command.verb == Verb::Yes)
            && !(context.may_guess_yes && sentence.objects.is_empty())
        {
            continue;
        }
        if cost < best.0 && is_worth_a_guess(&outcome, &spelling, &sentence) {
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

/// Whether a guess turns the word where a noun should be into some other kind of word:
/// "pick my *nose*" is not "pick none", nor "talk to *backer*" "talk to back".
fn explains_noun_away(as_typed: &Sentence, guessed: &Sentence) -> bool {
    let needs_noun = |verb: Verb| verb != Verb::Go && verb.entry().takes == Takes::One;
    let can_stand_there = ["again", "please", "all", "everything", "up", "around"];
    as_typed.unknown_noun.is_some()
        && as_typed.verb.is_some_and(needs_noun)
        && guessed.objects.is_empty()
        && !can_stand_there.iter().any(|word| guessed.mentions(word))
}

/// A known word that is out of place, as a phone's autocorrection leaves: "*but* buns", "go *mouth*".
fn stray_word<'a>(
    sentence: &Sentence<'a>,
    literal: &Outcome,
    context: &Context,
) -> Option<Token<'a>> {
    let is_futile = first_command(literal)
        .is_none_or(|command| effect(command, context.view) == Effect::Futile);
    let is_unmet = |token: &Token| {
        !lexicon::nouns_called(token.text, context.view.world)
            .into_iter()
            .any(|noun| is_known(noun, context.view))
    };
    match sentence.tokens[..] {
        [first, noun]
            if noun.is_noun()
                && (first.is(Small::Except) || (first.verb() == Some(Verb::Yes) && is_futile)) =>
        {
            Some(first)
        }
        [_, noun] if noun.is_noun() && is_futile && is_unmet(&noun) => Some(noun),
        _ => None,
    }
}

/// Every mix of guessed and untouched words, except the clause as it was typed.
fn spellings(clause: &str, stray: Option<Token>, context: &Context) -> Vec<Spelling> {
    let tokens = lexicon::tokens(clause, context.view.world);
    let is_doubtful = |token: &Token| token.is_unknown() || stray == Some(*token);
    let unknown = tokens.iter().filter(|token| is_doubtful(token)).count();
    let limit = unknown
        .checked_sub(1)
        .and_then(|index| GUESSES_PER_WORD.get(index));
    let Some(&limit) = limit.filter(|_| tokens.len() <= MAX_TOKENS) else {
        return Vec::new();
    };
    let mut spellings = vec![Spelling {
        text: String::new(),
        cost: 0,
        trust: Trust::Always,
    }];
    for token in tokens {
        let mut guesses = vec![spelling::Guess {
            text: token.text.to_owned(),
            cost: 0,
            trust: Trust::Always,
        }];
        if is_doubtful(&token) {
            // A stray noun can only be meant as a noun, and any other stray word as a verb.
            let suits =
                |guess: &spelling::Guess| match lexicon::look_up(&guess.text, context.view.world) {
                    Some(Kind::Noun(_)) => token.is_unknown() || token.is_noun(),
                    Some(Kind::Verb(_)) => !token.is_noun(),
                    _ => token.is_unknown(),
                };
            let found = spelling::guesses(token.text, context.view);
            guesses.extend(found.into_iter().filter(suits).take(limit));
        }
        for start in std::mem::take(&mut spellings) {
            spellings.extend(guesses.iter().map(|guess| {
                Spelling {
                    text: format!("{} {}", start.text, guess.text)
                        .trim_start()
                        .to_owned(),
                    cost: start.cost + guess.cost,
                    trust: start.trust.min(guess.trust),
                }
            }));
        }
    }
    spellings.split_off(1)
}

/// How badly a reading suits the moment.
fn misfit(sentence: &Sentence, outcome: &Outcome, context: &Context) -> u32 {
    let spare_word = match sentence.names_object() && !sentence.is_linked_by(Small::About) {
        true => SPARE_WORD_BESIDE_NOUN,
        false => SPARE_WORD,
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
    unfit + spare_word * sentence.unknown_words().count() as u32
}

fn first_command(outcome: &Outcome) -> Option<Command> {
    match outcome {
        Outcome::Act { commands, .. } => commands.first().copied(),
        _ => None,
    }
}

/// A doubtful guess is less help than naming the word, if it leads nowhere or only finds a noun in
/// a remark: "I am *board*" is not about a boat.
fn is_worth_a_guess(outcome: &Outcome, spelling: &Spelling, sentence: &Sentence) -> bool {
    let is_remark = sentence.verb.is_none()
        && match sentence.objects.first() {
            Some(noun) => {
                sentence.mood == Mood::Order && spelling.text.contains(' ') && !noun.is_direction()
            }
            None => true,
        };
    if is_remark && (spelling.text.starts_with("i am ") || spelling.text.starts_with("im ")) {
        return sentence.feeling.is_some();
    }
    spelling.trust == Trust::Always || (matches!(outcome, Outcome::Act { .. }) && !is_remark)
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
    // A second word that fits is unlikely to be there by chance.
    let is_phrase = |token: &Token| token.verb().is_some() && token.text.contains(' ');
    // In "that *stung*" the pronoun is no object, so it does not bear out "swung".
    let is_comment = !sentence.names_object()
        && (sentence.tokens.last())
            .is_some_and(|last| last.verb().is_some_and(|verb| verb != Verb::Again));
    let has_context = sentence.verb.is_some()
        && ((!sentence.objects.is_empty() && !is_comment)
            || sentence.is_wish
            || sentence.tokens.iter().any(is_phrase));
    let is_trusted =
        spelling.trust == Trust::Always || (spelling.trust == Trust::InContext && has_context);
    let is_final = commands.iter().any(|command| command.verb.is_final());
    let is_long_shot = spelling.trust == Trust::Never && !has_context;
    if is_final || is_long_shot || (!is_trusted && has_consequences(&commands, context.view)) {
        Outcome::propose(Reply::DidYouMean, commands, context.view.world)
    } else {
        Outcome::Act {
            commands,
            shown: true,
        }
    }
}
