//! What a list says of a story, which is quick to find without loading it.

use base::text::counted;
use story::{Keyword, skim};

use super::draft::{Draft, as_name};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Particulars {
    pub title: String,
    pub author: Option<String>,
    pub places: usize,
    /// Outside its notes and pictures, and without the words that begin its statements.
    pub words: usize,
}

impl Particulars {
    pub fn of(text: &str) -> Self {
        let mut particulars = Particulars {
            title: Draft::name_for(text),
            ..Self::default()
        };
        let mut is_picture = false;
        for line in text.lines().filter(|it| !it.trim_start().starts_with('#')) {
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
        format!(
            "{}, {}",
            counted(self.places, "place"),
            counted(self.words, "word")
        )
    }
}
