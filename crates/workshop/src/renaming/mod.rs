//! Changes a name wherever a story uses it.
//!
//! Names are ordinary words, so finding them is partly a guess. Each guess is checked: the renamed
//! story must have the same rules, exits and starting points as the old one.

mod occurrences;
mod passages;
mod structure;

use story::words::name_form;

use crate::Edit;
use crate::manuscript::Manuscript;
use occurrences::{Parts, Search};
use passages::{Sense, passages};

#[derive(Clone, Copy)]
pub struct Renaming<'a> {
    /// As written, without an article.
    pub old: &'a str,
    pub new: &'a str,
    pub is_place: bool,
    /// Whether what the player reads is changed too.
    pub in_prose: bool,
}

/// The whole text with the new name, or why that would not be the same story.
pub fn rename(story: &Manuscript, renaming: Renaming) -> Result<String, String> {
    if renaming.new.contains([',', '(', ')', '{', '}']) || name_form(renaming.new).is_empty() {
        return Err("A name needs some letters, and has no commas or brackets.".to_owned());
    }
    let mut refusal = None;
    // One word of a name is enough in a rule, but may as well be part of some other phrase.
    for parts in [Parts::None, Parts::LastWord, Parts::AnyWord] {
        let search = Search::in_story(story, renaming, parts);
        let lines = passages(story).map(|line| {
            String::from_iter(
                line.into_iter()
                    .map(|(sense, words)| search.changed(words, sense)),
            )
        });
        let text = Vec::from_iter(lines).join("\n");
        match story.check(&Edit::between(story.text, &text)) {
            Ok(after) if structure::is_same(&story.sketch, &after) => return Ok(text),
            Ok(_) => {}
            Err(mistake) => refusal = Some(mistake),
        }
    }
    Err(refusal.unwrap_or_else(|| {
        format!(
            "With the name “{}”, some lines would mean something else. Try another.",
            renaming.new
        )
    }))
}

/// A piece of prose with one thing's name for another's.
pub fn with_name_changed(prose: &str, old: &str, new: &str) -> String {
    let renaming = Renaming {
        old,
        new,
        is_place: false,
        in_prose: true,
    };
    Search::plain(renaming).changed(prose, Sense::Prose)
}
