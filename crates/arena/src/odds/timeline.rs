//! The odds all through one battle.

use super::fall::{Fall, falls};
use super::{Chance, Endings, Forecast, Odds};
use crate::battle::{Battle, MAX_ATTACKS, Outcome};
use crate::warrior::{Seat, Warrior};

/// Rises that differ by less than this are equal but for rounding.
const SAME_RISE: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    /// `odds[n]` holds after `n` attacks, and depends on no later one. `odds[0]` holds once the
    /// stats are rolled, before any coin toss.
    pub odds: Vec<Odds>,
    /// `None` if no attack before the last made the outcome's chance read higher.
    pub turning_point: Option<TurningPoint>,
}

/// The attack that did most for the chance of the outcome that came. The last attack does not
/// count: it ends the battle rather than turns it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TurningPoint {
    /// Counted from 1.
    pub attack: usize,
    pub before: Chance,
    pub after: Chance,
}

impl Timeline {
    pub fn new(battle: &Battle) -> Self {
        let mut odds = running_odds(battle);
        // Found while `odds[0]` still knows who goes first: attack 1 gets no credit for the toss.
        let turning_point = turning_point(&odds, battle.outcome);
        odds[0] = Forecast::new(&battle.warriors.each_ref().map(Warrior::draft)).odds;
        Self {
            odds,
            turning_point,
        }
    }
}

/// The odds before each attack, and after the last.
fn running_odds(battle: &Battle) -> Vec<Odds> {
    let drafts = battle.warriors.each_ref().map(Warrior::draft);
    // A warrior's fall depends only on its health, which many attacks leave as it was.
    let mut known: [Option<(u8, Fall)>; 2] = [None, None];
    let mut odds = Vec::new();
    for (made, attack) in battle.attacks.iter().enumerate() {
        let conditions = battle.conditions_after(made);
        let [p1, p2] = &mut known;
        let both = [(Seat::P1, p1), (Seat::P2, p2)].map(|(seat, known)| {
            let (own, other) = (seat.index(), seat.other().index());
            let health = conditions[own].health;
            known.take_if(|(known_health, _)| *known_health != health);
            let fall = || {
                (
                    health,
                    falls(&drafts[own], &drafts[other], Some(health)).remove(0),
                )
            };
            &known.get_or_insert_with(fall).1
        });
        let mut endings = Endings::new();
        endings.add(both, attack.attacker, MAX_ATTACKS - made);
        odds.push(endings.odds());
    }
    let mut settled = [Chance::Impossible; 3];
    settled[battle.outcome.index()] = Chance::Certain;
    odds.push(Odds(settled));
    odds
}

fn turning_point(odds: &[Odds], outcome: Outcome) -> Option<TurningPoint> {
    let mut best = None;
    let mut rise_to_beat = 0.0;
    for attack in 1..odds.len() - 1 {
        let (before, after) = (odds[attack - 1].of(outcome), odds[attack].of(outcome));
        let rise = after.value() - before.value();
        if rise > rise_to_beat {
            rise_to_beat = rise + SAME_RISE;
            best = Some(TurningPoint {
                attack,
                before,
                after,
            });
        }
    }
    best.filter(|point| point.before.to_string() != point.after.to_string())
}
