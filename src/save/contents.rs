//! Everything that is kept, and the slots that it is divided into.

use std::mem::swap;

use super::settings::Settings;
use crate::arena::Warrior;
use crate::forest::{Adventure, State};

#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub adventure: Option<Adventure>,
    pub checkpoint: Option<State>,
    pub roster: Vec<Warrior>,
    pub settings: Settings,
}

/// One field of [`Contents`]. Each is stored under its own key, so damage to one spares the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Adventure,
    Checkpoint,
    Roster,
    Settings,
}

impl Slot {
    pub const ALL: [Self; 4] = [
        Self::Adventure,
        Self::Checkpoint,
        Self::Roster,
        Self::Settings,
    ];

    pub fn name(self) -> &'static str {
        ["adventure", "checkpoint", "roster", "settings"][self as usize]
    }

    /// All of a GitHub account's sites share one storage, hence the prefix.
    pub fn key(self) -> String {
        format!("lyrica:{}", self.name())
    }
}

impl Contents {
    /// Exchanges one slot with `other`.
    pub fn swap(&mut self, slot: Slot, other: &mut Self) {
        match slot {
            Slot::Adventure => swap(&mut self.adventure, &mut other.adventure),
            Slot::Checkpoint => swap(&mut self.checkpoint, &mut other.checkpoint),
            Slot::Roster => swap(&mut self.roster, &mut other.roster),
            Slot::Settings => swap(&mut self.settings, &mut other.settings),
        }
    }

    /// The slots that hold something. Settings always do.
    pub fn filled_slots(&self) -> Vec<Slot> {
        let is_filled = |slot: &Slot| match slot {
            Slot::Adventure => self.adventure.is_some(),
            Slot::Checkpoint => self.checkpoint.is_some(),
            Slot::Roster => !self.roster.is_empty(),
            Slot::Settings => true,
        };
        Slot::ALL.into_iter().filter(is_filled).collect()
    }
}
