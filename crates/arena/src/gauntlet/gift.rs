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

    /// What it does to the stat that it raises, then to any that it lowers. Without the `stats`
    /// that it would be given to, no limit is in sight.
    pub fn changes(&self, stats: Option<Stats>) -> Vec<Change> {
        let all = Stat::ALL.map(|stat| {
            let promised = self.changes[stat as usize];
            let gain =
                |stats: Stats| i16::from(self.given_to(stats)[stat]) - i16::from(stats[stat]);
            Change {
                stat,
                promised,
                real: stats.map_or(promised, gain),
            }
        });
        let gains = all.iter().filter(|it| it.promised > 0);
        let losses = all.iter().filter(|it| it.promised < 0);
        gains.chain(losses).copied().collect()
    }

    /// "+12 attack, −25 speed".
    pub fn effect(&self, stats: Option<Stats>) -> String {
        let texts: Vec<_> = self.changes(stats).iter().map(Change::text).collect();
        texts.join(", ")
    }

    /// "Whetstone (+5 attack)".
    pub fn with_effect(&self, stats: Option<Stats>) -> String {
        format!("{} ({})", self.name, self.effect(stats))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub stat: Stat,
    pub promised: i16,
    /// Less, where the stat reaches its limit.
    real: i16,
}

impl Change {
    /// "+4 defence", "−0.20 evade", "+6 speed to the limit".
    pub fn text(&self) -> String {
        let sign = if self.promised < 0 { "−" } else { "+" };
        let amount = self.stat.text(self.real.unsigned_abs() as u8);
        let limit = match self.real {
            real if real == self.promised => "",
            0 => " at the limit",
            _ => " to the limit",
        };
        format!("{sign}{amount}\u{a0}{}{limit}", self.stat.id())
    }
}
