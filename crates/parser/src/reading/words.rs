//! Cuts a line into words, and lists what each may stand for.

use story::World;
use story::words::{is_apostrophe, typed_form};

use super::spelling::{self, Spelling};
use crate::knowledge::small_words::{PICTURES, SHORTHAND, pairs};
use crate::knowledge::{english, is_among, lexicon};
use crate::replies::Reply;

/// Guessing at these is most of the work of reading a line.
const MOST_UNKNOWN_WORDS: usize = 12;
/// A full stop after one of these ends no sentence.
const TITLES: &str = "mr, mrs, ms, dr, st, prof, capt";
const DIGITS: &str = "zero one two three four five six seven eight nine";

/// A word in lower case, or one of the marks "," and "?". So nothing that the player typed can act
/// as a mark when a reply quotes it.
#[derive(Debug, Clone)]
pub struct Word {
    pub text: String,
    /// What it may stand for, itself first.
    pub forms: Vec<(String, Spelling)>,
    /// Whether the game has the word, in this form or another.
    pub is_known: bool,
}

impl Word {
    /// The word with the forms that need no guess.
    pub fn new(text: &str, world: &World) -> Self {
        let mut forms = vec![(text.to_owned(), Spelling::Exact)];
        let is_short_for = |(shorts, _): &(&str, &str)| shorts.split(' ').any(|it| it == text);
        let is_name = lexicon::beginning_with(text, world)
            .any(|it| it.kind.noun().is_some() && text.len() > 1);
        let longs = pairs(SHORTHAND).filter(|it| is_short_for(it) && !is_name);
        forms.extend(longs.map(|(_, long)| (long.to_owned(), Spelling::Exact)));
        // "lets" is no form of "let".
        if is_name || !lexicon::is_small(text, world) {
            forms.extend(spelling::stems(text).map(|stem| (stem, Spelling::Inflected)));
        }
        let is_known = text == ","
            || (forms.iter()).any(|(form, _)| lexicon::is_phrase(form, world))
            || lexicon::words(world).any(|word| word.text == text);
        let text = text.to_owned();
        Word {
            text,
            forms,
            is_known,
        }
    }

    /// How near this comes to `word`, if it does.
    pub fn spells(&self, word: &str) -> Option<Spelling> {
        let forms = self.forms.iter().filter(|(form, _)| form == word);
        forms.map(|(_, spelling)| *spelling).min()
    }

    /// The forms that are no guess.
    pub fn sure_forms(&self) -> impl Iterator<Item = &str> {
        let forms = self.forms.iter().filter(|it| it.1 <= Spelling::Inflected);
        forms.map(|(form, _)| form.as_str())
    }
}

pub fn read(line: &str, world: &World) -> Result<Vec<Word>, Reply> {
    let mut texts = joined(&tidy(line, world), world);
    // Emphasis can land inside a phrase, as in "where *even* am I".
    if let Some(at) = texts
        .windows(2)
        .position(|it| is_among(&it[0], "where, what, how") && is_among(&it[1], "even, exactly"))
    {
        texts.remove(at + 1);
    }
    // Elsewhere "u" is "you".
    for at in 0..texts.len() {
        let is_edge = |at: usize| {
            texts
                .get(at)
                .is_none_or(|it| is_among(it, "go, and, then") || it == ",")
        };
        if let Some((_, way)) = pairs("u=up, d=down")
            .find(|it| it.0 == texts[at] && is_edge(at.wrapping_sub(1)) && is_edge(at + 1))
        {
            texts[at] = way.to_owned();
        }
    }
    let mut words: Vec<Word> = texts.iter().map(|text| Word::new(text, world)).collect();
    if words.iter().filter(|word| !word.is_known).count() > MOST_UNKNOWN_WORDS {
        return Err(Reply::TooManyUnknown);
    }
    // The "night" of "good night" is known, and may still be meant for "knight".
    let is_doubtful = |at: &usize| !lexicon::is_settled(&words[*at].text, world);
    let mut doubtful: Vec<usize> = (0..words.len()).filter(is_doubtful).collect();
    doubtful.retain(|at| !words[*at].is_known || words.len() <= MOST_UNKNOWN_WORDS);
    for at in doubtful.into_iter().rev() {
        let word = &mut words[at];

        let guesses = spelling::guesses(word, world);
        let is_explained = word.is_known
            || english::is_word(&word.text)
            || guesses.iter().any(|it| it.1 <= Spelling::Slip);
        word.forms.extend(guesses);
        if !is_explained && let Some(parts) = spelling::run_together(&word.text, world) {
            let parts = parts.iter().map(|part| Word::new(part, world).slipped());
            words.splice(at..=at, parts);
        }
    }
    Ok(words)
}

impl Word {
    fn slipped(mut self) -> Self {
        self.forms = vec![(self.text.clone(), Spelling::Slip)];
        self
    }
}

/// The words and marks of a line. Every mark that ends a clause becomes a comma.
fn tidy(line: &str, world: &World) -> Vec<String> {
    let is_shown = |(pictures, _): &(&str, &str)| line.contains(|it| pictures.contains(it));
    if !line.contains(char::is_alphanumeric)
        && let Some((_, word)) = pairs(PICTURES).find(is_shown)
    {
        return vec![word.to_owned()];
    }
    // On a phone the full stop is next to the space bar: "talk.to.cat".
    // Nor does one end a sentence in "Take. The. Key."
    let stops_are_spaces =
        !line.trim().contains(' ') || line.to_ascii_lowercase().contains(" the. ");
    let is_emoticon = |word: &&str| {
        word.len() <= 3 && (word.starts_with([':', '=', '<']) || word.eq_ignore_ascii_case("xd"))
    };
    let chunks = line.split(' ').filter(|word| !is_emoticon(word));
    let line: String = (chunks.flat_map(|it| it.chars().chain([' '])).map(narrow))
        .filter(|it| !is_apostrophe(*it))
        .collect();

    let (mut words, mut marks): (Vec<String>, &[&str]) = (Vec::new(), &[]);
    let mut may_be_in_name = false;
    for run in line.split_inclusive([',', '.', ';', '!', '?', '…', '\n']) {
        let typed = typed_form(run);
        let mut next = typed.split_whitespace().peekable();
        let is_in_name = words.last().zip(next.peek()).is_some_and(|(last, next)| {
            let pair = format!(" {last} {next} ");
            let has_pair = |it: lexicon::Entry| {
                it.kind.noun().is_some() && format!(" {} ", it.text).contains(&pair)
            };
            may_be_in_name && (is_among(last, TITLES) || lexicon::entries(world).any(has_pair))
        });
        words.extend(
            marks
                .iter()
                .filter(|_| !is_in_name)
                .map(|it| it.to_string()),
        );
        words.extend(next.map(str::to_owned));
        may_be_in_name = !run.ends_with([',', ';']);
        marks = match run.chars().last() {
            Some('?') => &["?", ","],
            Some('.') if stops_are_spaces => &[],
            _ => &[","],
        };
    }
    words
}

/// East Asian keyboards can type ASCII in a wide form of its own: "ｌｏｏｋ".
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

/// Mends what a stray space broke: "nor th", "4 8 1 7".
fn joined(words: &[String], world: &World) -> Vec<String> {
    let is_known = |word: &str| {
        lexicon::is_phrase(word, world) || lexicon::secrets(world).any(|it| it.1 == word)
    };
    let (mut mended, mut rest) = (Vec::new(), words);
    // A code may be spelt out: "seven three five".
    let whole = |parts: &[String]| -> String {
        let digit = |part: &String| Some(DIGITS.split(' ').position(|it| it == part)?.to_string());
        parts
            .iter()
            .map(|part| digit(part).unwrap_or(part.clone()))
            .collect()
    };
    while !rest.is_empty() {
        let is_broken_word = |count: &usize| {
            let parts = &rest[..*count];
            let is_spelt_out = *count > 2 && whole(parts).len() == *count;
            (is_spelt_out || *count == 2)
                && is_known(&whole(parts))
                && !is_known(&parts.join(" "))
                && (is_spelt_out || !parts.iter().all(|part| is_known(part)))
        };
        let count = (2..=rest.len().min(9)).rfind(is_broken_word).unwrap_or(1);
        mended.push(if count > 1 {
            whole(&rest[..count])
        } else {
            rest[0].clone()
        });
        rest = &rest[count..];
    }
    mended
}
