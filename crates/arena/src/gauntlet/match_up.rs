//! What a person can work out about a battle without the odds.

use crate::attack::Guard;
use crate::battle::{ATTACKS_EACH, first_by_stats};
use crate::stats::Stat;
use crate::warrior::{Seat, Warrior};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MatchUp {
    /// `None` if it takes a coin toss. The player is player 1.
    pub first: Option<Seat>,
    pub hits_to_win: Hits,
    pub hits_to_lose: Hits,
}

/// How many ordinary hits defeat a warrior. It allows for a last stand, which is certain, but not
/// for the specials that are left to the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hits {
    Exactly(usize),
    /// More than a battle has room for.
    TooMany,
}

impl MatchUp {
    pub fn new(player: &Warrior, rival: &Warrior) -> Self {
        Self {
            first: first_by_stats([player.stats, rival.stats]),
            hits_to_win: Hits::needed(player, rival),
            hits_to_lose: Hits::needed(rival, player),
        }
    }

    /// Orders the openings from the player's worst to best.
    pub fn initiative(&self) -> u8 {
        match self.first {
            Some(Seat::P2) => 0,
            None => 1,
            Some(Seat::P1) => 2,
        }
    }
}

impl Hits {
    fn needed(attacker: &Warrior, defender: &Warrior) -> Self {
        let Warrior { class, stats, .. } = *defender;
        let guard = Guard::new(class, stats[Stat::Health], stats[Stat::Defence]);
        let hits = (guard.healths_under(attacker.stats[Stat::Attack])).position(|left| left == 0);
        (hits.filter(|hits| *hits <= ATTACKS_EACH)).map_or(Self::TooMany, Self::Exactly)
    }

    /// "3", or "31+".
    pub fn number(self) -> String {
        match self {
            Self::Exactly(hits) => hits.to_string(),
            Self::TooMany => format!("{}+", ATTACKS_EACH + 1),
        }
    }

    /// "1 hit", "3 hits".
    pub fn text(self) -> String {
        let plural = if self == Self::Exactly(1) { "" } else { "s" };
        format!("{}\u{a0}hit{plural}", self.number())
    }
}
