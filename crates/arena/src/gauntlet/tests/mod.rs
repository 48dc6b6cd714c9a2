//! The Gauntlet's tests, and what they share.

mod balance;
mod golden;
mod logbook;
mod reasons;
mod reckoning;
mod rules;

use base::dice::{Dice, SeededDice, Stream};

use super::ladder::Ladder;
use super::reckoning::Judgement;
use super::*;
use crate::testing::*;

fn played_at_random(seed: u64) -> Run {
    let mut dice = SeededDice::new(seed, Stream::ArenaNames);
    played(seed, TODAY, |_| Pick::ALL[dice.index(3)])
}

fn played_best(seed: u64, best_play: &mut BestPlay) -> Run {
    played(seed, TODAY, |climb| {
        best_play.pick(&climb.picks, climb.lives())
    })
}

fn reckon(climb: &Climb) -> Reckoning {
    Reckoning::new(climb, &mut BestPlay::new(climb.ladder.clone()))
}
