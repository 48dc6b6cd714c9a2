//! The chances of many different warriors against one.

use std::collections::BTreeMap;

use super::Endings;
use super::fall::{Fall, falls};
use crate::battle::{MAX_ATTACKS, first_by_stats};
use crate::class::Class;
use crate::stats::{Stat, Stats};
use crate::warrior::{Draft, Seat, Warrior};

/// A warrior in player 2's seat. It remembers each fall, which many challengers have in common.
pub struct Opponent {
    draft: Draft,
    stats: Stats,
    /// Where in `falls` to look, by whose fall it is and all that it depends on.
    known: BTreeMap<u64, usize>,
    falls: Vec<Fall>,
}

impl Opponent {
    pub fn new(warrior: &Warrior) -> Self {
        Self {
            draft: warrior.draft(),
            stats: warrior.stats,
            known: BTreeMap::new(),
            falls: Vec::new(),
        }
    }

    /// The chance that this challenger wins.
    pub fn chance_for(&mut self, class: Class, stats: Stats) -> f64 {
        self.chance_if(class, stats, first_by_stats([stats, self.stats]))
    }

    /// The same, whoever the stats would put `first`. `None` is a coin toss.
    pub fn chance_if(&mut self, class: Class, stats: Stats, first: Option<Seat>) -> f64 {
        let [p1, p2] = [
            self.fall(Seat::P1, class, stats),
            self.fall(Seat::P2, class, stats),
        ];
        let chance_after = |first| {
            let mut endings = Endings::new();
            endings.add([&self.falls[p1], &self.falls[p2]], first, MAX_ATTACKS);
            endings.outcomes[Seat::P1.index()].value
        };
        match first {
            Some(first) => chance_after(first),
            None => (chance_after(Seat::P1) + chance_after(Seat::P2)) / 2.0,
        }
    }

    fn fall(&mut self, defender: Seat, class: Class, stats: Stats) -> usize {
        let [a, b, c] = match defender {
            Seat::P1 => [
                stats[Stat::Health],
                stats[Stat::Defence],
                stats[Stat::Evade],
            ],
            Seat::P2 => [stats[Stat::Attack], 0, 0],
        };
        let key = u64::from_le_bytes([defender as u8, class as u8, a, b, c, 0, 0, 0]);
        if let Some(&position) = self.known.get(&key) {
            return position;
        }
        let challenger = Draft {
            fixed: stats.into(),
            ..Draft::new(class)
        };
        self.falls.extend(match defender {
            Seat::P1 => falls(&challenger, &self.draft, None),
            Seat::P2 => falls(&self.draft, &challenger, None),
        });
        self.known.insert(key, self.falls.len() - 1);
        self.falls.len() - 1
    }
}
