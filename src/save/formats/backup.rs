//! The file that export writes and import reads.

use serde::{Deserialize, Serialize};

use super::adventure::AdventureV1;
use super::checkpoint::CheckpointV1;
use super::roster::RosterV1;
use super::settings::SettingsV1;
use super::{FormatError, Header, VERSION, check_version, from_json, to_json};
use crate::save::Contents;

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
const FORMAT: &str = "lyrica-backup";

/// Every part is required, even as `null`, so that a misspelt one is noticed and not dropped.
#[derive(Serialize, Deserialize)]
struct BackupV1 {
    format: String,
    version: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV1>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV1>,
    roster: RosterV1,
    settings: SettingsV1,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("That file is over 10 MB, which is too large for a Lyrica backup.")]
    TooLarge,
    #[error("The browser could not open that file.")]
    Unopened,
    #[error("That file is empty.")]
    Empty,
    #[error(
        "That file is not a Lyrica backup, or was saved in a way that spoils it (it is not UTF-8 or UTF-16 text)."
    )]
    NotText,
    #[error("That file is not a Lyrica backup. Choose a .json file that Export made.")]
    NotABackup,
    #[error("That backup {0}.")]
    Format(#[from] FormatError),
}

pub fn write(contents: &Contents) -> String {
    to_json(&BackupV1 {
        format: FORMAT.to_owned(),
        version: VERSION,
        adventure: contents.adventure.as_ref().map(AdventureV1::whole),
        checkpoint: contents.checkpoint.as_ref().map(CheckpointV1::new),
        roster: RosterV1::new(&contents.roster),
        settings: SettingsV1::new(contents.settings),
    })
}

pub fn read(bytes: &[u8]) -> Result<Contents, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(bytes).ok_or(ImportError::NotText)?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    match from_json::<Header>(text) {
        Ok(header) if header.format == FORMAT => check_version(header.version)?,
        Err(error) if text.contains(FORMAT) => return Err(error.into()),
        _ => return Err(ImportError::NotABackup),
    }
    let backup: BackupV1 = from_json(text)?;
    Ok(Contents {
        adventure: backup
            .adventure
            .map(|adventure| adventure.open(&|_| None))
            .transpose()?,
        checkpoint: backup.checkpoint.map(CheckpointV1::open).transpose()?,
        roster: backup.roster.open()?,
        settings: backup.settings.open()?,
    })
}

/// Editors on Windows may save as UTF-16. Without a byte-order mark, the zero half of JSON's
/// first character gives the order away.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}
