//! What a list says of a story, which is quick to find without loading it.

use base::text::counted;
use story::{Keyword, skim};

use super::draft::{Draft, as_name};

/// What a note begins with, if the list and the printed page are to show it.
pub const COMMENT: &str = "# Comment:";
/// What a teacher leaves for a pupil to fill in.
pub const GAP: &str = "___";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Particulars {
    pub title: String,
    pub author: Option<String>,
    /// The first, which is the latest.
    pub comment: Option<String>,
    pub places: usize,
    /// The lines that still have one.
    pub gaps: usize,
    /// Outside its notes and pictures, and without the words that begin its statements.
    pub words: usize,
}

/// A marker's comments are for the author, and not for whoever is sent the story.
pub fn without_comments(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines
        .filter(|it| !it.trim_start().starts_with(COMMENT))
        .collect()
}

impl Particulars {
    pub fn of(text: &str) -> Self {
        let mut particulars = Particulars {
            title: Draft::name_for(text),
            comment: text
                .lines()
                .find_map(|it| Some(it.strip_prefix(COMMENT)?.trim().to_owned())),
            ..Self::default()
        };
        let mut is_picture = false;
        for line in text.lines().filter(|it| !it.trim_start().starts_with('#')) {
            particulars.gaps += usize::from(line.contains(GAP));
            let statement = skim(line).next();
            match &statement {
                Some((Keyword::Place, _)) => particulars.places += 1,
                Some((Keyword::Author, name)) if particulars.author.is_none() => {
                    particulars.author = as_name(name)
                }
                _ => {}
            }
            is_picture = statement
                .as_ref()
                .map_or(is_picture, |it| it.0 == Keyword::Picture);
            let words = statement
                .as_ref()
                .map_or(line, |it| &it.1)
                .split_whitespace();
            let is_word = |it: &&str| !is_picture && it.contains(char::is_alphanumeric);
            particulars.words += words.filter(is_word).count();
        }
        particulars
    }

    /// "by Amira"
    pub fn byline(&self) -> String {
        self.author
            .as_ref()
            .map_or("(no author)".to_owned(), |name| format!("by {name}"))
    }

    /// "3 places, 120 words"
    pub fn size(&self) -> String {
        let mut parts = vec![counted(self.places, "place"), counted(self.words, "word")];
        parts.extend((self.gaps > 0).then(|| counted(self.gaps, "gap")));
        parts.join(", ")
    }
}
