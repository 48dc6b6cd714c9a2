//! The warrior classes. Everything that sets one apart is its row in [`TABLE`].

use base::dice::Percent;

use crate::stats::{Span, Stat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Ninja,
    Samurai,
    Brawler,
}

/// A class's own trick. Classes that share a kind share its title, but not its numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Special {
    /// Each attack may have double strength.
    DoubleStrike { chance: Percent },
    /// Each evade may regain health.
    Regain { chance: Percent, health: u8 },
    /// Defence rises once health is below a share of starting health.
    LastStand { below: Percent, defence: u8 },
}

struct Row {
    id: &'static str,
    name: &'static str,
    /// In the order of [`Stat::ALL`].
    spans: [Span; 5],
    special: Special,
    /// For the log: "Kage *slashes* Tomoe".
    verbs: [&'static str; 3],
    /// For unnamed warriors. A seed picks by position, so changing a list renames them in old links.
    names: [&'static str; 16],
}

#[rustfmt::skip]
static TABLE: [Row; 3] = [
    Row {
        id: "ninja",
        name: "Ninja",
        spans: [Span::new(40, 60), Span::new(60, 70), Span::new(20, 30), Span::new(90, 100), Span::new(30, 50)],
        special: Special::DoubleStrike { chance: 5 },
        verbs: ["slashes", "pounces on", "jabs"],
        names: [
            "Kage", "Suzume", "Kiri", "Hayate", "Yami", "Kasumi", "Raiden", "Hotaru",
            "Karasu", "Shizuka", "Kaze", "Tsubame", "Jin", "Ayame", "Kumo", "Rin",
        ],
    },
    Row {
        id: "samurai",
        name: "Samurai",
        spans: [Span::new(60, 100), Span::new(75, 80), Span::new(35, 40), Span::new(60, 80), Span::new(30, 40)],
        special: Special::Regain { chance: 10, health: 10 },
        verbs: ["strikes", "cuts", "charges into"],
        names: [
            "Tomoe", "Kenshin", "Hana", "Masato", "Akane", "Takeshi", "Chiyo", "Isamu",
            "Kaede", "Noboru", "Sakura", "Daichi", "Misaki", "Haruki", "Yae", "Makoto",
        ],
    },
    Row {
        id: "brawler",
        name: "Brawler",
        spans: [Span::new(90, 100), Span::new(65, 75), Span::new(40, 50), Span::new(40, 65), Span::new(30, 35)],
        special: Special::LastStand { below: 20, defence: 10 },
        verbs: ["punches", "wallops", "slams into"],
        names: [
            "Bruno", "Big Meg", "Anvil", "Greta", "Knuckles", "Hilda", "Boulder", "Iron Ida",
            "Otto", "Bertha", "Thump", "Olga", "Magnus", "Brick", "Dagny", "Old Tusk",
        ],
    },
];

impl Class {
    pub const ALL: [Self; 3] = [Self::Ninja, Self::Samurai, Self::Brawler];

    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    /// The class as links and saves spell it.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// Reads an [`id`](Self::id) in any letter case.
    pub fn from_id(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|class| class.id().eq_ignore_ascii_case(text))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The values that this class can roll for each stat, in the order of [`Stat::ALL`].
    pub fn spans(self) -> [Span; 5] {
        self.row().spans
    }

    pub fn span(self, stat: Stat) -> Span {
        self.spans()[stat as usize]
    }

    pub fn special(self) -> Special {
        self.row().special
    }

    pub(super) fn verbs(self) -> &'static [&'static str] {
        &self.row().verbs
    }

    pub(super) fn stock_names(self) -> &'static [&'static str] {
        &self.row().names
    }
}
