//! The race between two falls, with each term of its sum kept for a reader to follow.

use super::chance::Weight;
use super::fall::{Fall, falls_of};
use super::{Chance, Endings, Odds};
use crate::battle::MAX_ATTACKS;
use crate::warrior::{Seat, Warrior};

/// Every way in which a battle can end, once it is known who goes first.
#[derive(Debug, Clone, PartialEq)]
pub struct Race {
    /// One for each attack, in order.
    pub steps: Vec<Attempt>,
    pub odds: Odds,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attempt {
    /// Counted from 1, over both warriors' attacks.
    pub attack: usize,
    pub attacker: Seat,
    /// The chance that this is the very attack that would defeat the other warrior.
    pub finishes: Chance,
    /// The chance that the attacker has not been defeated before it.
    pub standing: Chance,
}

impl Attempt {
    /// The chance that the battle ends here.
    pub fn ends(&self) -> Chance {
        self.finishes * self.standing
    }
}

impl Race {
    pub fn new(warriors: &[Warrior; 2], first: Seat) -> Self {
        let drafts = warriors.each_ref().map(Warrior::draft);
        let falls = Seat::BOTH.map(|seat| falls_of(seat, &drafts).remove(0));
        let step = |attack: usize| {
            let attacker = [first.other(), first][attack % 2];
            Attempt {
                attack,
                attacker,
                finishes: fate(&falls[attacker.other().index()], attack.div_ceil(2)).0,
                standing: fate(&falls[attacker.index()], attack / 2).1,
            }
        };
        let mut endings = Endings::new();
        endings.add(falls.each_ref(), first, MAX_ATTACKS);
        Self {
            steps: (1..=MAX_ATTACKS).map(step).collect(),
            odds: endings.odds(),
        }
    }
}

/// The chance of falling to the last of these attacks, and the chance of surviving them all.
fn fate(fall: &Fall, faced: usize) -> (Chance, Chance) {
    let mut earlier = Weight::default();
    for &weight in &fall.on[..faced] {
        earlier += weight;
    }
    let cases = [fall.on[faced], fall.survives[faced], earlier];
    (Chance::among(&cases, 0), Chance::among(&cases, 1))
}
