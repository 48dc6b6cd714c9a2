//! Reads and writes JSON, and says in plain words where a document is wrong.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_path_to_error::{Path, Segment, Track};

use crate::error::{FormatError, damaged};

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain structs of strings and numbers always serialise")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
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
    // The steps to the fault. An entry of a list called "warriors" is "warrior 2".
    let mut steps: Vec<String> = Vec::new();
    for segment in path {
        match (segment, steps.last_mut()) {
            (Segment::Map { key }, _) => steps.push(format!("\"{key}\"")),
            (Segment::Seq { index }, Some(list)) if list.ends_with("s\"") => {
                *list = format!("{} {}", &list[1..list.len() - 2], index + 1);
            }
            _ => {}
        }
    }
    // A missing field has no path, and serde names it only in its message.
    let missing = complaint.strip_prefix("missing field `");
    let fault = match missing.and_then(|rest| rest.split_once('`')) {
        Some((key, _)) => format!("\"{key}\" is missing"),
        None => format!(
            "{} is written wrongly",
            steps.pop().as_deref().unwrap_or("something")
        ),
    };
    match steps.last() {
        Some(place) => format!("{fault} in {place}"),
        None => fault,
    }
}
