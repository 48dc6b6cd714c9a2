//! A warrior's name: short, in any script, and unable to disturb the text around it.

use std::fmt;

use base::text::{is_control, is_invisible, joins_previous, without_piled_marks};
use unicode_segmentation::UnicodeSegmentation;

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
    /// Reads a typed name. It is tidied like a [`stored`](Self::stored) one, loses any pile of
    /// accents, and must have something to see.
    pub fn new(text: &str) -> Result<Self, NameError> {
        if text.chars().all(|c| is_invisible(c) || joins_previous(c)) {
            return Err(NameError::Blank);
        }
        // Checked again as it will be stored, so that a save can always be read back.
        Self::stored(&Self::stored(text)?.to_string())
    }

    /// Reads a name from a save, whole even if it could no longer be typed. It trims the text,
    /// turns each run of white space into one space, and drops control characters.
    pub fn stored(text: &str) -> Result<Self, NameError> {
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
        if name.is_empty() {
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

    /// The name whole, for storing. `Display` gives it for showing.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&without_piled_marks(&self.0))
    }
}

/// Counts graphemes, less two kinds that saves and links rely on being free: marks with no letter
/// under them, and pictures joined in a way that Unicode does not list as an emoji.
fn length(name: &str) -> usize {
    let is_picture = |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    let counts = |&(at, grapheme): &(usize, &str)| {
        let is_joined = name[..at].ends_with('\u{200d}') && grapheme.starts_with(is_picture);
        !is_joined && !grapheme.starts_with(joins_previous)
    };
    name.grapheme_indices(true).filter(counts).count()
}
