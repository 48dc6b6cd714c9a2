//! Which stat matters: a warrior's exact chance as each stat in turn takes every value.
//!
//! The lowest and highest chance need not be at the ends: at equal speed the lower defence goes
//! first, and a sturdier Brawler can miss its last stand.

use crate::odds::{Chance, Variations};
use crate::stats::{Span, Stat};
use crate::warrior::{Draft, Seat};

/// Chances that are closer than this differ only by the rounding of floats.
pub(super) const NO_SWING: f64 = 1e-12;
const VISIBLE: f64 = 0.005;

/// How far each stat moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The class's range, stretched to a custom value if there is one.
    Class,
    Legal,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Curve {
    pub stat: Stat,
    pub span: Span,
    /// The value that the stat is fixed to, or the range that it is rolled from.
    pub present: Span,
    /// One for each value of `span`.
    pub chances: Vec<Chance>,
}

impl Curve {
    /// The lowest and the highest chance, which need not be at the ends.
    pub fn extremes(&self) -> [Chance; 2] {
        let [mut lowest, mut highest] = [Chance::Certain, Chance::Impossible];
        for &chance in &self.chances {
            if chance.value() < lowest.value() {
                lowest = chance;
            }
            if chance.value() > highest.value() {
                highest = chance;
            }
        }
        [lowest, highest]
    }

    /// The least values that give those two.
    pub fn extreme_values(&self) -> [u8; 2] {
        self.extremes().map(|extreme| {
            let is_alike = |chance: &Chance| (chance.value() - extreme.value()).abs() <= NO_SWING;
            self.span.low + self.chances.iter().position(is_alike).unwrap_or(0) as u8
        })
    }

    /// Whether more of the stat is ever worse by enough to see.
    pub fn dips(&self) -> bool {
        (self.chances.windows(2)).any(|pair| pair[0].value() - pair[1].value() > VISIBLE)
    }

    /// How far the stat can move the chance.
    pub fn swing(&self) -> f64 {
        let [lowest, highest] = self.extremes();
        highest.value() - lowest.value()
    }
}

/// The five curves, worked out a point at a time so that the page can answer in between.
pub struct Sweep {
    variations: Variations,
    seat: Seat,
    pub curves: [Curve; 5],
}

impl Sweep {
    pub fn new(drafts: &[Draft; 2], seat: Seat, reach: Reach) -> Self {
        let draft = &drafts[seat.index()];
        let curves = Stat::ALL.map(|stat| {
            let (usual, present) = (draft.class.span(stat), draft.span(stat));
            let span = match reach {
                Reach::Class => Span::new(usual.low.min(present.low), usual.high.max(present.high)),
                Reach::Legal => stat.legal(),
            };
            Curve {
                stat,
                span,
                present,
                chances: Vec::new(),
            }
        });
        Self {
            variations: Variations::new(drafts),
            seat,
            curves,
        }
    }

    /// Works out one more point, and says what share is done. `None` once there was none left.
    pub fn step(&mut self) -> Option<f64> {
        let (mut done, mut all) = (0, 0);
        for curve in &self.curves {
            done += curve.chances.len();
            all += curve.span.values().len();
        }
        let (value, curve) = (self.curves.iter_mut())
            .find_map(|curve| Some((curve.span.values().nth(curve.chances.len())?, curve)))?;
        let odds = self.variations.odds_with(self.seat, curve.stat, value);
        curve.chances.push(odds.win(self.seat));
        Some((done + 1) as f64 / all as f64)
    }
}
