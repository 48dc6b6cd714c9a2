//! What one attack can do. The played battle and the odds both follow this one definition.
//!
//! An attack is two dice, the attacker's strength and the defender's response. Each is a table
//! of outcomes with the number of faces that show them: a battle rolls the tables, and the odds
//! weigh every row. Their order and sizes are part of every link.
//!
//! - Evade is in whole hundredths, so the figure shown is the figure used and play needs no floats.
//!   It is rolled for harmless attacks and double strikes too, so every attack goes the same way.
//! - Damage stops at 0, or a weak attack would heal.
//! - A double strike doubles strength, not damage. A limit of 100 would cut every rolled Ninja's
//!   short.
//! - A boost counts from the next attack, since the blow that causes it has landed. Repeating it
//!   would soon make a Brawler immune.

use std::iter::successors;

use base::dice::Dice;

use crate::class::{Class, Special};
use crate::stats::MAX_STAT;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    Double,
    Normal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Response {
    EvadeAndRegain,
    Evade,
    TakeHit,
}

pub const STRENGTH_FACES: u32 = 100;
pub const RESPONSE_FACES: u32 = 100 * 100;

/// The attacker's die (A7).
pub fn strengths(attacker: Class) -> [(Strength, u32); 2] {
    let double = match attacker.special() {
        Special::DoubleStrike { chance } => u32::from(chance),
        _ => 0,
    };
    [
        (Strength::Double, double),
        (Strength::Normal, STRENGTH_FACES - double),
    ]
}

/// The defender's die (A3, A8).
pub fn responses(defender: Class, evade: u8) -> [(Response, u32); 3] {
    let regain = match defender.special() {
        Special::Regain { chance, .. } => u32::from(chance),
        _ => 0,
    };
    let evade = u32::from(evade);
    [
        (Response::EvadeAndRegain, evade * regain),
        (Response::Evade, evade * (100 - regain)),
        (Response::TakeHit, RESPONSE_FACES - evade * 100),
    ]
}

/// Rolls one of the tables above.
pub fn roll<T: Copy>(table: &[(T, u32)], dice: &mut impl Dice) -> T {
    let mut face = dice.below(table.iter().map(|(_, faces)| faces).sum());
    let mut row = 0;
    while face >= table[row].1 {
        face -= table[row].1;
        row += 1;
    }
    table[row].0
}

impl Strength {
    /// The attack before defence is taken off. It may exceed 100 (A7).
    pub fn power(self, attack: u8) -> u8 {
        match self {
            Self::Double => attack * 2,
            Self::Normal => attack,
        }
    }
}

/// A warrior as a target: what hits and regains do to its health.
///
/// Health is the only state. A class that boosts never regains, so it has its boost exactly
/// while its health is low, and cannot get it twice.
#[derive(Debug, Clone, Copy)]
pub struct Guard {
    full_health: u8,
    defence: u8,
    regain: u8,
    /// The least health that is not low. 0 for a class without a boost.
    boost_below: u8,
    boosted_defence: u8,
}

// The odds call these in their innermost loop, and a build for size inlines only when told to.
impl Guard {
    pub fn new(class: Class, full_health: u8, defence: u8) -> Self {
        let mut guard = Self {
            full_health,
            defence,
            regain: 0,
            boost_below: 0,
            boosted_defence: defence,
        };
        match class.special() {
            Special::DoubleStrike { .. } => {}
            Special::Regain { health, .. } => guard.regain = health,
            Special::LastStand {
                below,
                defence: boost,
            } => {
                guard.boost_below = (u16::from(full_health) * u16::from(below)).div_ceil(100) as u8;
                guard.boosted_defence = (defence + boost).min(MAX_STAT);
            }
        }
        guard
    }

    #[inline(always)]
    pub fn full_health(&self) -> u8 {
        self.full_health
    }

    pub fn can_boost(&self) -> bool {
        self.boost_below > 0
    }

    /// A9.
    #[inline(always)]
    pub fn is_boosted(&self, health: u8) -> bool {
        health < self.boost_below
    }

    #[inline(always)]
    pub fn defence(&self, health: u8) -> u8 {
        if self.is_boosted(health) {
            self.boosted_defence
        } else {
            self.defence
        }
    }

    /// A4.
    #[inline(always)]
    pub fn damage(&self, health: u8, power: u8) -> u8 {
        power.saturating_sub(self.defence(health))
    }

    /// A4.
    #[inline(always)]
    pub fn after_hit(&self, health: u8, power: u8) -> u8 {
        health.saturating_sub(self.damage(health, power))
    }

    /// Full health, and then what is left after each hit of this power that does any damage.
    pub fn healths_under(self, power: u8) -> impl Iterator<Item = u8> {
        successors(Some(self.full_health), move |&health| {
            Some(self.after_hit(health, power)).filter(|left| *left < health)
        })
    }

    /// A8.
    #[inline(always)]
    pub fn after_regain(&self, health: u8) -> u8 {
        let regained = health + self.regain;
        if regained < self.full_health {
            regained
        } else {
            self.full_health
        }
    }
}
