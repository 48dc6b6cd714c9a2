//! The gifts. Their order and numbers are part of every link.

use base::dice::Dice;

use crate::stats::{Stat, Stats};

#[derive(Debug, PartialEq, Eq)]
pub struct Gift {
    pub name: &'static str,
    /// In the order of [`Stat::ALL`].
    changes: [i16; 5],
}

const fn gift(name: &'static str, changes: [i16; 5]) -> Gift {
    Gift { name, changes }
}

pub(super) static PLAIN: [Gift; 5] = [
    gift("Hearty stew", [20, 0, 0, 0, 0]),
    gift("Whetstone", [0, 5, 0, 0, 0]),
    gift("Oak shield", [0, 0, 4, 0, 0]),
    gift("Swift sandals", [0, 0, 0, 25, 0]),
    gift("Smoke pellets", [0, 0, 0, 0, 8]),
];

pub(super) static TRADES: [Gift; 4] = [
    gift("Great hammer", [0, 12, 0, -25, 0]),
    gift("Iron armour", [0, 0, 8, 0, -20]),
    gift("Dragon pepper", [-20, 12, 0, 0, 0]),
    gift("Feather cloak", [0, 0, -5, 0, 15]),
];

impl Gift {
    /// Two different plain gifts and a trade.
    pub(super) fn draw_three(dice: &mut impl Dice) -> [&'static Self; 3] {
        let first = dice.index(PLAIN.len());
        let second = (first + 1 + dice.index(PLAIN.len() - 1)) % PLAIN.len();
        let trade = dice.index(TRADES.len());
        [&PLAIN[first], &PLAIN[second], &TRADES[trade]]
    }

    pub fn given_to(&self, stats: Stats) -> Stats {
        stats.changed_by(self.changes)
    }

    /// The stat that it raises, then any that it lowers, each with the amount.
    pub fn changes(&self) -> Vec<(Stat, i16)> {
        let all = Stat::ALL.map(|stat| (stat, self.changes[stat as usize]));
        let gains = all.iter().filter(|(_, change)| *change > 0);
        let losses = all.iter().filter(|(_, change)| *change < 0);
        gains.chain(losses).copied().collect()
    }

    /// "+12 attack, −25 speed".
    pub fn effect(&self) -> String {
        let changes = self.changes().into_iter();
        let texts: Vec<_> = changes.map(|(stat, by)| change_text(stat, by)).collect();
        texts.join(", ")
    }
}

/// "+4 defence", "−0.20 evade".
pub fn change_text(stat: Stat, change: i16) -> String {
    let sign = if change < 0 { "−" } else { "+" };
    let amount = stat.text(change.unsigned_abs() as u8);
    format!("{sign}{amount}\u{a0}{}", stat.id())
}
