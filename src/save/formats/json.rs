//! Reads and writes JSON, and says in plain words where a document is wrong.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_path_to_error::{Path, Segment, Track};

use super::{FormatError, damaged};

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs of strings and numbers always serialise")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    let mut json = serde_json::Deserializer::from_str(text);
    let mut track = Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    T::deserialize(tracked)
        .and_then(|value| json.end().map(|()| value))
        .map_err(|error| explain(&error, &track.path()))
}

fn explain(error: &serde_json::Error, path: &Path) -> FormatError {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        Category::Eof => damaged("the end of it is missing"),
        // Sound JSON of the wrong shape comes from an editor, whose user needs the detail.
        Category::Data => damaged(&misfit(&error.to_string(), path)),
        _ => damaged(&format!("it is jumbled at line {line}, column {column}")),
    }
}

/// Such as `"health" is missing in warrior 2`.
fn misfit(complaint: &str, path: &Path) -> String {
    let mut keys: Vec<&str> = Vec::new();
    let mut warrior = None;
    for segment in path {
        match segment {
            Segment::Map { key } => keys.push(key),
            Segment::Seq { index } if keys.last() == Some(&"warriors") => {
                keys.clear();
                warrior = Some(format!(" in warrior {}", index + 1));
            }
            // The part of a story's saves says more than that it is in the list of them.
            Segment::Seq { .. } if keys == ["stories"] => keys.clear(),
            _ => {}
        }
    }
    // A missing field has no path, and serde names it only in its message.
    let missing = complaint.strip_prefix("missing field `");
    let fault = match missing.and_then(|rest| rest.split_once('`')) {
        Some((key, _)) => format!("\"{key}\" is missing"),
        None => match keys.pop() {
            Some(key) => format!("\"{key}\" is written wrongly"),
            None => "something is written wrongly".to_owned(),
        },
    };
    let part = keys.first().map(|key| format!(" in \"{key}\""));
    fault + &warrior.or(part).unwrap_or_default()
}
