//! A warrior's name: short, in any script, and unable to disturb the text around it.

use std::fmt;

/// The longest name, in characters as a reader counts them.
pub const MAX_NAME_LENGTH: usize = 40;

/// Accents are not counted as characters, so the bytes need a limit of their own.
const MAX_NAME_BYTES: usize = 1024;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name cannot be blank.")]
    Blank,
    #[error("A name can have at most {MAX_NAME_LENGTH} characters.")]
    TooLong,
}

impl Name {
    /// Trims the text, turns each run of white space into one space, and drops control characters.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let mut name = String::new();
        let mut space_owed = false;
        for character in text.chars() {
            if character.is_whitespace() {
                space_owed = !name.is_empty();
            } else if !is_control(character) {
                if std::mem::take(&mut space_owed) {
                    name.push(' ');
                }
                name.push(character);
            }
        }
        if name.chars().all(|c| c == ' ' || joins_previous(c)) {
            Err(NameError::Blank)
        } else if name.len() > MAX_NAME_BYTES || length(&name) > MAX_NAME_LENGTH {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// Reads a name that may be left out. A blank is `None`: the seed names the warrior.
    pub fn parse(text: &str) -> Result<Option<Self>, NameError> {
        match Self::new(text) {
            Err(NameError::Blank) => Ok(None),
            name => name.map(Some),
        }
    }

    pub(super) fn stock(name: &'static str) -> Self {
        Self(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Control codes, invisible spaces, and the marks that change the direction of later text.
pub(super) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}')
}

/// The common marks that are drawn as part of the character before them.
///
/// Unicode's full table would be a noticeable part of the download, and a mark that is
/// missing here only counts as a character of its own.
fn joins_previous(character: char) -> bool {
    matches!(character,
        '\u{300}'..='\u{36f}' // accents
        | '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{65f}' // Hebrew and Arabic vowels
        | '\u{93e}'..='\u{94d}' // Devanagari vowels
        | '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' // Thai vowels and tones
        | '\u{3099}' | '\u{309a}' // kana voicing
        | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' // joiners and variants
        | '\u{1f3fb}'..='\u{1f3ff}' // skin tones
    )
}

fn length(name: &str) -> usize {
    let mut count = 0;
    let mut after_joiner = false;
    for character in name.chars() {
        // Emoji such as a family are several pictures with joiners between them.
        let joined_picture = after_joiner
            && matches!(character, '\u{2190}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
        if !joined_picture && !joins_previous(character) {
            count += 1;
        }
        after_joiner = character == '\u{200d}';
    }
    count
}
