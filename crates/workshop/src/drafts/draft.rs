//! A story that is being written in the Workshop.

use base::text::{is_control, without_piled_marks};
use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Stamp, json, version_of};
use story::title_in;

use super::Particulars;
use super::versions::Versions;

const LONGEST_NAME: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    /// The name that its author gave it. Without one it goes by its story's title.
    given_name: Option<String>,
    /// When the text last changed, in milliseconds since 1970.
    pub edited: u64,
    /// When it was last opened or edited, likewise.
    pub used: u64,
    /// When it came in among other files, which keeps it with its class however it is edited.
    pub collected: Option<u64>,
    pub downloaded: Downloaded,
    /// Whether its author has deleted it, but not yet for good.
    pub is_deleted: bool,
    pub versions: Versions,
}

/// Which version of a draft its author has as a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Downloaded {
    #[default]
    #[serde(rename = "never")]
    Never,
    #[serde(rename = "earlier")]
    AnEarlierVersion,
    #[serde(rename = "this")]
    ThisVersion,
}

impl Downloaded {
    pub fn words(self) -> &'static str {
        match self {
            Downloaded::Never => "Not downloaded",
            Downloaded::AnEarlierVersion => "Changed since download",
            Downloaded::ThisVersion => "This version is downloaded",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct DraftV2 {
    version: u64,
    draft: Fields,
    /// `deleted` is the store's word, for what is gone for good.
    in_bin: bool,
    /// How many earlier versions it had when it was written.
    versions: usize,
    has_lost_versions: bool,
    bytes_since_version: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    collected: Option<u64>,
}

#[derive(Deserialize)]
struct DraftV1 {
    /// `null` once it was deleted.
    #[serde(deserialize_with = "Option::deserialize")]
    draft: Option<Fields>,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    name: Option<String>,
    edited: u64,
    used: u64,
    downloaded: Downloaded,
    text: String,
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

    /// What its file is called, without the ending. The author comes first, so that a class's files
    /// differ, and sort as its register does.
    pub fn file_stem(&self) -> String {
        match (&self.given_name, Particulars::of(&self.text).author) {
            (None, Some(author)) => format!("{author} - {}", self.name()),
            _ => self.name(),
        }
    }

    /// A long name loses its middle, since a school's portal may put the pupil at either end.
    pub(super) fn name_after_file(&mut self, stem: &str) {
        let letters = Vec::from_iter(stem.chars());
        let half = LONGEST_NAME / 2 - 1;
        self.rename(&match letters.len() > LONGEST_NAME {
            true => String::from_iter(
                [&letters[..half], &['…'], &letters[letters.len() - half..]].concat(),
            ),
            false => stem.to_owned(),
        });
    }

    pub(super) fn has_own_name(&self) -> bool {
        self.given_name.is_some()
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
        self.versions.note_edit(&self.text, &text, now);
        (self.text, self.edited, self.used) = (text, now, now.max(self.used));
        self.is_deleted = false;
    }
}

impl Format for Draft {
    const KIND: &str = "draft";
    const VERSION: u64 = 2;
    const TITLE: &str = "Workshop stories";

    fn read(text: &str, history: History) -> Result<Option<Self>, FormatError> {
        if version_of(text)? == 1 {
            return Ok(json::read::<DraftV1>(text)?.draft.map(Draft::from));
        }
        let stored: DraftV2 = json::read(text)?;
        Ok(Some(Draft {
            is_deleted: stored.in_bin,
            collected: stored.collected,
            versions: Versions {
                has_lost_some: stored.has_lost_versions || history.len() < stored.versions,
                history,
                new_bytes: stored.bytes_since_version,
            },
            ..stored.draft.into()
        }))
    }

    fn write(&self) -> String {
        json::write(&DraftV2 {
            version: Self::VERSION,
            draft: Fields {
                name: self.given_name.clone(),
                edited: self.edited,
                used: self.used,
                downloaded: self.downloaded,
                text: self.text.clone(),
            },
            in_bin: self.is_deleted,
            versions: self.versions.history.len(),
            has_lost_versions: self.versions.has_lost_some,
            bytes_since_version: self.versions.new_bytes,
            collected: self.collected,
        })
    }

    fn history(&self) -> History {
        self.versions.history.clone()
    }

    /// When most of a story has just been deleted, its last version is all that is left of it.
    fn needed_part(&self) -> Option<Stamp> {
        let (stamp, last) = self.versions.history.last_key_value()?;
        (last.len() > 2 * json::write(&self.text).len()).then_some(*stamp)
    }

    /// Two texts, or two names, make two drafts.
    fn merge(&self, theirs: &Self) -> Option<Self> {
        let names = self.given_name.as_ref().zip(theirs.given_name.as_ref());
        let is_one = self.text == theirs.text && names.is_none_or(|(a, b)| a == b);
        is_one.then(|| Draft {
            text: self.text.clone(),
            given_name: self.given_name.clone().or(theirs.given_name.clone()),
            edited: self.edited.max(theirs.edited),
            used: self.used.max(theirs.used),
            collected: self.collected.or(theirs.collected),
            downloaded: self.downloaded.max(theirs.downloaded),
            is_deleted: self.is_deleted && theirs.is_deleted,
            versions: self.versions.joined(&theirs.versions),
        })
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        usize::from(other.is_none_or(|other| {
            let has_new_name = self.given_name.is_some() && self.given_name != other.given_name;
            self.text != other.text || has_new_name || (other.is_deleted && !self.is_deleted)
        }))
    }
}

impl From<Fields> for Draft {
    fn from(stored: Fields) -> Self {
        Draft {
            text: stored.text,
            given_name: stored.name.as_deref().and_then(as_name),
            edited: stored.edited,
            used: stored.used,
            downloaded: stored.downloaded,
            ..Draft::default()
        }
    }
}

pub(super) fn as_name(text: &str) -> Option<String> {
    let letters = text.trim().chars().filter(|&letter| !is_control(letter));
    let name = without_piled_marks(&letters.take(LONGEST_NAME).collect::<String>());
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
