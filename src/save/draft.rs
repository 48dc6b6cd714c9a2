//! A story that is being written in the Workshop.

use crate::story::title_in;
use crate::text::{is_control, without_piled_marks};

/// With this many, no new draft can be begun. Nothing already written is ever refused for it.
pub const MOST_DRAFTS: usize = 50;
const LONGEST_NAME: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "The Workshop keeps up to {MOST_DRAFTS} stories. To begin another, download one and delete \
     it from My stories."
)]
pub struct TooManyDrafts;

/// The number of a draft's key. A number is used again once its draft has been deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DraftId(pub(super) u32);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    /// The name that its author gave it. Without one it goes by its story's title.
    pub(super) given_name: Option<String>,
    /// When the text last changed, in milliseconds since 1970.
    pub edited: u64,
    /// When it was last opened or edited, likewise.
    pub used: u64,
    pub downloaded: Downloaded,
}

/// Which version of a draft its author has as a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Downloaded {
    #[default]
    Never,
    AnEarlierVersion,
    ThisVersion,
}

impl DraftId {
    pub(super) const PREFIX: &str = "lyrica:draft:";

    pub(super) fn all_in(backend: &dyn super::Backend) -> Vec<Self> {
        let id = |key: &String| key.strip_prefix(Self::PREFIX)?.parse().ok().map(Self);
        let keys = backend.keys_under(Self::PREFIX);
        keys.iter().filter_map(id).collect()
    }
}

impl Draft {
    pub fn new(text: String, now: u64) -> Self {
        Draft {
            text,
            edited: now,
            used: now,
            ..Draft::default()
        }
    }

    pub fn name(&self) -> String {
        (self.given_name.clone()).unwrap_or_else(|| Self::name_for(&self.text))
    }

    /// What a draft of `text` is called until it is renamed.
    pub fn name_for(text: &str) -> String {
        let title = title_in(text).and_then(|title| as_name(&title));
        title.unwrap_or_else(|| "Untitled story".to_owned())
    }

    /// With a blank name, or its own title, it goes back to following its title.
    pub fn rename(&mut self, name: &str) {
        self.given_name = as_name(name).filter(|name| *name != Self::name_for(&self.text));
    }

    pub(super) fn rewrite(&mut self, text: String, now: u64) {
        if self.downloaded == Downloaded::ThisVersion && text != self.text {
            self.downloaded = Downloaded::AnEarlierVersion;
        }
        (self.text, self.edited, self.used) = (text, now, now.max(self.used));
    }
}

pub(super) fn as_name(text: &str) -> Option<String> {
    let letters = text.trim().chars().filter(|&letter| !is_control(letter));
    let name = without_piled_marks(&letters.take(LONGEST_NAME).collect::<String>());
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
