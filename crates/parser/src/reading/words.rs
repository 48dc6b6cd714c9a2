//! Cuts a line into lower-case words and the marks "," and "?". So nothing that the player typed
//! can act as a mark when a reply quotes it.

use story::World;
use story::words::{parts_thousands, typed_form};

use crate::knowledge::lexicon::{self, Kind};
use crate::knowledge::{is_among, pairs};

/// Pictures that are a command when they make up the whole line.
const PICTURES: &str =
    "⬆↑👆=north, ➡→👉=east, ⬇↓👇=south, ⬅←👈=west, 👍✅👌=yes, 👎❌=no, 👀=look, 🎒=inventory";
/// A full stop after one of these ends no sentence.
const TITLES: &str = "mr, mrs, ms, dr, st, prof, capt";
const DIGITS: &str = "zero one two three four five six seven eight nine";

pub fn of(line: &str, world: &World) -> Vec<String> {
    let is_shown = |(pictures, _): &(&str, &str)| line.contains(|it| pictures.contains(it));
    match pairs(PICTURES).find(is_shown) {
        Some((_, word)) if !line.contains(char::is_alphanumeric) => vec![word.to_owned()],
        _ => mended(&tidy(line, world), world),
    }
}

/// Every mark that ends a clause becomes a comma, unless it is part of a name.
fn tidy(line: &str, world: &World) -> Vec<String> {
    // On a phone the full stop is next to the space bar: "talk.to.cat".
    // Nor does one end a sentence in "Take. The. Key."
    let stops_are_spaces = !line.trim().contains(' ') || line.to_lowercase().contains(" the. ");
    let is_face = |it: &str| it.starts_with([':', '=', '<']) || it.eq_ignore_ascii_case("xd");
    let chunks = line.split(' ').filter(|it| it.len() > 3 || !is_face(it));
    let line: String = Vec::from_iter(chunks)
        .join(" ")
        .chars()
        .map(narrow)
        .collect();

    let (mut words, mut mark) = (Vec::<String>::new(), ' ');
    for run in runs(&line).into_iter().chain([""]) {
        let typed = typed_form(run);
        let (last, next) = (words.last(), typed.split(' ').next());
        let is_in_name = |(last, next): (&String, &str)| {
            let pair = format!(" {last} {next} ");
            let is_name = |kind| matches!(kind, Kind::Noun(_));
            let has_pair = |(text, kind)| is_name(kind) && format!(" {text} ").contains(&pair);
            is_among(last, TITLES) || lexicon::entries(world).any(has_pair)
        };
        let marks: &[&str] = match mark {
            '.' if stops_are_spaces => &[],
            '.' | '!' | '?' if last.zip(next).is_some_and(is_in_name) => &[],
            '?' => &["?", ","],
            _ => &[","],
        };
        let all = marks.iter().copied().chain(typed.split_whitespace());
        words.extend(all.map(str::to_owned));
        mark = run.chars().last().unwrap_or(' ');
    }
    words
}

/// `line` cut after each mark that could end a clause. The marks in "3.14" and "1,000" cannot.
fn runs(line: &str) -> Vec<&str> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for (at, mark) in line.match_indices([',', '.', ';', '!', '?', '…', '\n']) {
        let (end, is_figure) = (at + mark.len(), |it: char| it.is_ascii_digit());
        let goes_on = match mark {
            "." => line[end..].starts_with(is_figure),
            _ => mark == "," && parts_thousands(&line[..at], &line[end..]),
        };
        if !(goes_on && line[..at].ends_with(is_figure)) {
            runs.push(&line[start..end]);
            start = end;
        }
    }
    runs.extend((start < line.len()).then(|| &line[start..]));
    runs
}

/// East Asian keyboards can type ASCII in a wide form of its own: "ｌｏｏｋ".
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

/// Joins what stray spaces broke, such as "nor th" and "four 8 1 7", and writes out "u" and "d".
fn mended(words: &[String], world: &World) -> Vec<String> {
    let is_known = |word: &str| !lexicon::meanings(word, world).is_empty();
    let is_secret = |word: &str| lexicon::secrets(world).any(|it| it.0 == word);
    let figure = |word: &String| match DIGITS.split(' ').position(|it| it == word) {
        Some(digit) => digit.to_string(),
        None => word.clone(),
    };
    let is_edge = |it: Option<&String>| it.is_none_or(|it| is_among(it, "go, and, then, ,"));
    let (mut mended, mut rest) = (Vec::new(), words);
    while let [first, later @ ..] = rest {
        let join = |count: usize| {
            let (parts, whole) = (
                &rest[..count],
                String::from_iter(rest[..count].iter().map(figure)),
            );
            let is_broken = match parts {
                [one, other] => {
                    (!is_known(one) || !is_known(other))
                        && (!is_secret(&whole) || one.starts_with(char::is_numeric))
                }
                _ => whole.len() == count,
            };
            (is_broken && is_known(&whole) && !is_known(&parts.join(" "))).then_some((whole, count))
        };
        let (word, count) = match pairs("u=up, d=down").find(|it| it.0 == first) {
            Some((_, way)) if is_edge(mended.last()) && is_edge(later.first()) => {
                (way.to_owned(), 1)
            }
            _ => (2..=rest.len().min(9))
                .rev()
                .find_map(join)
                .unwrap_or((first.clone(), 1)),
        };
        mended.push(word);
        rest = &rest[count..];
    }
    mended
}
