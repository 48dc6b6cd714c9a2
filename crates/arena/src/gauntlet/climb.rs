//! The battles that a run's choices lead to.

use base::dice::{SeededDice, Stream};

use super::ladder::{CHAMPION, LIVES, Ladder, Pick, rung_of};
use crate::battle::{Battle, Outcome};
use crate::name::Name;
use crate::stats::Stats;
use crate::warrior::{Seat, Warrior};

/// Each battle has a stretch of the stream to itself, far longer than it can use, so that its
/// dice do not depend on how the earlier ones went.
const WORDS_PER_BATTLE: u64 = 1 << 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Climb {
    pub ladder: Ladder,
    /// The choices that were played: the warrior, then a gift for each battle.
    pub picks: Vec<Pick>,
    /// The player's, with every gift so far.
    pub warrior: Option<Warrior>,
    /// The player is player 1.
    pub battles: Vec<Battle>,
}

/// How one rung stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Won,
    Lost,
    Next,
    Ahead,
}

impl Climb {
    /// Plays `picks`, as far as the run lasts.
    pub fn new(seed: u64, name: Option<&Name>, picks: &[Pick]) -> Self {
        let mut climb = Self {
            ladder: Ladder::new(seed),
            picks: Vec::new(),
            warrior: None,
            battles: Vec::new(),
        };
        for &pick in picks {
            if climb.is_over() {
                break;
            }
            climb.picks.push(pick);
            climb.warrior = climb.ladder.warrior_after(&climb.picks);
            if let (Some(warrior), Some(name)) = (&mut climb.warrior, name) {
                warrior.name = name.clone();
            }
            if let (Some(warrior), [_, _, ..]) = (&climb.warrior, &climb.picks[..]) {
                let number = climb.battles.len();
                let rival = climb.ladder.rival_in(number).warrior.clone();
                let start = number as u64 * WORDS_PER_BATTLE;
                let mut dice = SeededDice::resume(seed, Stream::GauntletBattles, start);
                (climb.battles).push(Battle::play([warrior.clone(), rival], &mut dice));
            }
        }
        climb
    }

    /// The warrior that the player would have after one more choice.
    pub fn warrior_with(&self, pick: Pick) -> Warrior {
        let gift = self.ladder.rival_in(self.battles.len()).gifts[pick.index()];
        match self.warrior.clone() {
            Some(own) => Warrior {
                stats: gift.given_to(own.stats),
                ..own
            },
            None => self.ladder.warriors[pick.index()].clone(),
        }
    }

    /// The player's stats when the gifts before a battle were on offer, if the run has come so far.
    pub fn stats_before(&self, battle: usize) -> Option<Stats> {
        Some(self.ladder.warrior_after(self.picks.get(..=battle)?)?.stats)
    }

    pub fn standing(&self, rung: usize) -> Standing {
        let fought = self.battles.len();
        match (0..fought).rfind(|&battle| rung_of(battle) == rung) {
            _ if !self.is_over() && rung_of(fought) == rung => Standing::Next,
            Some(battle) if self.has_won(battle) => Standing::Won,
            Some(_) => Standing::Lost,
            None => Standing::Ahead,
        }
    }

    /// Whether the player won a battle, counted from 0.
    pub fn has_won(&self, battle: usize) -> bool {
        (self.battles.get(battle)).is_some_and(|battle| battle.outcome == Outcome::Win(Seat::P1))
    }

    /// How many of the first `battles` the player won.
    pub fn wins_in(&self, battles: usize) -> usize {
        (0..battles).filter(|&battle| self.has_won(battle)).count()
    }

    /// The lives left after this many of the battles fought. A draw costs one too.
    pub fn lives_after(&self, battles: usize) -> usize {
        LIVES - (battles - self.wins_in(battles))
    }

    pub fn lives(&self) -> usize {
        self.lives_after(self.battles.len())
    }

    pub fn is_won(&self) -> bool {
        self.battles.len() > CHAMPION && self.has_won(self.battles.len() - 1)
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.lives() == 0
    }
}
