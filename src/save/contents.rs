//! Everything that is kept, and the slots that it is divided into.

use std::mem::swap;

use super::earlier::Earlier;
use super::pages::Pages;
use super::settings::Settings;
use crate::arena::Warrior;
use crate::forest::{Adventure, State};

#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub adventure: Option<Adventure>,
    /// The adventures that it replaced, latest first.
    pub earlier: Vec<Earlier>,
    /// The older text of `adventure`, ready to store.
    pub(super) pages: Pages,
    pub checkpoint: Option<State>,
    pub roster: Vec<Warrior>,
    pub settings: Settings,
}

/// One part of [`Contents`]. Each is stored under its own key, so damage to one spares the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// With the earlier ones, so that a single write swaps one for another.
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
            Slot::Adventure => {
                swap(&mut self.adventure, &mut other.adventure);
                swap(&mut self.earlier, &mut other.earlier);
                swap(&mut self.pages, &mut other.pages);
            }
            Slot::Checkpoint => swap(&mut self.checkpoint, &mut other.checkpoint),
            Slot::Roster => swap(&mut self.roster, &mut other.roster),
            Slot::Settings => swap(&mut self.settings, &mut other.settings),
        }
    }
}
