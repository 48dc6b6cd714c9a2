//! Finishes a line while it is being typed.

use super::lexicon;
use super::nouns::likely;
use crate::forest::state::State;
use crate::forest::verbs::{Takes, Verb};
use crate::forest::world::{Direction, Noun};

const MAX_COMPLETIONS: usize = 5;

/// A few whole lines that `typed` could be the start of: verbs first, then nouns in sight.
pub fn complete(typed: &str, state: &State) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let start = typed.rfind([',', '.', ';']).map_or(0, |mark| mark + 1);
    let start = start.max(typed.rfind(" then ").map_or(0, |word| word + " then".len()));
    let clause = typed[start..].trim_start();
    if clause.is_empty() {
        return Vec::new();
    }

    let mut lines: Vec<String> = Vec::new();
    let mut offer = |begun: &str, whole: &str| {
        if let Some(rest) = whole.strip_prefix(begun).filter(|rest| !rest.is_empty()) {
            let line = format!("{typed}{rest}");
            if lines.len() < MAX_COMPLETIONS && !lines.contains(&line) {
                lines.push(line);
            }
        }
    };
    for &way in Direction::ALL {
        offer(clause, Noun::from(way).name());
    }
    // The verbs of `help` come before the rest.
    for is_listed in [true, false] {
        let verbs = Verb::ALL.iter();
        for verb in verbs.filter(|verb| verb.entry().help.is_some() == is_listed) {
            offer(clause, verb.name());
        }
    }
    if let Some((before, begun)) = clause.rsplit_once(' ') {
        for noun in nouns_after(before.trim_end(), begun.is_empty(), state) {
            offer(begun, noun.name());
        }
    }
    lines
}

/// The nouns that could come next. Only the likely ones are offered until a letter has been typed.
fn nouns_after(words: &str, only_likely: bool, state: &State) -> Vec<Noun> {
    let tokens = lexicon::tokens(words);
    let verb = tokens.iter().rev().find_map(|token| token.verb());
    let Some(verb) = verb.filter(|verb| verb.entry().takes != Takes::Nothing) else {
        return Vec::new();
    };
    if tokens.last().is_some_and(|token| token.is_noun()) {
        return Vec::new();
    }
    let has_object = tokens.iter().any(|token| token.is_noun());
    let mut nouns = match verb {
        Verb::Go if words.ends_with(" to") => Vec::new(),
        Verb::Get => likely(Verb::Take, state),
        _ if has_object || verb.entry().takes == Takes::Optional => likely(Verb::Examine, state),
        _ => likely(verb, state),
    };
    if verb == Verb::Go {
        let elsewhere = state.visited.iter().filter(|place| **place != state.place);
        nouns.extend(elsewhere.map(|place| Noun::from(*place)));
    } else if !only_likely {
        nouns.extend(Noun::all().into_iter().filter(|noun| state.can_see(*noun)));
    }
    nouns
}
