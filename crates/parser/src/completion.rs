//! Finishes a line while it is being typed.

use engine::View;
use story::verbs::Takes;
use story::{Direction, Noun, Verb};

use crate::ranking::gaps::likely;
use crate::reading::token::{self, Token};

const MAX_COMPLETIONS: usize = 5;

/// A few whole lines that `typed` could be the start of: verbs first, then nouns in sight.
pub fn complete(typed: &str, view: View) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let start = typed.rfind([',', '.', ';']).map_or(0, |mark| mark + 1);
    let start = start.max(typed.rfind(" then ").map_or(0, |word| word + " then".len()));
    let clause = typed[start..].trim_start();
    if clause.is_empty() || view.world.is_gamebook {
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
    let ways = Direction::ALL.iter();
    for way in ways.filter(|way| view.world.has_way(**way)) {
        offer(clause, way.name());
    }
    // The verbs of `help` come before the rest.
    for is_listed in [true, false] {
        let verbs = Verb::ALL.iter();
        for verb in verbs.filter(|verb| verb.entry().help.is_some() == is_listed) {
            offer(clause, verb.name());
        }
    }
    if let Some((before, begun)) = clause.rsplit_once(' ') {
        for noun in nouns_after(before.trim_end(), begun.is_empty(), view) {
            offer(begun, view.world.name(noun));
        }
    }
    lines
}

/// The nouns that could come next. Only the likely ones are offered until a letter has been typed.
fn nouns_after(words: &str, only_likely: bool, view: View) -> Vec<Noun> {
    let words: Vec<String> = words.split(' ').map(str::to_owned).collect();
    let tokens = token::phrases(&words, view.world);
    let verb = tokens.iter().rev().find_map(|token| token.verb);
    let Some(verb) = verb.filter(|verb| verb.entry().takes != Takes::Nothing) else {
        return Vec::new();
    };
    if tokens.last().is_some_and(Token::is_name) {
        return Vec::new();
    }
    let has_object = tokens.iter().any(Token::is_name);
    let mut nouns = match verb {
        Verb::Go if words.contains(&"to".to_owned()) => Vec::new(),
        Verb::Get => likely(Verb::Take, view),
        _ if has_object || verb.entry().takes == Takes::Optional => likely(Verb::Examine, view),
        _ => likely(verb, view),
    };
    if verb == Verb::Go {
        let elsewhere = view.visited.iter().filter(|place| **place != view.place);
        nouns.extend(elsewhere.map(|place| Noun::from(*place)));
    } else if !only_likely {
        nouns.extend(view.in_sight());
    }
    nouns
}
