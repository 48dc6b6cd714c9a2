//! What the parser knows of English. None of it depends on the line or on the state of the game.

pub mod english;
pub mod grammar;
pub mod kin;
pub mod lexicon;
pub mod small_words;

/// The lines of one of the text files, without the notes.
fn table_lines(text: &str) -> impl Iterator<Item = &str> {
    (text.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether `word` is in a list whose words are separated by ", ".
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(", ").any(|other| other == word)
}
