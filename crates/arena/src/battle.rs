//! The course of a battle, as typed events. It has no words: see `narration`.

use std::cmp::Ordering;

use base::dice::Dice;

use crate::attack::{Guard, Response, Strength, responses, roll, strengths};
use crate::stats::{Stat, Stats};
use crate::warrior::{Seat, Warrior};

/// A6.
pub const ATTACKS_EACH: usize = 30;
pub const MAX_ATTACKS: usize = 2 * ATTACKS_EACH;

/// Who attacks first, and why (A2).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub first: Seat,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Faster,
    LowerDefence,
    CoinToss,
}

pub(super) fn first_by_speed(speeds: [u8; 2]) -> Option<Seat> {
    seat_with_lower(speeds).map(Seat::other)
}

pub(super) fn first_by_defence(defences: [u8; 2]) -> Option<Seat> {
    seat_with_lower(defences)
}

/// Who attacks first, or `None` if it takes a coin toss.
pub(super) fn first_by_stats([p1, p2]: [Stats; 2]) -> Option<Seat> {
    first_by_speed([p1[Stat::Speed], p2[Stat::Speed]])
        .or(first_by_defence([p1[Stat::Defence], p2[Stat::Defence]]))
}

fn seat_with_lower([p1, p2]: [u8; 2]) -> Option<Seat> {
    match p1.cmp(&p2) {
        Ordering::Less => Some(Seat::P1),
        Ordering::Equal => None,
        Ordering::Greater => Some(Seat::P2),
    }
}

impl Opening {
    fn decide([p1, p2]: &[Warrior; 2], dice: &mut impl Dice) -> Self {
        let both = |stat| [p1.stats[stat], p2.stats[stat]];
        let (first, reason) = if let Some(seat) = first_by_speed(both(Stat::Speed)) {
            (seat, Reason::Faster)
        } else if let Some(seat) = first_by_defence(both(Stat::Defence)) {
            (seat, Reason::LowerDefence)
        } else {
            (Seat::BOTH[dice.index(2)], Reason::CoinToss)
        };
        Self { first, reason }
    }
}

/// How a warrior stands between attacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    pub health: u8,
    /// With any boost.
    pub defence: u8,
    pub boosted: bool,
}

impl Condition {
    fn fresh(warrior: &Warrior) -> Self {
        Self {
            health: warrior.stats[Stat::Health],
            defence: warrior.stats[Stat::Defence],
            boosted: false,
        }
    }
}

/// One attack and all that came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    pub attacker: Seat,
    pub strength: Strength,
    pub effect: Effect,
    /// Both warriors afterwards.
    pub after: [Condition; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Evaded,
    /// Evaded with a regain. `health` is the amount really regained, which may be 0.
    Regained {
        health: u8,
    },
    /// `boosts` is true for the one hit that starts the defender's boost.
    Hit {
        power: u8,
        defence: u8,
        damage: u8,
        boosts: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Win(Seat),
    Draw,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Win(Seat::P1), Self::Win(Seat::P2), Self::Draw];

    pub fn index(self) -> usize {
        match self {
            Self::Win(seat) => seat.index(),
            Self::Draw => 2,
        }
    }

    /// "p1", "p2" or "draw".
    pub fn id(self) -> &'static str {
        match self {
            Self::Win(seat) => seat.id(),
            Self::Draw => "draw",
        }
    }
}

/// A battle played to its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    pub warriors: [Warrior; 2],
    pub opening: Opening,
    pub attacks: Vec<Attack>,
    pub outcome: Outcome,
}

impl Battle {
    pub fn play(warriors: [Warrior; 2], dice: &mut impl Dice) -> Self {
        let mut attacks = Vec::new();
        let (opening, outcome) = fight(&warriors, dice, |attack| attacks.push(attack));
        Self {
            warriors,
            opening,
            attacks,
            outcome,
        }
    }

    /// Both warriors once `count` attacks are made: 0 is the start, and past the end is the end.
    pub fn conditions_after(&self, count: usize) -> [Condition; 2] {
        match self.attacks[..count.min(self.attacks.len())].last() {
            Some(attack) => attack.after,
            None => self.warriors.each_ref().map(Condition::fresh),
        }
    }
}

/// Plays a battle, handing each attack to `record`.
pub(super) fn fight(
    warriors: &[Warrior; 2],
    dice: &mut impl Dice,
    mut record: impl FnMut(Attack),
) -> (Opening, Outcome) {
    let opening = Opening::decide(warriors, dice);
    let mut conditions = warriors.each_ref().map(Condition::fresh);
    let mut attacker = opening.first;
    for _ in 0..MAX_ATTACKS {
        let attack = make_attack(warriors, attacker, conditions, dice);
        record(attack);
        conditions = attack.after;
        if conditions[attacker.other().index()].health == 0 {
            return (opening, Outcome::Win(attacker));
        }
        attacker = attacker.other();
    }
    (opening, Outcome::Draw)
}

fn make_attack(
    warriors: &[Warrior; 2],
    seat: Seat,
    mut conditions: [Condition; 2],
    dice: &mut impl Dice,
) -> Attack {
    let attacker = &warriors[seat.index()];
    let Warrior { class, stats, .. } = warriors[seat.other().index()];
    let guard = Guard::new(class, stats[Stat::Health], stats[Stat::Defence]);
    let defender = &mut conditions[seat.other().index()];
    let before = *defender;

    let strength = roll(&strengths(attacker.class), dice);
    let effect = match roll(&responses(class, stats[Stat::Evade]), dice) {
        Response::Evade => Effect::Evaded,
        Response::EvadeAndRegain => {
            defender.health = guard.after_regain(before.health);
            Effect::Regained {
                health: defender.health - before.health,
            }
        }
        Response::TakeHit => {
            let power = strength.power(attacker.stats[Stat::Attack]);
            defender.health = guard.after_hit(before.health, power);
            if defender.health > 0 {
                defender.defence = guard.defence(defender.health);
                defender.boosted = guard.is_boosted(defender.health);
            }
            Effect::Hit {
                power,
                defence: before.defence,
                damage: guard.damage(before.health, power),
                boosts: defender.boosted && !before.boosted,
            }
        }
    };
    Attack {
        attacker: seat,
        strength,
        effect,
        after: conditions,
    }
}
