//! Everything that is kept, and the slots that it is divided into.

use std::collections::BTreeMap;
use std::mem::swap;
use std::sync::Arc;

use super::draft::{Draft, DraftId};
use super::earlier::Earlier;
use super::formats::FormatError;
use super::formats::checkpoint::CheckpointV2;
use super::game::Game;
use super::pages::Pages;
use super::settings::Settings;
use super::story_id::StoryId;
use crate::arena::Warrior;
use crate::arena::gauntlet::Logbook;
use crate::story::World;

#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub stories: BTreeMap<StoryId, Saved>,
    pub roster: Vec<Warrior>,
    pub gauntlet: Logbook,
    pub settings: Settings,
    pub drafts: BTreeMap<DraftId, Draft>,
}

/// What is kept of one story. None of it needs the story's text until it is played.
#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub(super) game: Option<Game>,
    /// The adventures that it replaced, latest first.
    pub(super) earlier: Vec<Earlier>,
    /// The older text of `game`, ready to store.
    pub(super) pages: Pages,
    pub(super) checkpoint: Option<CheckpointV2>,
}

/// One part of [`Contents`]. Each is stored under its own key, so damage to one spares the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// With the earlier ones, so that a single write swaps one for another.
    Adventure(StoryId),
    Checkpoint(StoryId),
    Roster,
    Gauntlet,
    Settings,
    Draft(DraftId),
}

impl Slot {
    pub fn of(story: StoryId) -> [Self; 2] {
        [Self::Adventure(story), Self::Checkpoint(story)]
    }

    pub fn story(self) -> Option<StoryId> {
        match self {
            Self::Adventure(story) | Self::Checkpoint(story) => Some(story),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Adventure(_) => "adventure",
            Self::Checkpoint(_) => "checkpoint",
            Self::Roster => "roster",
            Self::Gauntlet => "gauntlet",
            Self::Settings => "settings",
            Self::Draft(_) => "draft",
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Adventure(story) | Self::Checkpoint(story) => story.key(self.name()),
            Self::Draft(DraftId(number)) => format!("{}{number}", DraftId::PREFIX),
            _ => format!("lyrica:{}", self.name()),
        }
    }
}

impl Contents {
    pub(super) fn saved(&mut self, story: StoryId) -> &mut Saved {
        self.stories.entry(story).or_default()
    }

    pub(super) fn game(&self, story: StoryId) -> Option<&Game> {
        self.stories.get(&story)?.game.as_ref()
    }

    /// Exchanges one slot with `other`.
    pub fn swap(&mut self, slot: Slot, other: &mut Self) {
        match slot {
            Slot::Adventure(story) => {
                let (ours, theirs) = (self.saved(story), other.saved(story));
                swap(&mut ours.game, &mut theirs.game);
                swap(&mut ours.earlier, &mut theirs.earlier);
                swap(&mut ours.pages, &mut theirs.pages);
            }
            Slot::Checkpoint(story) => {
                swap(
                    &mut self.saved(story).checkpoint,
                    &mut other.saved(story).checkpoint,
                );
            }
            Slot::Roster => swap(&mut self.roster, &mut other.roster),
            Slot::Gauntlet => swap(&mut self.gauntlet, &mut other.gauntlet),
            Slot::Settings => swap(&mut self.settings, &mut other.settings),
            Slot::Draft(id) => {
                let (ours, theirs) = (self.drafts.remove(&id), other.drafts.remove(&id));
                self.drafts.extend(theirs.map(|draft| (id, draft)));
                other.drafts.extend(ours.map(|draft| (id, draft)));
            }
        }
    }

    /// Makes what is in `slot` ready to play in `world`, if it fits there.
    pub(super) fn open(&mut self, slot: Slot, world: &Arc<World>) -> Result<(), FormatError> {
        let saved = slot.story().and_then(|story| self.stories.get_mut(&story));
        match (slot, saved) {
            (
                Slot::Adventure(_),
                Some(Saved {
                    game: Some(game), ..
                }),
            ) => game.open(world),
            (
                Slot::Checkpoint(_),
                Some(Saved {
                    checkpoint: Some(stored),
                    ..
                }),
            ) => stored.open(world).map(drop),
            _ => Ok(()),
        }
    }
}

impl Saved {
    pub fn is_empty(&self) -> bool {
        self.game.is_none() && self.earlier.is_empty() && self.checkpoint.is_none()
    }
}
