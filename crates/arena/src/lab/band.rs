//! Where 95% of trials land.
//!
//! It is cut from the binomial distribution itself. The usual 1.96 standard errors would be wrong
//! for just the trials that a class begins with: short ones, and lopsided match-ups.
//!
//! It is about where a trial of one length ends: a running share often strays outside on its way.

use super::trial::Score;
use crate::odds::Chance;

/// The most that is left out on each side.
const TAIL: f64 = 0.025;
/// Counts that are this much rarer than the likeliest cannot move an edge.
const NEGLIGIBLE: f64 = 1e-15;

/// Wins come in whole numbers, so the band holds at least 95% of trials and not exactly that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Band {
    pub low: Score,
    pub high: Score,
}

impl Band {
    /// For trials of this many battles, each won with this chance.
    pub fn new(battles: u32, chance: Chance) -> Self {
        let (win, loss) = (chance.value(), 1.0 - chance.value());
        let likeliest = ((f64::from(battles + 1) * win) as u32).min(battles);
        // Fewer wins are more losses, so one walk serves both sides.
        let fewer = falling_away(battles, battles - likeliest, loss / win);
        let more = falling_away(battles, likeliest, win / loss);
        let allowed = TAIL * (fewer.iter().sum::<f64>() + 1.0 + more.iter().sum::<f64>());
        let score = |wins| Score { battles, wins };
        Self {
            low: score(likeliest - kept(&fewer, allowed)),
            high: score(likeliest + kept(&more, allowed)),
        }
    }

    pub fn holds(self, score: Score) -> bool {
        (self.low.wins..=self.high.wins).contains(&score.wins)
    }
}

/// How likely each count above `from` is, compared with `from` itself.
fn falling_away(battles: u32, from: u32, odds: f64) -> Vec<f64> {
    let mut weight = 1.0;
    let next = |count: u32| {
        weight *= f64::from(battles - count) / f64::from(count + 1) * odds;
        (weight > NEGLIGIBLE).then_some(weight)
    };
    (from..battles).map_while(next).collect()
}

/// How many counts stay once as many of the furthest as weigh no more than `allowed` are left out.
fn kept(weights: &[f64], allowed: f64) -> u32 {
    let mut tail = 0.0;
    let is_needed = |weight: &f64| {
        tail += weight;
        tail > allowed
    };
    let last = weights.iter().rposition(is_needed);
    last.map_or(0, |last| last as u32 + 1)
}
