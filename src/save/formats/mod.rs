//! The stored formats: types of their own, apart from the games', that name things by stable ids.
//!
//! A released format never changes. To store more, raise its version, keep the old types, convert
//! them on reading, and add fixtures; docs/saves.md has the steps.

pub mod adventure;
pub mod backup;
pub mod checkpoint;
pub mod draft;
pub mod gauntlet;
mod json;
pub mod play;
mod possible;
mod question;
pub mod roster;
pub mod settings;
mod state;
pub mod story_file;
mod text_file;
pub mod turns;
mod v1;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::story::World;
use json::{from_json, to_json};

/// Outside text that an error quotes is cut to this many characters.
const QUOTE_LIMIT: usize = 120;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer version of Lyrica (format {0})")]
    Newer(u64),
    #[error("no longer fits its story, because the story has changed")]
    StoryChanged,
}

fn edition_of(world: &World) -> String {
    format!("{:016x}", world.edition)
}

/// A state that does not fit `world` is damaged only if it was saved with this very text.
fn blame(error: FormatError, edition: &str, world: &World) -> FormatError {
    match edition == edition_of(world) {
        true => error,
        false => FormatError::StoryChanged,
    }
}

fn damaged(cause: &str) -> FormatError {
    let cause = cause.trim_end_matches('.');
    FormatError::Damaged(cause.chars().take(QUOTE_LIMIT).collect())
}

/// What every format begins with, and all that can be read of a newer one.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

/// Accepts any version of a format from 1 to its `latest`.
fn check_version(version: u64, latest: u64) -> Result<u64, FormatError> {
    match version {
        0 => Err(damaged("it has no version number")),
        newer if newer > latest => Err(FormatError::Newer(newer)),
        known => Ok(known),
    }
}

/// Reads a document that has only had one version, looking at its version before anything else.
fn from_versioned_json<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    check_version(from_json::<Header>(text)?.version, 1)?;
    from_json(text)
}

/// The `kind` of thing that has this `id`, as `found` in its table.
fn known<T>(found: Option<T>, kind: &str, id: &str) -> Result<T, FormatError> {
    found.ok_or_else(|| damaged(&format!("there is no {kind} called \"{id}\"")))
}
