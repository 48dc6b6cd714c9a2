//! The one form in which a story's names and the player's words are compared.

use base::text::{is_invisible, joins_previous};

use crate::Noun;

pub const MOST_WORDS_IN_A_NAME: usize = 6;
const SHELF_COUNT: usize = 32;

pub fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | 'ʼ' | '´')
}

/// Whether it is an accent, a tone mark or the like, which belongs to the letter before it.
pub fn is_mark(character: char) -> bool {
    // Most of what is not ASCII in an English text is in this range, and is quickly ruled out.
    !matches!(character, '\u{2000}'..='\u{2fff}')
        && !character.is_alphanumeric()
        && !is_invisible(character)
        && joins_previous(character)
}

/// Lower-case letters and digits, with single spaces between the words. The signs in a number are
/// spelt out.
pub fn typed_form(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let end_word = |tidy: &mut String, sign: &str| {
        if !tidy.is_empty() && !tidy.ends_with(' ') {
            tidy.push(' ');
        }
        *tidy += sign;
    };
    let is_figure = |it: char| it.is_ascii_digit();
    for (at, character) in text.char_indices().filter(|it| !is_apostrophe(it.1)) {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            'a'..='z' => tidy.push(character),
            '&' | '+' => end_word(&mut tidy, "and "),
            '-' | '−' if after.starts_with(is_figure) && (at == 0 || before.ends_with(' ')) => {
                end_word(&mut tidy, "minus ")
            }
            '.' if after.starts_with(is_figure) && before.ends_with(is_figure) => {
                end_word(&mut tidy, "point ")
            }
            ',' if parts_thousands(before, after) => {}
            // An accent that is stored apart from its letter counts as one that was not typed.
            '\u{300}'..='\u{36f}' => {}
            // Lowering a letter can leave a mark behind, as with the dot of a Turkish İ.
            _ if character.is_alphanumeric() => {
                tidy.extend(character.to_lowercase().filter(|it| it.is_alphanumeric()))
            }
            _ if is_mark(character) && !tidy.is_empty() && !tidy.ends_with(' ') => {
                tidy.push(character)
            }
            _ => end_word(&mut tidy, ""),
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy
}

/// Whether a comma between these two is that of "1,500".
pub fn parts_thousands(before: &str, after: &str) -> bool {
    let figures = after.bytes().take(4).take_while(u8::is_ascii_digit);
    before.ends_with(|it: char| it.is_ascii_digit()) && figures.count() == 3
}

/// `text` with "1,500" as "1500", so that it can be cut at its other commas.
pub fn without_thousands(text: &str) -> String {
    let is_kept =
        |&(at, it): &(usize, char)| it != ',' || !parts_thousands(&text[..at], &text[at + 1..]);
    String::from_iter(text.char_indices().filter(is_kept).map(|it| it.1))
}

/// What tells one choice from another: its words, and any emoji or signs.
pub fn choice_form(text: &str) -> String {
    let is_sign = |it: &char| {
        "<>=".contains(*it)
            || !(it.is_ascii()
                || it.is_alphanumeric()
                || is_invisible(*it)
                || ('\u{2000}'..'\u{2070}').contains(it))
    };
    typed_form(text) + &String::from_iter(text.chars().filter(is_sign))
}

pub fn is_article(word: &str) -> bool {
    matches!(word, "the" | "a" | "an")
}

/// The typed form, without "the", "a" or "an" in front.
pub fn name_form(text: &str) -> String {
    let typed = typed_form(text);
    match typed.split_once(' ') {
        Some((first, rest)) if is_article(first) => rest.to_owned(),
        _ => typed,
    }
}

/// What names something in saves: "lamp-room". Saves hold these, so they must never change.
pub fn id_form(written: &str) -> String {
    let parted = written.replace(|it| matches!(it, '.' | ',' | '-' | '−') || is_mark(it), " ");
    name_form(&parted).replace(' ', "-")
}

/// Words are shelved by their first letter, so that a look-up reads only a small part of them.
pub fn shelf_number(text: &str) -> usize {
    usize::from(text.bytes().next().unwrap_or(0)) % SHELF_COUNT
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shelves<T>(Vec<Vec<T>>);

impl<T> Default for Shelves<T> {
    fn default() -> Self {
        Shelves((0..SHELF_COUNT).map(|_| Vec::new()).collect())
    }
}

impl<T> Shelves<T> {
    pub const NUMBERS: std::ops::Range<usize> = 0..SHELF_COUNT;

    pub fn add(&mut self, text: &str, entry: T) {
        self.0[shelf_number(text)].push(entry);
    }

    /// In the order in which they were added.
    pub fn shelf(&self, number: usize) -> &[T] {
        &self.0[number]
    }
}

/// What one of a story's phrases stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Verb(super::Verb),
    Noun(Noun),
}
