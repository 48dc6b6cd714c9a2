//! The file that export writes and import reads.

use serde::{Deserialize, Serialize};

use super::adventure::AdventureV2;
use super::adventure_v1::AdventureV1;
use super::checkpoint::CheckpointV1;
use super::roster::RosterV1;
use super::settings::SettingsV1;
use super::{FormatError, Header, check_version, damaged, from_json, to_json};
use crate::save::Contents;
use crate::save::earlier::{Earlier, KEPT_EARLIER};

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
/// The text of all the adventures is cut to this many bytes, so that the file can be imported.
const TEXT_BUDGET: usize = 9_000_000;
const VERSION: u64 = 2;
const FORMAT: &str = "lyrica-backup";

/// Every part is required, even as `null`, so that a misspelt one is noticed and not dropped.
#[derive(Serialize, Deserialize)]
struct BackupV2 {
    format: String,
    version: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV2>,
    earlier: Vec<AdventureV2>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV1>,
    roster: RosterV1,
    settings: SettingsV1,
}

#[derive(Deserialize)]
struct BackupV1 {
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV1>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV1>,
    roster: RosterV1,
    settings: SettingsV1,
}

/// A backup file, and what it lacks.
pub struct Export {
    pub file: String,
    /// The old turns, of all its adventures, whose text is not in it.
    pub turns_left_out: usize,
    /// The earlier adventures that are too damaged to put in it.
    pub adventures_left_out: usize,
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

pub fn write(contents: &Contents) -> Export {
    let (mut room, mut turns_left_out) = (TEXT_BUDGET, 0);
    let mut whole = |adventure: &_| {
        let stored = AdventureV2::whole(adventure, &mut room);
        turns_left_out += stored.left_out as usize;
        stored
    };
    let adventure = contents.adventure.as_ref().map(&mut whole);
    let readable = contents.earlier.iter().filter_map(|kept| kept.open().ok());
    let earlier: Vec<_> = readable.map(|(adventure, _)| whole(&adventure)).collect();
    Export {
        turns_left_out,
        adventures_left_out: contents.earlier.len() - earlier.len(),
        file: to_json(&BackupV2 {
            format: FORMAT.to_owned(),
            version: VERSION,
            adventure,
            earlier,
            checkpoint: contents.checkpoint.as_ref().map(CheckpointV1::new),
            roster: RosterV1::new(&contents.roster),
            settings: SettingsV1::new(contents.settings),
        }),
    }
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
    let version = match from_json::<Header>(text) {
        Ok(header) if header.format == FORMAT => check_version(header.version, VERSION)?,
        Err(error) if text.contains(FORMAT) => return Err(error.into()),
        _ => return Err(ImportError::NotABackup),
    };
    Ok(match version {
        1 => from_json::<BackupV1>(text)?.open()?,
        _ => from_json::<BackupV2>(text)?.open()?,
    })
}

impl BackupV2 {
    fn open(self) -> Result<Contents, FormatError> {
        if self.earlier.len() > KEPT_EARLIER {
            return Err(damaged("it has too many earlier adventures"));
        }
        let adventure = self.adventure.map(|stored| stored.open_latest(&|_| None));
        let mut contents = adventure.transpose()?.unwrap_or_default();
        for stored in self.earlier {
            let (adventure, pages) = stored.open(&|_| None)?;
            contents.earlier.push(Earlier::new(&adventure, pages));
        }
        with_the_rest(contents, self.checkpoint, self.roster, self.settings)
    }
}

impl BackupV1 {
    fn open(self) -> Result<Contents, FormatError> {
        let adventure = self.adventure.map(|stored| stored.open(&|_| None));
        let contents = adventure.transpose()?.unwrap_or_default();
        with_the_rest(contents, self.checkpoint, self.roster, self.settings)
    }
}

/// Adds the parts that are the same in every version to a backup's `adventures`.
fn with_the_rest(
    adventures: Contents,
    checkpoint: Option<CheckpointV1>,
    roster: RosterV1,
    settings: SettingsV1,
) -> Result<Contents, FormatError> {
    Ok(Contents {
        checkpoint: checkpoint.map(CheckpointV1::open).transpose()?,
        roster: roster.open()?,
        settings: settings.open()?,
        ..adventures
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
