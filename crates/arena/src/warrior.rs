//! A warrior, the draft that it is rolled from, and the two seats of a battle.

use base::dice::{Dice, SeededDice, Stream};

use crate::class::Class;
use crate::name::Name;
use crate::stats::{FixedStats, Span, Stat, Stats};

/// Player 1 or player 2. Pairs are arrays in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    P1,
    P2,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::P1, Self::P2];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// The seat as links spell it.
    pub fn id(self) -> &'static str {
        ["p1", "p2"][self.index()]
    }

    pub fn name(self) -> &'static str {
        ["Player 1", "Player 2"][self.index()]
    }
}

/// What a player chose for one seat. Whatever is left open comes from the seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub class: Class,
    pub name: Option<Name>,
    pub fixed: FixedStats,
}

impl Draft {
    /// A draft with nothing fixed.
    pub fn new(class: Class) -> Self {
        Self {
            class,
            name: None,
            fixed: FixedStats::default(),
        }
    }

    /// The values that a stat can turn out to have.
    pub fn span(&self, stat: Stat) -> Span {
        match self.fixed.get(stat) {
            Some(value) => Span::new(value, value),
            None => self.class.span(stat),
        }
    }

    /// This draft with one stat fixed, at the legal value nearest to `value`.
    pub(super) fn with(&self, stat: Stat, value: u8) -> Self {
        Self {
            fixed: self.fixed.with(stat, value),
            ..self.clone()
        }
    }

    pub fn has_rolled_stats(&self) -> bool {
        (Stat::ALL.iter()).any(|&stat| self.fixed.get(stat).is_none())
    }

    /// Whether a stat is fixed outside its class's range.
    pub fn is_custom(&self) -> bool {
        Stat::ALL
            .into_iter()
            .any(|stat| !self.class.span(stat).contains(self.span(stat).low))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warrior {
    pub class: Class,
    pub name: Name,
    pub stats: Stats,
}

impl Warrior {
    /// The draft that gives this warrior with any seed.
    pub fn draft(&self) -> Draft {
        Draft {
            class: self.class,
            name: Some(self.name.clone()),
            fixed: self.stats.into(),
        }
    }

    /// Whether a stat lies outside its class's range.
    pub fn is_custom(&self) -> bool {
        self.draft().is_custom()
    }
}

/// Fills in what the drafts leave open (A12).
pub fn roll_warriors(drafts: &[Draft; 2], seed: u64) -> [Warrior; 2] {
    let stats = roll_stats(drafts, seed);
    let mut name_dice = SeededDice::new(seed, Stream::ArenaNames);
    let mut taken = drafts[1].name.clone();
    Seat::BOTH.map(|seat| {
        let draft = &drafts[seat.index()];
        // Drawn even for a named warrior, so that naming one does not rename the other.
        let stock_name = draw_name(draft.class, taken.as_ref(), &mut name_dice);
        let name = draft.name.clone().unwrap_or(stock_name);
        taken = Some(name.clone());
        Warrior {
            class: draft.class,
            name,
            stats: stats[seat.index()],
        }
    })
}

pub(super) fn roll_stats(drafts: &[Draft; 2], seed: u64) -> [Stats; 2] {
    let mut dice = SeededDice::new(seed, Stream::ArenaStats);
    (drafts.each_ref()).map(|draft| draft.fixed.roll(draft.class.spans(), &mut dice))
}

/// One of the class's names; the next in its list if the opponent has that one.
pub(super) fn draw_name(class: Class, taken: Option<&Name>, dice: &mut impl Dice) -> Name {
    let names = class.stock_names();
    let drawn = dice.index(names.len());
    let clash = taken.is_some_and(|name| name.as_str() == names[drawn]);
    Name::stock(names[(drawn + usize::from(clash)) % names.len()])
}
