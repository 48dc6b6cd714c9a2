//! Reads a backup file of any version.

use std::rc::Rc;

use adventure::saves::old::{StoryV1, StoryV2};
use adventure::saves::{SavedGame, Shelf, StoryId};
use arena::Roster;
use arena::gauntlet::Logbook;
use base::text_file::decode;
use serde::Deserialize;
use serde_json::{Value, json};
use settings::Settings;
use store::{Backup, Format, FormatError, History, Kind, check_version, json, known};
use workshop::drafts::Draft;

use crate::KINDS;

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

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

/// With the fields of [`StoryV1`].
#[derive(Deserialize)]
struct BackupV1 {
    roster: Value,
    settings: Value,
}

/// With the fields of [`BackupV1`].
#[derive(Deserialize)]
struct BackupV2 {
    stories: Vec<StoryV2>,
    drafts: Vec<Value>,
    gauntlet: Value,
}

pub fn read(bytes: &[u8]) -> Result<Backup, ImportError> {
    if bytes.len() > Backup::MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = &decode(bytes).ok_or(ImportError::NotText)?;
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let version = match json::read::<Header>(text) {
        Ok(header) if header.format == Backup::FORMAT => header.version,
        Err(error) if text.contains(Backup::FORMAT) => return Err(error.into()),
        _ => return Err(ImportError::NotABackup),
    };
    let backup = match check_version(version, Backup::VERSION)? {
        Backup::VERSION => Backup::read(text, &KINDS)?,
        old => convert(text, old)?,
    };
    Ok(backup.checked()?)
}

fn convert(text: &str, version: u64) -> Result<Backup, FormatError> {
    let mut backup = Backup::default();
    let common: BackupV1 = json::read(text)?;
    add::<Roster>(&mut backup, &common.roster, false)?;
    add::<Settings>(&mut backup, &common.settings, false)?;
    if version == 1 {
        let games = json::read::<StoryV1>(text)?.convert()?;
        add_games(&mut backup, StoryId::FOREST, games);
        return Ok(backup);
    }
    let rest: BackupV2 = json::read(text)?;
    add::<Logbook>(&mut backup, &rest.gauntlet, false)?;
    for draft in rest.drafts {
        add::<Draft>(&mut backup, &json!({"version": 1, "draft": draft}), true)?;
    }
    for stored in rest.stories {
        let story = known(StoryId::new(&stored.story), "story", &stored.story)?;
        add_games(&mut backup, story, stored.convert()?);
    }
    Ok(backup)
}

/// These were in a backup just as they were in storage.
fn add<T: Format>(
    backup: &mut Backup,
    save: &Value,
    is_one_of_many: bool,
) -> Result<(), FormatError> {
    let kind = Kind::of::<T>();
    let key = match is_one_of_many {
        true => kind.key().join(1),
        false => kind.key(),
    };
    let save = kind.read(&json::write(save), History::new())?;
    backup.saves.extend(save.map(|save| (key, save)));
    Ok(())
}

fn add_games(backup: &mut Backup, story: StoryId, games: Vec<SavedGame>) {
    let key = Shelf(story).series().join(1);
    (backup.saves).extend(games.into_iter().map(|it| (key.clone(), Rc::new(it) as _)));
}
