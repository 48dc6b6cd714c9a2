//! Why one warrior does better than another against the same rival.
//!
//! Causes help and hinder each other, so the gain is shared out by Shapley's rule: each gets what
//! it adds on average, over every order in which the one warrior could be turned into the other.

use super::match_up::MatchUp;
use crate::odds::Opponent;
use crate::stats::{Stat, Stats};
use crate::warrior::Warrior;

/// Causes are named, greatest first, until they make up this share of the gain.
const MOST_OF_IT: f64 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// Health and defence.
    Guard,
    Attack,
    Initiative,
    Evade,
    Class,
}

impl Cause {
    const ALL: [Self; 5] = [
        Self::Guard,
        Self::Attack,
        Self::Initiative,
        Self::Evade,
        Self::Class,
    ];

    /// What made most of the difference between `warriors`, of whom the second does better.
    pub(super) fn main_ones(
        warriors: &[Warrior; 2],
        rival: &Warrior,
        odds: &mut Opponent,
    ) -> Vec<Self> {
        let mut shares = Self::shares(warriors, rival, odds);
        let mut unexplained = MOST_OF_IT * shares.iter().map(|it| it.max(0.0)).sum::<f64>();
        let mut causes = Vec::new();
        while unexplained > 0.0 {
            let share = |cause: &Self| shares[*cause as usize];
            let greatest = (Self::ALL.into_iter()).max_by(|a, b| share(a).total_cmp(&share(b)));
            let greatest = greatest.expect("there are causes");
            unexplained -= std::mem::take(&mut shares[greatest as usize]);
            causes.push(greatest);
        }
        causes
    }

    /// Each cause's part of the gain, in the order of [`Self::ALL`].
    pub(super) fn shares(
        warriors: &[Warrior; 2],
        rival: &Warrior,
        odds: &mut Opponent,
    ) -> [f64; 5] {
        // How often, of the 120 orders, a given set of so many causes comes just before another.
        const ORDERS: [f64; 5] = [24.0, 6.0, 4.0, 6.0, 24.0];
        let firsts = warriors.each_ref().map(|it| MatchUp::new(it, rival).first);
        // Each bit of `blend` takes one cause from the second warrior.
        let chances: [f64; 32] = std::array::from_fn(|blend| {
            let side = |cause: Self| blend >> cause as usize & 1;
            let stats = Stat::ALL.map(|stat| warriors[side(Self::of(stat))].stats[stat].into());
            let class = warriors[side(Self::Class)].class;
            odds.chance_if(class, Stats::nearest(stats), firsts[side(Self::Initiative)])
        });
        Self::ALL.map(|cause| {
            let bit = 1 << cause as usize;
            let gain = |blend: usize| {
                ORDERS[blend.count_ones() as usize] / 120.0
                    * (chances[blend | bit] - chances[blend])
            };
            (0..32).filter(|blend| blend & bit == 0).map(gain).sum()
        })
    }

    fn of(stat: Stat) -> Self {
        match stat {
            Stat::Health | Stat::Defence => Self::Guard,
            Stat::Attack => Self::Attack,
            Stat::Speed => Self::Initiative,
            Stat::Evade => Self::Evade,
        }
    }
}
