//! Many battles of one match-up, counted as they are played.
//!
//! The seed of battle *n* is the *n*th 64-bit word of its own stream of the trial's seed. Links
//! rely on that.

use base::dice::{SeededDice, Stream, WORDS_PER_SEED};
use serde::{Deserialize, Serialize};

use crate::battle::{Outcome, fight};
use crate::odds::Chance;
use crate::warrior::{Draft, Seat, Warrior, roll_stats, roll_warriors};

pub const MOST_BATTLES: u32 = 100_000;

/// How player 1 did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub battles: u32,
    pub wins: u32,
}

impl Score {
    pub fn share(self) -> Chance {
        Chance::ratio(self.wins, self.battles)
    }
}

/// Each battle is an ordinary one with a seed of its own, so that any of them has a link. A longer
/// trial of the same seed begins with the same battles.
pub struct Trial {
    drafts: [Draft; 2],
    seed: u64,
    battle_seeds: SeededDice,
    /// Given new stats for each battle. Names have no say in a battle, and are slow to draw.
    warriors: [Warrior; 2],
    /// `tallies[n]` counts each outcome among the first `n` battles.
    tallies: Vec<[u32; 3]>,
}

impl Trial {
    pub fn new(drafts: &[Draft; 2], seed: u64) -> Self {
        Self {
            drafts: drafts.clone(),
            seed,
            battle_seeds: SeededDice::new(seed, Stream::LabSeeds),
            warriors: roll_warriors(drafts, seed),
            tallies: vec![[0; 3]],
        }
    }

    /// How many battles have been played.
    pub fn battles(&self) -> u32 {
        self.tallies.len() as u32 - 1
    }

    /// Plays on until there have been this many.
    pub fn play_to(&mut self, battles: u32) {
        let mut tally = self.tallies[self.battles() as usize];
        for _ in self.battles()..battles {
            let seed = self.battle_seeds.draw_seed();
            let stats = roll_stats(&self.drafts, seed);
            for (warrior, stats) in self.warriors.iter_mut().zip(stats) {
                warrior.stats = stats;
            }
            let mut dice = SeededDice::new(seed, Stream::ArenaBattle);
            let (_, outcome) = fight(&self.warriors, &mut dice, |_| {});
            tally[outcome.index()] += 1;
            self.tallies.push(tally);
        }
    }

    pub fn count(&self, outcome: Outcome) -> u32 {
        self.tallies[self.battles() as usize][outcome.index()]
    }

    /// How player 1 had done after this many battles, or after all if there have been fewer.
    pub fn score_after(&self, battles: u32) -> Score {
        let battles = battles.min(self.battles());
        let wins = self.tallies[battles as usize][Seat::P1.index()];
        Score { battles, wins }
    }

    pub fn score(&self) -> Score {
        self.score_after(self.battles())
    }

    /// How a battle ended, if it has been played. They are numbered from 1.
    pub fn outcome_of(&self, number: u32) -> Option<Outcome> {
        let after = self.tallies.get(number as usize)?;
        let before = self.tallies[number.checked_sub(1)? as usize];
        (Outcome::ALL.into_iter()).find(|outcome| after[outcome.index()] > before[outcome.index()])
    }

    /// The seed with which the Arena plays that battle.
    pub fn seed_of(&self, number: u32) -> u64 {
        battle_seed(self.seed, number)
    }
}

pub(super) fn battle_seed(trial_seed: u64, number: u32) -> u64 {
    let position = u64::from(number - 1) * WORDS_PER_SEED;
    SeededDice::resume(trial_seed, Stream::LabSeeds, position).draw_seed()
}
