//! The Arena as other programs see it.

use base::dice::{SeededDice, Stream};

use crate::battle::{Outcome, fight};
use crate::link::{Link, LinkError};
use crate::narration::Log;
use crate::odds::Forecast;
use crate::warrior::{Draft, roll_warriors};

/// A match-up in the Arena, read from a link.
#[derive(Debug, Clone)]
pub struct Duel(Link);

/// Why a link cannot be opened. Its text names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct DuelError(LinkError);

impl Duel {
    /// Reads the part of an Arena link after the `?`.
    pub fn from_query(query: &str) -> Result<Self, DuelError> {
        Link::parse(query).map(Self).map_err(DuelError)
    }

    /// The exact chances that player 1 wins, that player 2 wins and of a draw, averaged over
    /// the stats that the link does not fix. Its seed plays no part.
    pub fn odds(&self) -> [f64; 3] {
        let odds = Forecast::new(self.0.drafts()).odds;
        Outcome::ALL.map(|outcome| odds.of(outcome).value())
    }

    /// The battle as plain text, if the link has a seed. The wording may change between releases.
    pub fn log(&self) -> Option<String> {
        match &self.0 {
            Link::Battle(bout) => Some(Log::new(&bout.play()).text()),
            Link::Form(_) => None,
        }
    }

    /// Plays `battles` battles, rolling open stats afresh for each, and counts their outcomes in
    /// the order of [`odds`](Self::odds).
    pub fn simulate(&self, battles: u32, seed: u64) -> [u32; 3] {
        let drafts = self.0.drafts();
        let rerolls = drafts.iter().any(Draft::has_rolled_stats);
        let mut warriors = roll_warriors(drafts, seed);
        let mut dice = SeededDice::new(seed, Stream::ArenaBattle);
        let mut counts = [0; 3];
        for _ in 0..battles {
            if rerolls {
                for (warrior, draft) in warriors.iter_mut().zip(drafts) {
                    warrior.stats = draft.fixed.roll(draft.class.spans(), &mut dice);
                }
            }
            let (_, outcome) = fight(&warriors, &mut dice, |_| {});
            counts[outcome.index()] += 1;
        }
        counts
    }
}
