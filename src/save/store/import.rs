//! Compares a backup with what is here, and takes it in.

use super::{Store, Trouble};
use crate::arena::{ROSTER_SIZE, Warrior};
use crate::forest::{Adventure, Summary};
use crate::save::contents::{Contents, Slot};

/// What a player needs to know before importing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub here: Side,
    pub backup: Side,
    /// Whether the backup's adventure would be the one played from now on.
    pub takes_adventure: bool,
    /// Both rosters as one, with ours first and no doubles. To keep both, put this in the backup
    /// before importing it.
    pub both_rosters: Result<Vec<Warrior>, TooManyWarriors>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Side {
    pub adventure: Option<Summary>,
    pub earlier_adventures: usize,
    pub has_checkpoint: bool,
    pub warriors: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Together that is {0} warriors, and the roster holds only {ROSTER_SIZE}.")]
pub struct TooManyWarriors(pub usize);

impl Side {
    fn of(contents: &Contents) -> Self {
        Side {
            adventure: contents.adventure.as_ref().map(Adventure::summary),
            earlier_adventures: contents.earlier.len(),
            has_checkpoint: contents.checkpoint.is_some(),
            warriors: contents.roster.len(),
        }
    }
}

impl Store {
    pub fn compare(&self, backup: &Contents) -> Comparison {
        let mut both = self.contents.roster.clone();
        for warrior in &backup.roster {
            if !both.contains(warrior) {
                both.push(warrior.clone());
            }
        }
        Comparison {
            here: Side::of(&self.contents),
            backup: Side::of(backup),
            takes_adventure: self.takes_adventure(backup),
            both_rosters: match both.len() {
                count if count > ROSTER_SIZE => Err(TooManyWarriors(count)),
                _ => Ok(both),
            },
        }
    }

    /// Replaces what `backup` has something for, and leaves the rest alone. Our adventure becomes
    /// an earlier one. It is `Ok` only if all of it reached storage.
    pub fn import(&mut self, mut backup: Contents) -> Result<(), Trouble> {
        let mut slots = vec![Slot::Settings];
        slots.extend(backup.checkpoint.is_some().then_some(Slot::Checkpoint));
        slots.extend((!backup.roster.is_empty()).then_some(Slot::Roster));
        for &slot in &slots {
            self.contents.swap(slot, &mut backup);
        }
        let takes_adventure = self.takes_adventure(&backup);
        if let Some(adventure) = backup.adventure.filter(|_| takes_adventure) {
            self.contents.replace_adventure(adventure, backup.pages);
            slots.push(Slot::Adventure);
        }
        let adds_earlier = self.contents.adventure.is_some() && !backup.earlier.is_empty();
        if adds_earlier {
            self.contents.add_earlier(backup.earlier);
            self.slots[Slot::Adventure as usize].unsaved = true;
        }
        for &slot in &slots {
            // If there is no room to set a bad save aside, its trouble stays and says so.
            self.keep_ours(slot).ok();
        }
        slots.extend(adds_earlier.then_some(Slot::Adventure));
        let trouble = slots.into_iter().find_map(|slot| self.trouble(slot));
        trouble.cloned().map_or(Ok(()), Err)
    }

    /// An unplayed game replaces nothing, not even a save that cannot be read.
    fn takes_adventure(&self, backup: &Contents) -> bool {
        let is_vacant = self.contents.adventure.is_none()
            && self.slots[Slot::Adventure as usize].seen.is_none();
        (backup.adventure.as_ref()).is_some_and(|adventure| adventure.is_played() || is_vacant)
    }
}
