//! The stored formats: types of their own, apart from the games', that name things by stable ids.
//!
//! A released format never changes. To store more, raise `VERSION`, keep the old types, convert
//! them on reading, and add fixtures; docs/saves.md has the steps.

pub mod adventure;
pub mod backup;
pub mod checkpoint;
mod possible;
pub mod roster;
pub mod settings;
mod state;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

const VERSION: u64 = 1;
/// Outside text that an error quotes is cut to this many characters.
const QUOTE_LIMIT: usize = 120;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer version of Lyrica (format {0})")]
    Newer(u64),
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

fn check_version(version: u64) -> Result<(), FormatError> {
    match version {
        0 => Err(damaged("it has no version number")),
        VERSION => Ok(()),
        newer => Err(FormatError::Newer(newer)),
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(explain)
}

fn explain(error: serde_json::Error) -> FormatError {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => damaged("the end of it is missing"),
        // Sound JSON of the wrong shape comes from an editor, whose user needs the detail.
        Category::Data => damaged(&error.to_string()),
        _ => damaged(&format!("it is jumbled at line {line}, column {column}")),
    }
}

/// Reads a document, looking at its version before anything else.
fn from_versioned_json<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    check_version(from_json::<Header>(text)?.version)?;
    from_json(text)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs of strings and numbers always serialise")
}

/// The `kind` of thing that has this `id`, as `found` in its table.
fn known<T>(found: Option<T>, kind: &str, id: &str) -> Result<T, FormatError> {
    found.ok_or_else(|| damaged(&format!("there is no {kind} called \"{id}\"")))
}
