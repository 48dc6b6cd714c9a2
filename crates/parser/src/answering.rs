//! Which clauses are tries at a secret, for a story that has its own reply to a wrong one.

use engine::View;
use story::{Command, Role, Verb};

use crate::evidence::Evidence::*;
use crate::knowledge::sorts::Sort;
use crate::knowledge::{lexicon, number_called};
use crate::ranking::candidate::Candidate;
use crate::reading::sentence::Sentence;
use crate::reading::token::Token;

const SAYING: &str =
    "say, type, enter, answer, tell, whisper, guess, dial, input, key in, punch in";
/// A longer line that nothing can be made of is more likely a command than an answer.
const MOST_BARE_WORDS: usize = 4;

/// The secrets that a rule would answer now.
fn awaited(view: View<'_>) -> Vec<(&str, Command)> {
    let secret =
        |(command, _): (Command, _)| Some((lexicon::secret_of(command, view.world)?, command));
    Vec::from_iter(view.rules_on(None).filter_map(secret))
}

/// The command for a clause that gives an answer, where its `reading` has not found a right one.
pub fn answer(sentence: &Sentence, reading: Option<&Candidate>) -> Option<Command> {
    let (view, world) = (sentence.view, sentence.view.world);
    if sentence.facts.has(Ordered) {
        return None;
    }
    let mut commands = view.rules_on(None).map(|it| it.0);
    let wrong = commands.find(|it| it.role(world) == Role::WrongAnswer);
    let awaited = awaited(view);
    let is_said = (sentence
        .tokens
        .iter()
        .find(|it| !it.is_filler() || it.is_in(SAYING)))
    .is_some_and(|it| it.is_in(SAYING) && sentence.tokens.len() > 1);
    let is_listener = |it: &Token| is_said && it.nouns().any(|it| view.beings().contains(&it));
    let words = Vec::from_iter(sentence.tokens.iter().filter(|it| {
        !(it.is_in(SAYING)
            || (is_listener(it) && sentence.tokens.len() > 2)
            || it.is(Sort::Code)
            || it.is(Sort::Article)
            || it.is_in("is, it, its, it is, i, i think, think, ?"))
    }));

    // "is it four?" gives the answer 4, though a question gives no other command. In a quiz, so does
    // a short sentence: "it has four".
    let is_sentence = world.is_gamebook && sentence.tokens[0].is_in("it, they");
    let words = match words[..] {
        [verb, _] if is_sentence && !verb.is(Sort::Not) && !verb.is_in("isnt, arent") => {
            &words[1..]
        }
        _ => &words[..],
    };
    if let [only] = words[..] {
        let figures = number_called(&only.text).map(|it| it.to_string());
        if let Some(right) = awaited
            .iter()
            .find(|it| it.0 == only.text || Some(it.0) == figures.as_deref())
        {
            return Some(right.1);
        }
    }
    let command = reading.and_then(Candidate::command);
    let is_sound = reading
        .is_some_and(|it| command.is_some() && !(it.has(Futile) || it.has(Guess) || it.has(Stray)));
    let is_deed = reading.is_some_and(|it| it.has(ByRule) || (is_sound && it.has(Changes)));
    let is_figures = |text: &str| text.contains(char::is_numeric);
    let has_verb = |it: &&Token| it.verb.is_some_and(|it| it != Verb::Other);
    let is_try = match command.map(|it| it.verb) {
        _ if is_deed || words.is_empty() => false,
        _ if is_said => !words.iter().any(|it| it.is_in("hello, hi")),
        _ if is_sound => false,
        _ if words.iter().any(|it| is_figures(&it.text)) => true,
        _ if awaited.iter().all(|it| is_figures(it.0)) || words.iter().all(|it| it.is_filler()) => {
            false
        }
        // "examine the troll" must not cost a question.
        _ if matches!(&sentence.tokens[..], [verb, the, ..] if verb.verb.is_some() && the.text == "the") => {
            false
        }
        Some(Verb::Go) => world.is_gamebook,
        _ => words.len() <= MOST_BARE_WORDS && (world.is_gamebook || !words.iter().any(has_verb)),
    };
    wrong.filter(|_| is_try)
}
