//! The odds of one match-up, as one stat at a time is changed.

use super::fall::{Fall, falls_of};
use super::{Forecast, Odds};
use crate::stats::Stat;
use crate::warrior::{Draft, Seat};

/// A stat bears on one warrior's fall at most, so the other's is worked out only once.
pub struct Variations {
    drafts: [Draft; 2],
    falls: [Vec<Fall>; 2],
}

impl Variations {
    pub fn new(drafts: &[Draft; 2]) -> Self {
        Self {
            drafts: drafts.clone(),
            falls: Seat::BOTH.map(|seat| falls_of(seat, drafts)),
        }
    }

    /// The odds if the warrior in `seat` had this value.
    pub fn odds_with(&self, seat: Seat, stat: Stat, value: u8) -> Odds {
        let mut drafts = self.drafts.clone();
        drafts[seat.index()] = drafts[seat.index()].with(stat, value);
        let affected = match stat {
            Stat::Health | Stat::Defence | Stat::Evade => Some(seat),
            Stat::Attack => Some(seat.other()),
            Stat::Speed => None,
        };
        let fresh = affected.map(|seat| (seat, falls_of(seat, &drafts)));
        let mut falls = self.falls.each_ref().map(Vec::as_slice);
        if let Some((seat, fresh)) = &fresh {
            falls[seat.index()] = fresh;
        }
        Forecast::race(drafts.each_ref(), falls).odds
    }
}
