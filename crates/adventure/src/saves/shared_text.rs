//! The text of a shared story that has been played, kept so that its link is no longer needed.

use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Key, damaged, json};
use story::MAX_BYTES;

use super::story_id::StoryId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SharedText {
    version: u64,
    pub title: String,
    pub text: String,
}

impl SharedText {
    pub fn new(title: String, text: String) -> Self {
        SharedText {
            version: Self::VERSION,
            title,
            text,
        }
    }

    pub fn key(story: StoryId) -> Key {
        Key::new(Self::KIND).join(story.as_str())
    }
}

impl Format for SharedText {
    const KIND: &str = "text";
    const VERSION: u64 = 1;
    const TITLE: &str = "Shared stories";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        let story: Self = json::read(text)?;
        match story.text.len() > MAX_BYTES {
            true => Err(damaged("a shared story is over 1 MB")),
            false => Ok(Some(story)),
        }
    }

    fn write(&self) -> String {
        json::write(self)
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        (self.text == theirs.text).then(|| self.clone())
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        usize::from(other.is_none_or(|other| other.text != self.text))
    }
}
