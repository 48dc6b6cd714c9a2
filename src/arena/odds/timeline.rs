//! The odds all through one battle.

use super::fall::falls;
use super::{Chance, Endings, Forecast, Odds};
use crate::arena::battle::{Battle, MAX_ATTACKS, Outcome};
use crate::arena::warrior::{Seat, Warrior};

/// Rises that differ by less than this are equal but for rounding.
const SAME_RISE: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    /// `odds[n]` holds after `n` attacks, and depends on no later one. `odds[0]` holds once the
    /// stats are rolled, before any coin toss.
    pub odds: Vec<Odds>,
    /// `None` if the outcome was never in doubt.
    pub turning_point: Option<TurningPoint>,
}

/// The attack that did most for the chance of the outcome that came.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TurningPoint {
    /// Counted from 1.
    pub attack: usize,
    pub before: Chance,
    pub after: Chance,
}

impl Timeline {
    pub fn new(battle: &Battle) -> Self {
        let mut odds: Vec<_> = (0..battle.attacks.len() + 1)
            .map(|made| odds_after(battle, made))
            .collect();
        // Found while `odds[0]` still knows who goes first, so that attack 1 gets no credit for the toss.
        let turning_point = turning_point(&odds, battle.outcome);
        odds[0] = Forecast::new(&battle.warriors.each_ref().map(Warrior::draft)).odds;
        Self {
            odds,
            turning_point,
        }
    }
}

fn odds_after(battle: &Battle, made: usize) -> Odds {
    if made == battle.attacks.len() {
        let mut settled = [Chance::Impossible; 3];
        settled[battle.outcome.index()] = Chance::Certain;
        return Odds(settled);
    }
    let conditions = battle.conditions_after(made);
    let [p1, p2] = Seat::BOTH.map(|seat| {
        let defender = battle.warriors[seat.index()].draft();
        let attacker = battle.warriors[seat.other().index()].draft();
        falls(&defender, &attacker, Some(conditions[seat.index()].health))
    });
    let mut endings = Endings::new();
    let next = battle.attacks[made].attacker;
    endings.add([&p1[0], &p2[0]], next, MAX_ATTACKS - made);
    endings.odds()
}

fn turning_point(odds: &[Odds], outcome: Outcome) -> Option<TurningPoint> {
    let mut best = None;
    let mut rise_to_beat = f64::NEG_INFINITY;
    for attack in 1..odds.len() {
        let (before, after) = (odds[attack - 1].of(outcome), odds[attack].of(outcome));
        let rise = after.value() - before.value();
        if before != Chance::Certain && rise > rise_to_beat {
            rise_to_beat = rise + SAME_RISE;
            best = Some(TurningPoint {
                attack,
                before,
                after,
            });
        }
    }
    best
}
