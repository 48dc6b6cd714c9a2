//! Exact odds, worked out from the rules.
//!
//! What happens to one warrior's health does not depend on the other's. So `fall` finds for each
//! alone when it would be defeated, and this module races the two against each other.
//!
//! There is no sampling. `paths` counts the ways to defeat without evades, `fall` sums them over
//! every roll of the stats and weighs them for each evade, and an attack wins if the defender falls
//! on it and the attacker has survived until then. During a battle the same starts from the health
//! that is left.
//!
//! What can happen at all is tracked in whole numbers beside the floats, so 0% and 100% are exact.

mod chance;
mod fall;
mod lengths;
mod list;
mod opponent;
mod paths;
mod race;
mod timeline;
mod variations;

pub use chance::Chance;
pub use lengths::{LengthBar, Lengths};
pub use opponent::Opponent;
pub use race::{Attempt, Race};
pub use timeline::Timeline;
pub use variations::Variations;

use crate::battle::{MAX_ATTACKS, Outcome, first_by_defence, first_by_speed};
use crate::class::Class;
use crate::stats::Stat;
use crate::warrior::{Draft, Seat};
use chance::Weight;
use fall::{Fall, falls};

/// The chance of each outcome.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Odds([Chance; 3]);

impl Odds {
    pub fn of(&self, outcome: Outcome) -> Chance {
        self.0[outcome.index()]
    }

    pub fn win(&self, seat: Seat) -> Chance {
        self.of(Outcome::Win(seat))
    }
}

/// What to expect of a match-up, averaged over every roll of the stats that are not fixed.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    pub odds: Odds,
    pub lengths: Lengths,
}

impl Forecast {
    pub fn new([p1, p2]: &[Draft; 2]) -> Self {
        Self::race([p1, p2], [&falls(p1, p2, None), &falls(p2, p1, None)])
    }

    /// Every class against every class, all stats rolled: `[player 1][player 2]`, in the order
    /// of [`Class::ALL`]. It never changes, so compute it once.
    pub fn class_table() -> Vec<Vec<Self>> {
        let drafts = Class::ALL.map(Draft::new);
        let mut all_falls = Vec::new();
        for defender in &drafts {
            for attacker in &drafts {
                all_falls.push(falls(defender, attacker, None));
            }
        }
        let count = drafts.len();
        let cell = |p1: usize, p2: usize| {
            let falls = [&all_falls[p1 * count + p2], &all_falls[p2 * count + p1]];
            Self::race([&drafts[p1], &drafts[p2]], falls.map(Vec::as_slice))
        };
        (0..count)
            .map(|p1| (0..count).map(|p2| cell(p1, p2)).collect())
            .collect()
    }

    fn race([p1, p2]: [&Draft; 2], [p1_falls, p2_falls]: [&[Fall]; 2]) -> Self {
        let (faster, same_speed) = speed_contest(p1, p2);
        let mut endings = Endings::new();
        for (p1_defence, p1_fall) in p1.span(Stat::Defence).values().zip(p1_falls) {
            for first in Seat::BOTH {
                // Player 2's falls are summed first, so that there is one race for them all.
                let mut p2_fall = Fall::never_rolled();
                for (p2_defence, fall) in p2.span(Stat::Defence).values().zip(p2_falls) {
                    let halves = match first_by_defence([p1_defence, p2_defence]) {
                        Some(seat) => 2 * u32::from(seat == first),
                        None => 1,
                    };
                    let mut goes_first = faster[first.index()];
                    goes_first += same_speed * Weight::ratio(halves, 2);
                    let rolls = (p1_falls.len() * p2_falls.len()) as u32;
                    p2_fall.add(fall, goes_first * Weight::ratio(1, rolls));
                }
                endings.add([p1_fall, &p2_fall], first, MAX_ATTACKS);
            }
        }
        Self {
            odds: endings.odds(),
            lengths: Lengths::new(endings.lengths),
        }
    }
}

/// The chance that each seat is the faster, and that neither is.
fn speed_contest(p1: &Draft, p2: &Draft) -> ([Weight; 2], Weight) {
    let (mut faster, mut same) = ([0; 2], 0);
    let p2_speeds = p2.span(Stat::Speed);
    for p1_speed in p1.span(Stat::Speed).values() {
        for p2_speed in p2_speeds.values() {
            match first_by_speed([p1_speed, p2_speed]) {
                Some(seat) => faster[seat.index()] += 1,
                None => same += 1,
            }
        }
    }
    let share = |cases| Weight::ratio(cases, faster[0] + faster[1] + same);
    (faster.map(share), share(same))
}

/// How battles end, summed over races.
struct Endings {
    outcomes: [Weight; 3],
    /// Indexed by the number of attacks made.
    lengths: [Weight; MAX_ATTACKS + 1],
}

impl Endings {
    fn new() -> Self {
        Self {
            outcomes: [Weight::default(); 3],
            lengths: [Weight::default(); MAX_ATTACKS + 1],
        }
    }

    /// An attack wins if the defender falls on it and the attacker has survived until then.
    fn add(&mut self, falls: [&Fall; 2], mut attacker: Seat, attacks_left: usize) {
        let mut faced = [0; 2];
        for length in 1..attacks_left + 1 {
            let (own, other) = (attacker.index(), attacker.other().index());
            faced[other] += 1;
            let win = falls[other].on[faced[other]] * falls[own].survives[faced[own]];
            self.outcomes[own] += win;
            self.lengths[length] += win;
            attacker = attacker.other();
        }
        let draw = falls[0].survives[faced[0]] * falls[1].survives[faced[1]];
        self.outcomes[Outcome::Draw.index()] += draw;
        self.lengths[attacks_left] += draw;
    }

    fn odds(&self) -> Odds {
        Odds(Outcome::ALL.map(|outcome| Chance::among(&self.outcomes, outcome.index())))
    }
}
