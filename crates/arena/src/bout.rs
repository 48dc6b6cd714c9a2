//! One battle as it is set up, and the battles that can follow from it.

use base::dice::{SeededDice, Stream};

use crate::battle::Battle;
use crate::warrior::{Draft, Warrior, roll_warriors};

/// All that decides a battle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bout {
    pub drafts: [Draft; 2],
    pub seed: u64,
    /// What the player fixed, where that is less than `drafts` spell out.
    pub(super) chosen: Option<[Draft; 2]>,
}

impl Bout {
    /// A battle between drafts as the player filled them in.
    pub fn new(drafts: [Draft; 2], seed: u64) -> Self {
        Self {
            drafts,
            seed,
            chosen: None,
        }
    }

    /// The same battle, remembering that the player fixed only `chosen`.
    pub(super) fn chosen_as(self, chosen: [Draft; 2]) -> Self {
        let chosen = (chosen != self.drafts).then_some(chosen);
        Self { chosen, ..self }
    }

    pub fn play(&self) -> Battle {
        let mut dice = SeededDice::new(self.seed, Stream::ArenaBattle);
        Battle::play(roll_warriors(&self.drafts, self.seed), &mut dice)
    }

    /// The same warriors, spelled out, with new dice.
    pub fn rematch(&self, seed: u64) -> Self {
        let warriors = roll_warriors(&self.drafts, self.seed);
        Self::new(warriors.each_ref().map(Warrior::draft), seed).chosen_as(self.as_chosen())
    }

    /// Rolls again whatever the player did not fix. If everything is fixed, that would only be a
    /// rematch, so just the classes are kept.
    pub fn new_warriors(&self, seed: u64) -> Self {
        let chosen = self.as_chosen();
        let is_open = |draft: &Draft| draft.name.is_none() || draft.has_rolled_stats();
        if chosen.iter().any(is_open) {
            Self::new(chosen, seed)
        } else {
            Self::new(chosen.map(|draft| Draft::new(draft.class)), seed)
        }
    }

    /// The drafts with only what the player fixed, to fill the form with.
    pub fn as_chosen(&self) -> [Draft; 2] {
        self.chosen.as_ref().unwrap_or(&self.drafts).clone()
    }
}
