//! Which of the story's choices a clause means: by its number, in its words, or by a yes or a no.

use engine::View;
use story::words::{choice_form, typed_form};
use story::{Command, Direction, Verb, World};

use crate::evidence::Evidence::*;
use crate::knowledge::kin::Kin;
use crate::knowledge::sorts::Sort;
use crate::knowledge::{is_among, number_called};
use crate::outcome::{Outcome, Question, listed};
use crate::ranking::candidate::Candidate;
use crate::reading::token::{self, Token};
use crate::replies::Reply;

/// These only say that a choice is being made.
const PADDING: &str = "i, ill, id, will, want, to, choose, pick, take, select, do, go, with, for, \
    the, number, option, choice, please, lets";

const OPPOSITES: [[&str; 2]; 4] = [
    ["on", "off"],
    ["in", "out"],
    ["up", "down"],
    ["over", "under"],
];

/// How the words of a clause fit those of one choice.
struct Fit {
    choice: Command,
    /// 2 for each word that the choice has, and 1 for each that it has something like.
    score: usize,
    /// How many of the clause's words are nothing like any of the choice's, and the reverse.
    strays: usize,
    missed: usize,
}

/// The choice that `text` gives for certain, whatever else it could mean.
pub fn exactly(text: &str, view: View) -> Option<Outcome> {
    let (world, choices) = (view.world, view.choices());
    let mut worded = choices.clone();
    worded.retain(|it| is_worded(text, *it, world));
    // "Cut the 🔴 wire" and "Cut the 🔵 wire" have the same words.
    let is_same = |it: &Command| choice_form(it.verb_name(world)) == choice_form(text);
    let by_words = match (worded.iter().copied().find(is_same), &worded[..]) {
        (None, &[one, other, ..]) => {
            return Some(Outcome::offer(
                Reply::DidYouMean,
                vec![one],
                Some(other),
                world,
            ));
        }
        (same, _) => same.or(worded.first().copied()),
    };
    // "20" may be short for "20 minutes", and "three" for "Three hearts".
    let counted = sole_choice_begun(text, view)
        .filter(|_| text.parse::<u32>().is_ok() || number_in(text).is_some());
    let by_words = by_words.or(counted);
    let number = number_in(text).filter(|_| !text.contains(['“', '"']) && !choices.is_empty());
    let by_number = number.and_then(|it| choices.get(it.checked_sub(1)?).copied());
    Some(match (by_words, by_number) {
        (Some(one), Some(other)) if one != other => {
            Outcome::offer(Reply::DidYouMean, vec![one], Some(other), world)
        }
        (Some(choice), _) | (_, Some(choice)) => Outcome::Act(vec![choice]),
        (None, None) => {
            let mut whole = fits(text, view)
                .into_iter()
                .filter(|it| it.strays + it.missed == 0);
            Outcome::Act(vec![
                whole.next().filter(|_| whole.next().is_none())?.choice,
            ])
        }
    })
}

/// Whether `text` is a number, or is worded as a choice that the story has anywhere.
pub fn could_be_one(text: &str, world: &World) -> bool {
    let mut choices = world.choices.iter().flat_map(|it| world[*it].commands());
    number_in(text).is_some() || choices.any(|it| is_worded(text, *it, world))
}

/// Whether every word of `text` is one of some choice's, so that no "and" in it parts two commands.
pub fn is_within_one(text: &str, view: View) -> bool {
    exactly(text, view).is_some() || fits(text, view).iter().any(|it| it.strays == 0)
}

/// What `text` comes to as a choice, unless its `reading` as an ordinary command is better.
pub fn loosely(text: &str, reading: Option<&Candidate>, view: View) -> Option<Outcome> {
    let (world, choices) = (view.world, view.choices());
    let command = reading.and_then(Candidate::command);
    let is_sound = reading.is_some_and(|it| !(it.has(Futile) || it.has(Stray) || it.has(Guess)));
    let is_no = text == "n" && view.neighbour(Direction::North).is_none();
    match command.map(|it| it.verb) {
        _ if choices.is_empty() => return None,
        _ if number_in(text).is_some() => {
            return Some(Outcome::Say(
                Reply::NoSuchChoice.with(&choices.len().to_string()),
            ));
        }
        _ if is_no => return Some(yes_or_no(Verb::No, choices, world)),
        Some(verb @ (Verb::Yes | Verb::No)) if view.question().is_none() => {
            let named = best(fits(text, view), world).filter(|it| matches!(it, Outcome::Act(_)));
            let is_negative = verb == Verb::No && text.contains(' ');
            return named
                .filter(|_| is_negative)
                .or(Some(yes_or_no(verb, choices, world)));
        }
        Some(verb)
            if is_sound && (verb.is_about_game() || verb == Verb::Look) && !text.contains(' ') =>
        {
            return None;
        }
        _ if is_sound && !world.is_gamebook && reading.is_some_and(|it| it.has(Changes)) => {
            return None;
        }
        _ => {}
    }
    let mut fits = fits(text, view);
    // A look at something, or a word with someone, gives way only to a choice with its verb too.
    fits.retain(|it| !is_sound || (it.strays == 0 && (world.is_gamebook || it.score > 2)));
    // "I will", for "I will, every day!", has none but small words.
    match sole_choice_begun(text, view) {
        Some(choice) if fits.is_empty() && !is_sound => Some(Outcome::Act(vec![choice])),
        _ => best(fits, world),
    }
}

/// The choice that begins with the words of `text`, if only one does.
fn sole_choice_begun(text: &str, view: View) -> Option<Command> {
    let opening = typed_form(text) + " ";
    let is_begun = |it: &Command| typed_form(it.verb_name(view.world)).starts_with(&opening);
    let mut begun = view.choices().into_iter().filter(is_begun);
    begun.next().filter(|_| begun.next().is_none())
}

fn best(fits: Vec<Fit>, world: &World) -> Option<Outcome> {
    let most = fits.iter().map(|it| it.score).max()?;
    let best = Vec::from_iter(fits.iter().filter(|it| it.score == most));
    Some(match best[..] {
        [only] if only.strays == 0 => Outcome::Act(vec![only.choice]),
        [first, ref rest @ ..] => {
            let second = rest.first().map(|it| it.choice);
            Outcome::offer(Reply::DidYouMean, vec![first.choice], second, world)
        }
        [] => return None,
    })
}

/// The choice that begins by agreeing or by declining, or else the only other one.
fn yes_or_no(answer: Verb, choices: Vec<Command>, world: &World) -> Outcome {
    let stance = |choice: &Command| {
        let tokens = tokens(choice.verb_name(world), world);
        let first = tokens
            .iter()
            .find(|it| !it.is_filler() && !it.is_in("say, answer, reply"))?;
        let verb = first.verb.filter(|it| matches!(it, Verb::Yes | Verb::No));
        verb.or(first.is(Sort::Not).then_some(Verb::No))
    };
    let alike = Vec::from_iter(
        choices
            .iter()
            .copied()
            .filter(|it| stance(it) == Some(answer)),
    );
    let neutral = Vec::from_iter(choices.iter().copied().filter(|it| stance(it).is_none()));
    match (&alike[..], &neutral[..]) {
        (&[only], _) => Outcome::Act(vec![only]),
        ([], &[only]) if answer == Verb::Yes || choices.len() == 2 => Outcome::Act(vec![only]),
        _ => {
            let choices = if alike.is_empty() { choices } else { alike };
            Outcome::Ask(
                Reply::WhichChoice.with(&listed(&choices, "or", world)),
                Question::default(),
            )
        }
    }
}

/// With or without its number in front.
fn is_worded(text: &str, choice: Command, world: &World) -> bool {
    let words = choice.verb_name(world);
    let (typed, label) = (typed_form(text), typed_form(words));
    let unnumbered = text
        .trim_start_matches(char::is_numeric)
        .strip_prefix(['.', ')']);
    match &*label {
        "" => text.trim().trim_matches(['“', '”', '"']) == words,
        "undo" | "hint" if !text.contains(['“', '"']) => false,
        _ => typed == label || unnumbered.is_some_and(|it| typed_form(it) == label),
    }
}

/// "2", "number two", "the second one"
fn number_in(text: &str) -> Option<usize> {
    let typed = typed_form(text);
    match Vec::from_iter(typed.split(' ').filter(|it| !is_among(it, PADDING)))[..] {
        [word] | [word, "one"] => number_called(word),
        _ => None,
    }
}

fn tokens(text: &str, world: &World) -> Vec<Token> {
    let typed = typed_form(text);
    token::phrases(
        &Vec::from_iter(typed.split_whitespace().map(str::to_owned)),
        world,
    )
}

/// The words that tell one choice from another, and whether they say not to do something.
fn gist(text: &str, world: &World) -> (Vec<Token>, bool) {
    let typed = typed_form(text);
    let mut words = Vec::from_iter(typed.split_whitespace().map(|it| Token::word(it, world)));
    let is_negative = words
        .iter()
        .any(|it| it.is_in("not, dont, never, wont, cant"));
    let is_empty = |it: &Token| {
        it.is(Sort::Article)
            || it.is_pronoun()
            || it.is_in(
                "i, im, ill, id, we, you, lets, please, \
            to, at, of, and, then, is, am, do, will, want, try, choose, pick, just, now, not, dont",
            )
    };
    words.retain(|it| !is_empty(it));
    (words, is_negative)
}

/// Those choices that have at least half of the words of `text`.
fn fits(text: &str, view: View) -> Vec<Fit> {
    let world = view.world;
    let (mut fits, (typed, says_not)) = (Vec::new(), gist(text, world));
    for choice in view.choices() {
        let (own, is_refusal) = gist(choice.verb_name(world), world);
        let has = |words: &[Token], word: &str| words.iter().any(|it| it.text == word);
        // "stop" refuses nothing in "Stop the car".
        let refuses = says_not
            || typed
                .iter()
                .any(|it| it.is(Sort::Not) && !has(&own, &it.text));
        let is_contrary = (OPPOSITES
            .iter()
            .flat_map(|&[one, other]| [[one, other], [other, one]]))
        .any(|[one, other]| has(&typed, one) && !has(&own, one) && has(&own, other));
        // To ask about a choice is not to make it.
        let is_doubtful = is_question(text, world) && !is_question(choice.verb_name(world), world);
        let scores = typed
            .iter()
            .map(|word| own.iter().map(|it| likeness(word, it)).max().unwrap_or(0));
        let is_spare = |word: &Token| {
            word.is_small() && !word.is(Sort::Particle) || word.is_in("go, say, ask, tell")
        };
        let strays = (typed.iter().zip(scores.clone()))
            .filter(|(word, score)| *score == 0 && !is_spare(word));
        // Nor is "hello", for being a little like the first word of "Tell the truth".
        let is_left_out =
            |it: &Token| !it.is_small() && typed.iter().all(|word| likeness(word, it) == 0);
        let is_faint = scores.clone().all(|it| it < 2) && own.iter().any(is_left_out);
        let fit = Fit {
            choice,
            score: scores.sum(),
            strays: strays.count().max((is_doubtful || is_faint).into()),
            missed: own
                .iter()
                .filter(|it| typed.iter().all(|word| likeness(word, it) < 2))
                .count(),
        };
        let has_substance = typed.iter().any(|word| {
            own.iter().any(|it| {
                likeness(word, it) > 0 && (!is_spare(it) || own.len() == 1 || it.link().is_none())
            })
        });
        if refuses == is_refusal && !is_contrary && has_substance && 2 * fit.strays <= typed.len() {
            fits.push(fit);
        }
    }
    fits
}

fn is_question(text: &str, world: &World) -> bool {
    let first = tokens(text, world).into_iter().next();
    text.contains('?') || first.is_some_and(|it| it.is(Sort::Question) && it.text != "do")
}

fn likeness(typed: &Token, own: &Token) -> usize {
    let slips = strsim::osa_distance(&typed.text, &own.text);
    let is_slip =
        typed.is_unknown() && !typed.text.contains(char::is_numeric) && slips * 4 <= own.text.len();
    let is_verb = |it: Verb| it != Verb::Other && own.verb == Some(it);
    if own.sure_forms().any(|it| typed.is_in(it))
        || typed.nouns().any(|it| own.nouns().any(|own| own == it))
    {
        2
    } else {
        let is_way_off = [typed, own].iter().all(|it| it.is_in("away, off"));
        usize::from(
            is_slip
                || is_way_off
                || typed.verb.is_some_and(is_verb)
                || Kin::of(&typed.text).has(&own.text),
        )
    }
}
