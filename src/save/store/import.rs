//! Compares a backup with what is here, and takes it in.

use super::{Store, Trouble};
use crate::adventure::Summary;
use crate::arena::{ROSTER_SIZE, Warrior};
use crate::save::backup::{self, ImportError};
use crate::save::contents::{Contents, Saved, Slot};
use crate::save::draft::Draft;
use crate::save::earlier::Earlier;
use crate::save::formats::FormatError;
use crate::save::game::Game;
use crate::save::story_id::StoryId;

/// What a player needs to know before importing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    /// Each story that the backup has something for. The others are left alone.
    pub stories: Vec<StoryComparison>,
    pub warriors_here: usize,
    pub warriors_in_backup: usize,
    /// The Gauntlet runs here and in the backup. The backup's are added, and none is replaced.
    pub runs: [usize; 2],
    pub drafts_here: usize,
    pub drafts_in_backup: usize,
    /// The backup's drafts whose text is not here. They are added, and none is replaced.
    pub new_drafts: usize,
    /// Both rosters as one, with ours first and no doubles. To keep both, put this in the backup
    /// before importing it.
    pub both_rosters: Result<Vec<Warrior>, TooManyWarriors>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StoryComparison {
    pub story: StoryId,
    pub here: Side,
    pub backup: Side,
    /// Whether the backup's adventure would be the one played from now on.
    pub takes_adventure: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Side {
    pub adventure: Option<Summary>,
    pub earlier_adventures: usize,
    pub has_checkpoint: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Together that is {0} warriors, and the roster holds only {ROSTER_SIZE}.")]
pub struct TooManyWarriors(pub usize);

impl Side {
    fn of(saved: &Saved) -> Self {
        Side {
            adventure: saved.game.as_ref().map(Game::summary),
            earlier_adventures: saved.earlier.len(),
            has_checkpoint: saved.checkpoint.is_some(),
        }
    }
}

impl Store {
    /// Reads a backup, and checks it against the stories that have been added. A save from another
    /// text of its story is no fault: it stays sealed, as those of other stories do.
    pub fn read_backup(&self, bytes: &[u8]) -> Result<Contents, ImportError> {
        let mut backup = backup::read(bytes)?;
        for (&story, world) in &self.worlds {
            for slot in Slot::of(story) {
                match backup.open(slot, world) {
                    Ok(()) | Err(FormatError::StoryChanged) => {}
                    Err(damage) => return Err(damage.into()),
                }
            }
        }
        Ok(backup)
    }

    pub fn compare(&self, backup: &Contents) -> Comparison {
        let mut both = self.contents.roster.clone();
        for warrior in &backup.roster {
            if !both.contains(warrior) {
                both.push(warrior.clone());
            }
        }
        let stories = backup
            .stories
            .iter()
            .filter(|(_, theirs)| !theirs.is_empty());
        let compare = |(&story, theirs): (&StoryId, &Saved)| StoryComparison {
            story,
            here: self
                .contents
                .stories
                .get(&story)
                .map(Side::of)
                .unwrap_or_default(),
            backup: Side::of(theirs),
            takes_adventure: self.takes_adventure(story, theirs),
        };
        Comparison {
            stories: stories.map(compare).collect(),
            warriors_here: self.contents.roster.len(),
            warriors_in_backup: backup.roster.len(),
            runs: [&self.contents, backup].map(|side| side.gauntlet.played().count()),
            drafts_here: self.contents.drafts.len(),
            drafts_in_backup: backup.drafts.len(),
            new_drafts: self.new_drafts(backup).len(),
            both_rosters: match both.len() {
                count if count > ROSTER_SIZE => Err(TooManyWarriors(count)),
                _ => Ok(both),
            },
        }
    }

    /// Replaces what `backup` has something for, and leaves the rest alone. Our adventures become
    /// earlier ones, and its drafts and runs join ours. It is `Ok` only if all of it reached storage.
    pub fn import(&mut self, mut backup: Contents) -> Result<(), Trouble> {
        let mut replaced = vec![Slot::Settings];
        replaced.extend((!backup.roster.is_empty()).then_some(Slot::Roster));
        for &slot in &replaced {
            self.contents.swap(slot, &mut backup);
        }
        if backup.gauntlet.is_played() {
            self.contents.gauntlet.merge(&backup.gauntlet);
            replaced.push(Slot::Gauntlet);
        }
        let stories: Vec<StoryId> = backup.stories.keys().copied().collect();
        let mut added_to = Vec::new();
        let new_drafts: Vec<Draft> = self.new_drafts(&backup).into_iter().cloned().collect();
        for draft in new_drafts {
            added_to.push(Slot::Draft(self.hold_draft(draft)));
        }
        for (story, theirs) in backup.stories {
            self.take_in(story, theirs, &mut replaced, &mut added_to);
        }
        for &slot in &added_to {
            self.slot(slot).unsaved = true;
        }
        for &slot in &replaced {
            // If there is no room to set a bad save aside, its trouble stays and says so.
            self.keep_ours(slot).ok();
        }
        let trouble = replaced
            .into_iter()
            .chain(added_to)
            .find_map(|slot| self.trouble(slot));
        let result = trouble.cloned().map_or(Ok(()), Err);
        stories.into_iter().for_each(|story| self.open_saves(story));
        result
    }

    fn new_drafts<'a>(&self, backup: &'a Contents) -> Vec<&'a Draft> {
        let is_new = |draft: &&Draft| self.draft_with_text(&draft.text).is_none();
        backup.drafts.values().filter(is_new).collect()
    }

    /// Takes one story's saves into memory, and notes the slots that it replaces or adds to.
    fn take_in(
        &mut self,
        story: StoryId,
        theirs: Saved,
        replaced: &mut Vec<Slot>,
        added_to: &mut Vec<Slot>,
    ) {
        let takes_adventure = self.takes_adventure(story, &theirs);
        let is_misfit = theirs
            .game
            .as_ref()
            .is_some_and(|game| !self.can_play(story, game));
        let world = self.worlds.get(&story);
        let ours = self.contents.saved(story);
        if let Some(checkpoint) = theirs.checkpoint
            && (ours.checkpoint.is_none() || world.is_none_or(|it| checkpoint.open(it).is_ok()))
        {
            ours.checkpoint = Some(checkpoint);
            replaced.push(Slot::Checkpoint(story));
        }
        let mut older = theirs.earlier;
        match theirs.game {
            Some(mut game) if takes_adventure => {
                // Opened first, so that it can be told from our own. If it fails, that is told later.
                if let Some(world) = world {
                    game.open(world).ok();
                }
                ours.replace_game(story, game, theirs.pages);
                replaced.push(Slot::Adventure(story));
            }
            Some(game) if is_misfit && game.is_played() => {
                older.insert(0, Earlier::new(story, &game, theirs.pages))
            }
            _ => {}
        }
        if ours.game.is_some() && !older.is_empty() {
            ours.add_earlier(older);
            added_to.push(Slot::Adventure(story));
        }
    }

    /// An unplayed game replaces nothing, not even a save that cannot be read. Nor does a game that
    /// cannot be played replace one that can.
    fn takes_adventure(&self, story: StoryId, theirs: &Saved) -> bool {
        let seen = self
            .slots
            .get(&Slot::Adventure(story))
            .and_then(|slot| slot.seen.as_ref());
        let has_none = self.contents.game(story).is_none();
        (theirs.game.as_ref()).is_some_and(|game| {
            (has_none && seen.is_none())
                || (game.is_played() && (has_none || self.can_play(story, game)))
        })
    }

    /// Whether `game` fits its story, as far as is known.
    fn can_play(&self, story: StoryId, game: &Game) -> bool {
        (self.worlds.get(&story)).is_none_or(|world| game.play().open(world, None).is_ok())
    }
}
