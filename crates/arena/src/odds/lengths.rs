//! How long a match-up's battles last.

use super::chance::{Chance, Weight};
use crate::battle::MAX_ATTACKS;

/// Longer battles share the last bar once together they are rarer than this.
const RARE: f64 = 0.005;

/// The chance of each length, in attacks by both warriors together. A draw lasts 60.
#[derive(Debug, Clone, PartialEq)]
pub struct Lengths([Weight; MAX_ATTACKS + 1]);

/// One bar of the plot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LengthBar {
    pub attacks: usize,
    /// Whether the bar also holds every longer battle.
    pub or_more: bool,
    pub chance: Chance,
}

impl Lengths {
    pub(super) fn new(weights: [Weight; MAX_ATTACKS + 1]) -> Self {
        Self(weights)
    }

    /// A bar for each length from 1 attack up, with the rare long battles in the last one.
    pub fn bars(&self) -> Vec<LengthBar> {
        let mut weights = self.0;
        let mut last = MAX_ATTACKS;
        while last > 1 && weights[last].value + weights[last - 1].value < RARE
            || !weights[last].possible
        {
            let pooled = std::mem::take(&mut weights[last]);
            last -= 1;
            weights[last] += pooled;
        }
        let can_last_longer = self.0[last + 1..].iter().any(|weight| weight.possible);
        (1..last + 1)
            .map(|attacks| LengthBar {
                attacks,
                or_more: attacks == last && can_last_longer,
                chance: Chance::among(&weights, attacks),
            })
            .collect()
    }

    /// The likeliest length, and its chance.
    pub fn likeliest(&self) -> (usize, Chance) {
        let mut best = 1;
        for attacks in 2..self.0.len() {
            if self.0[attacks].value > self.0[best].value {
                best = attacks;
            }
        }
        (best, Chance::among(&self.0, best))
    }

    /// The lengths between which at least 8 battles in 10 fall, both included.
    pub fn usual(&self) -> (usize, usize) {
        (self.reached_by(0.1), self.reached_by(0.9))
    }

    fn reached_by(&self, share: f64) -> usize {
        let mut ended = 0.0;
        let enough = |weight: &Weight| {
            ended += weight.value;
            ended >= share
        };
        self.0.iter().position(enough).unwrap_or(MAX_ATTACKS)
    }
}
