//! The file that export writes and import reads.

use serde::{Deserialize, Serialize};

use super::adventure::AdventureV2;
use super::checkpoint::{CheckpointV1, CheckpointV2};
use super::draft::DraftV1;
use super::gauntlet::GauntletV1;
use super::roster::RosterV1;
use super::settings::SettingsV1;
use super::text_file::decode;
use super::v1::AdventureV1;
use super::{FormatError, Header, check_version, damaged, from_json, known, to_json};
use crate::save::contents::{Contents, Saved};
use crate::save::draft::DraftId;
use crate::save::earlier::{Earlier, KEPT_EARLIER};
use crate::save::pages::Source;
use crate::save::story_id::StoryId;

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
/// The text of all the adventures is cut to this many bytes, so that the file can be imported.
const TEXT_BUDGET: usize = 9_000_000;
/// More than storage has room for.
const MOST_STORIES: usize = 1000;
/// Imports can take a browser past its usual number of drafts, but not this far.
const MOST_DRAFTS: usize = 2000;
const VERSION: u64 = 2;
pub(super) const FORMAT: &str = "lyrica-backup";

/// Every part is required, even as `null`, so that a misspelt one is noticed and not dropped.
#[derive(Serialize, Deserialize)]
struct BackupV2 {
    format: String,
    version: u64,
    stories: Vec<StoryV2>,
    roster: RosterV1,
    settings: SettingsV1,
    drafts: Vec<DraftV1>,
    gauntlet: GauntletV1,
}

#[derive(Serialize, Deserialize)]
struct StoryV2 {
    story: String,
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV2>,
    earlier: Vec<AdventureV2>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV2>,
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
    let drafts: Vec<_> = contents.drafts.values().map(DraftV1::new).collect();
    let gauntlet = GauntletV1::new(&contents.gauntlet);
    // Drafts and runs are never cut.
    let mut room = TEXT_BUDGET.saturating_sub(to_json(&drafts).len() + to_json(&gauntlet).len());
    let (mut turns_left_out, mut adventures_left_out) = (0, 0);
    let mut whole = |game: &_| {
        let stored = AdventureV2::whole(game, &mut room);
        turns_left_out += stored.left_out as usize;
        stored
    };
    let kept = || {
        contents
            .stories
            .iter()
            .filter(|(_, saved)| !saved.is_empty())
    };
    // The adventures being played have the first call on the room.
    let latest: Vec<_> = kept()
        .map(|(_, saved)| saved.game.as_ref().map(&mut whole))
        .collect();
    let mut stories = Vec::new();
    for ((&story, saved), adventure) in kept().zip(latest) {
        let readable = saved
            .earlier
            .iter()
            .filter_map(|kept| kept.read(story).ok());
        let earlier: Vec<_> = readable.map(|(game, _)| whole(&game)).collect();
        adventures_left_out += saved.earlier.len() - earlier.len();
        stories.push(StoryV2 {
            story: story.as_str().to_owned(),
            adventure,
            earlier,
            checkpoint: saved.checkpoint.clone(),
        });
    }
    Export {
        turns_left_out,
        adventures_left_out,
        file: to_json(&BackupV2 {
            format: FORMAT.to_owned(),
            version: VERSION,
            stories,
            roster: RosterV1::new(&contents.roster),
            settings: SettingsV1::new(contents.settings),
            drafts,
            gauntlet,
        }),
    }
}

/// Checks as much as can be checked without the stories, and leaves their saves sealed.
pub fn read(bytes: &[u8]) -> Result<Contents, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = &decode(bytes).ok_or(ImportError::NotText)?;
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
        if self.stories.len() > MOST_STORIES {
            return Err(damaged("it has too many stories"));
        }
        if self.drafts.len() > MOST_DRAFTS {
            return Err(damaged("it has too many drafts"));
        }
        let mut contents = without_stories(self.roster, self.settings)?;
        contents.gauntlet = self.gauntlet.open()?;
        for (number, stored) in (1..).zip(self.drafts) {
            contents.drafts.insert(DraftId(number), stored.open()?);
        }
        for stored in self.stories {
            let story = known(StoryId::new(&stored.story), "story", &stored.story)?;
            if contents
                .stories
                .insert(story, stored.open(story)?)
                .is_some()
            {
                return Err(damaged("it has one story twice"));
            }
        }
        Ok(contents)
    }
}

impl StoryV2 {
    fn open(self, story: StoryId) -> Result<Saved, FormatError> {
        if self.earlier.len() > KEPT_EARLIER {
            return Err(damaged("it has too many earlier adventures"));
        }
        let source = Source::empty(story);
        let latest = self.adventure.map(|stored| stored.read_latest(source));
        let mut saved = latest.transpose()?.unwrap_or_default();
        for stored in self.earlier {
            let (game, pages) = stored.read(source)?;
            saved.earlier.push(Earlier::new(story, &game, pages));
        }
        saved.checkpoint = self.checkpoint.map(CheckpointV2::checked).transpose()?;
        Ok(saved)
    }
}

impl BackupV1 {
    fn open(self) -> Result<Contents, FormatError> {
        let story = StoryId::FOREST;
        let latest = self
            .adventure
            .map(|stored| stored.read(Source::empty(story)));
        let mut saved = latest.transpose()?.unwrap_or_default();
        saved.checkpoint = self.checkpoint.map(CheckpointV1::convert).transpose()?;
        let mut contents = without_stories(self.roster, self.settings)?;
        contents.stories.insert(story, saved);
        Ok(contents)
    }
}

/// The parts that are the same in every version.
fn without_stories(roster: RosterV1, settings: SettingsV1) -> Result<Contents, FormatError> {
    Ok(Contents {
        roster: roster.open()?,
        settings: settings.open()?,
        ..Contents::default()
    })
}
