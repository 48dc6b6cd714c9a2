//! All that a seed lays out before a run begins. It is made from whole numbers alone, and the
//! order of its rolls is part of every link.
//!
//! Version 1 rolls each warrior's five stats and name. Then for each rung it rolls the kind among
//! those left, its character, how far each stat strays, two plain gifts and a trade. Changing any
//! number here, in `cast` or in `gift` needs a new `v`, since saved runs replay from their seeds
//! too.

use base::dice::{Dice, SeededDice, Stream};

use super::cast::{CHAMPIONS, Character, KINDS, Kind};
use super::gift::Gift;
use crate::class::Class;
use crate::name::Name;
use crate::stats::{FixedStats, Stat, Stats};
use crate::warrior::{Warrior, draw_name};

pub const RUNGS: usize = 7;
/// The top rung. They are counted from 0.
pub const CHAMPION: usize = RUNGS - 1;
pub const LIVES: usize = 3;
/// Every rung, and the champion again for each spare life.
pub const MOST_BATTLES: usize = RUNGS + LIVES - 1;

// These are in the order of `Stat::ALL`.
const GROWTH_PER_RUNG: [i16; 5] = [6, 4, 3, 5, 1];
/// How far each of a rival's stats may stray either way.
const SPREAD: [u8; 5] = [5, 2, 2, 8, 3];

/// The classes on offer, each with a head start that evens them out, as the Arena does not.
const CLIMBERS: [(Class, [i16; 5]); 3] = [
    (Class::Ninja, [20, 10, 8, 0, 0]),
    (Class::Samurai, [0, 2, 0, 0, 0]),
    (Class::Brawler, [-10, 0, 0, 0, 0]),
];

/// One of the three warriors or gifts on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pick {
    First,
    Second,
    Third,
}

impl Pick {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn index(self) -> usize {
        self as usize
    }

    /// As saves spell it.
    pub fn digit(self) -> char {
        ['1', '2', '3'][self.index()]
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|pick| pick.digit() == digit)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rival {
    pub warrior: Warrior,
    pub kind: &'static Kind,
    pub character: &'static Character,
    /// On offer before each battle with this rival.
    pub gifts: [&'static Gift; 3],
}

/// The player can see all of this from the start. It holds neither the seed nor any battle's dice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    pub warriors: [Warrior; 3],
    /// From the lowest rung to the champion.
    pub rivals: Vec<Rival>,
}

/// Where a battle, counted from 0, is fought. Won or not, each leads one rung up, until the top.
pub fn rung_of(battle: usize) -> usize {
    battle.min(CHAMPION)
}

impl Ladder {
    pub fn new(seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed, Stream::GauntletLadder);
        let warriors = CLIMBERS.map(|(class, head_start)| Warrior {
            class,
            stats: (FixedStats::default().roll(class.spans(), dice)).changed_by(head_start),
            name: draw_name(class, None, dice),
        });
        let mut waiting: Vec<&Kind> = KINDS.iter().collect();
        let mut rivals = Vec::new();
        for rung in 0..CHAMPION {
            let kind = waiting.remove(dice.index(waiting.len()));
            rivals.push(Rival::roll(kind, rung as i16, dice));
        }
        let champion = &CHAMPIONS[dice.index(CHAMPIONS.len())];
        rivals.push(Rival::roll(champion, 0, dice));
        Self { warriors, rivals }
    }

    pub fn rival_in(&self, battle: usize) -> &Rival {
        &self.rivals[rung_of(battle)]
    }

    /// The player's warrior after `picks`: first the warrior itself, then a gift for each battle.
    pub fn warrior_after(&self, picks: &[Pick]) -> Option<Warrior> {
        let (first, gifts) = picks.split_first()?;
        let mut warrior = self.warriors[first.index()].clone();
        for (battle, pick) in gifts.iter().enumerate() {
            warrior.stats = self.rival_in(battle).gifts[pick.index()].given_to(warrior.stats);
        }
        Some(warrior)
    }
}

impl Rival {
    fn roll(kind: &'static Kind, growth: i16, dice: &mut impl Dice) -> Self {
        let character = &kind.characters[dice.index(kind.characters.len())];
        let stats = Stats::nearest(Stat::ALL.map(|stat| {
            let (at, spread) = (stat as usize, SPREAD[stat as usize]);
            let stray = i16::from(dice.between(0, 2 * spread)) - i16::from(spread);
            kind.stats[at] + growth * GROWTH_PER_RUNG[at] + stray
        }));
        Self {
            warrior: Warrior {
                class: kind.class,
                name: Name::stock(character.name),
                stats,
            },
            kind,
            character,
            gifts: Gift::draw_three(dice),
        }
    }
}
