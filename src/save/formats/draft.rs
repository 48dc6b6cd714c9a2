//! A draft, as stored.

use serde::{Deserialize, Serialize};

use super::{FormatError, from_versioned_json, known, to_json};
use crate::save::draft::{Downloaded, Draft, as_name};

const VERSION: u64 = 1;
const DOWNLOADED: [(Downloaded, &str); 3] = [
    (Downloaded::Never, "never"),
    (Downloaded::AnEarlierVersion, "earlier"),
    (Downloaded::ThisVersion, "this"),
];

/// A deleted draft leaves `null` in its key. Other tabs would take a missing key for a loss, and
/// put the draft back.
#[derive(Serialize, Deserialize)]
struct KeyV1 {
    version: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    draft: Option<DraftV1>,
}

#[derive(Serialize, Deserialize)]
pub struct DraftV1 {
    name: Option<String>,
    edited: u64,
    used: u64,
    downloaded: String,
    text: String,
}

pub fn read(text: &str) -> Result<Option<Draft>, FormatError> {
    let stored = from_versioned_json::<KeyV1>(text)?.draft;
    stored.map(DraftV1::open).transpose()
}

pub fn write(draft: Option<&Draft>) -> String {
    to_json(&KeyV1 {
        version: VERSION,
        draft: draft.map(DraftV1::new),
    })
}

impl DraftV1 {
    pub fn new(draft: &Draft) -> Self {
        let downloaded = DOWNLOADED.iter().filter(|row| row.0 == draft.downloaded);
        DraftV1 {
            name: draft.given_name.clone(),
            edited: draft.edited,
            used: draft.used,
            downloaded: downloaded.map(|row| row.1).collect(),
            text: draft.text.clone(),
        }
    }

    pub fn open(self) -> Result<Draft, FormatError> {
        let downloaded = DOWNLOADED.iter().find(|row| row.1 == self.downloaded);
        Ok(Draft {
            downloaded: known(downloaded, "kind of download", &self.downloaded)?.0,
            given_name: self.name.as_deref().and_then(as_name),
            edited: self.edited,
            used: self.used,
            text: self.text,
        })
    }
}
