//! Gauntlet runs, for this crate's tests and those of backups.

use crate::gauntlet::{Climb, Pick, Run};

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
