//! What the words of a `picture:` line stand for.

use crate::words::typed_form;

/// The letter of each colour that a grid can have, its name, and its value in CSS.
pub const PALETTE: [(char, &str, &str); 12] = [
    ('k', "black", "#23201c"),
    ('w', "white", "#ffffff"),
    ('e', "grey", "#8f949b"),
    ('r', "red", "#d2392f"),
    ('o', "orange", "#ef8a2b"),
    ('y', "yellow", "#f6cf3f"),
    ('g', "green", "#3d9648"),
    ('b', "blue", "#2f67c8"),
    ('p', "purple", "#8249b3"),
    ('i', "pink", "#f29ab8"),
    ('n', "brown", "#7d5133"),
    ('t', "tan", "#e2b989"),
];

/// Fewer words than this are the name of a drawing.
const LEAST_ROWS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Picture {
    /// One of the page's drawings, by name.
    Named(String),
    Emoji(String),
    /// Rows of letters from the [`PALETTE`]. Any other square is clear.
    Grid(Vec<String>),
}

impl Picture {
    pub fn read(words: &str) -> Self {
        // Word processors and phones turn three dots into one character.
        let plain = words.replace('…', "...").to_ascii_lowercase();
        let rows: Vec<String> = plain.split_whitespace().map(str::to_owned).collect();
        if rows.len() >= LEAST_ROWS && plain.is_ascii() {
            Picture::Grid(rows)
        } else if !words.is_ascii() && !words.contains(char::is_lowercase) {
            Picture::Emoji(rows.concat())
        } else {
            Picture::Named(typed_form(words).replace(' ', "-"))
        }
    }
}
