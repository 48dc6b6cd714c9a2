//! Text from outside, made unable to disturb the text around it.

use unicode_segmentation::UnicodeSegmentation;

/// The most marks on one letter. The tallest stack in a real script, in Tibetan, has this many.
const MOST_MARKS: usize = 8;

/// How much of a bad value a refusal quotes.
const EXCERPT_LENGTH: usize = 24;

/// Control codes, invisible spaces, and the marks that change the direction of later text.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// Whether a character leaves no ink: Unicode's default ignorables, and a few other blanks.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || is_control(character)
        || matches!(character,
            '\u{34f}' | '\u{200c}' | '\u{200d}' // joiners
            | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' // Hangul fillers
            | '\u{17b4}' | '\u{17b5}' // Khmer's unwritten vowels
            | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' // variant selectors
            | '\u{2800}' // the Braille cell with no dots
            | '\u{fff0}'..='\u{fffc}' // annotation anchors and placeholders
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' // shorthand, music
            | '\u{e0000}'..='\u{e0fff}' // tags and more variant selectors
        )
}

/// Whether a character is drawn as part of the one before it, as an accent is.
pub fn joins_previous(character: char) -> bool {
    !character.is_ascii() && format!("a{character}").graphemes(true).count() == 1
}

/// Drops the marks that would pile up into the lines above and below.
pub fn without_piled_marks(text: &str) -> String {
    let mut marks = 0;
    let fits = |&character: &char| {
        // These have no height, and give the marks after them nothing new to stand on.
        if is_invisible(character) && !character.is_whitespace() {
            return true;
        }
        marks = if joins_previous(character) {
            marks + 1
        } else {
            0
        };
        marks <= MOST_MARKS
    };
    text.chars().filter(fits).collect()
}

/// Fences in right-to-left text, for where there is no `<bdi>`. Other text stays as it is.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |character| {
        matches!(character,
            '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(is_right_to_left) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// Enough of a bad value to recognise it.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars().filter(|&character| !is_control(character));
    let start: String = characters.by_ref().take(EXCERPT_LENGTH).collect();
    let more = if characters.next().is_some() {
        "…"
    } else {
        ""
    };
    isolated(&without_piled_marks(&start)) + more
}

/// With its first letter a capital.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "100,000".
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// "1 turn", "2,000 turns".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{}\u{a0}{noun}{ending}", grouped(count as u32))
}

/// "a", "a or b", "a, b or c".
pub fn in_a_list(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
