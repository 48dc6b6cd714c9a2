//! The Gauntlet's tests, and what they share.

mod balance;
mod golden;
mod logbook;
mod reckoning;
mod rules;

use super::ladder::Ladder;
use super::reckoning::Judgement;
use super::*;
use crate::dice::{Dice, SeededDice, Stream};

pub const TODAY: u32 = 20_000;

/// Picks written as digits from 1: "312".
pub fn picks(digits: &str) -> Vec<Pick> {
    digits.chars().filter_map(Pick::from_digit).collect()
}

/// A run played to its end on `day`, with `choose` making each choice.
pub fn played(seed: u64, day: u32, mut choose: impl FnMut(&Climb) -> Pick) -> Run {
    let mut run = Run::new(seed);
    while run.finish().is_none() {
        run.choose(choose(&run.climb()));
        run.go_on(day);
    }
    run
}

/// A run in progress, watching the battle that its last choice led to.
pub fn begun(seed: u64, digits: &str) -> Run {
    let mut run = Run::new(seed);
    for pick in picks(digits) {
        run.go_on(TODAY);
        run.choose(pick);
    }
    run
}

fn played_at_random(seed: u64) -> Run {
    let mut dice = SeededDice::new(seed, Stream::ArenaNames);
    played(seed, TODAY, |_| Pick::ALL[dice.index(3)])
}

fn played_best(seed: u64, best_play: &mut BestPlay) -> Run {
    played(seed, TODAY, |climb| {
        best_play.pick(&climb.picks, climb.lives())
    })
}
