//! The one form in which a story's names and the player's words are compared.

use crate::Noun;

pub const MOST_WORDS_IN_A_NAME: usize = 6;
const SHELF_COUNT: usize = 32;

pub fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | 'ʼ' | '´')
}

/// Lower-case letters and digits, with single spaces between the words.
pub fn typed_form(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let end_word = |tidy: &mut String| {
        if !tidy.is_empty() && !tidy.ends_with(' ') {
            tidy.push(' ');
        }
    };
    for character in text.chars().filter(|character| !is_apostrophe(*character)) {
        match character {
            'a'..='z' => tidy.push(character),
            '&' | '+' => {
                end_word(&mut tidy);
                tidy += "and ";
            }
            // Lowering a letter can leave a mark behind, as with the dot of a Turkish İ.
            _ if character.is_alphanumeric() => {
                tidy.extend(character.to_lowercase().filter(|it| it.is_alphanumeric()))
            }
            _ => end_word(&mut tidy),
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy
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

/// What names something in saves and pictures: "lamp-room".
pub fn id_form(name: &str) -> String {
    name.replace(' ', "-")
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
