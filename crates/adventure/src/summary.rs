//! An adventure in a few figures, so that a player can tell it from another.

use std::fmt;

use base::text::counted;
use engine::state::{Phase, State};
use serde::{Deserialize, Serialize};

use crate::Adventure;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Summary {
    pub seed: u64,
    /// Every line played, whether or not its text is still kept.
    pub turns: usize,
    pub score: u32,
    pub progress: Progress,
}

/// Saves hold these names: never change one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// Nothing has changed since the start, though the player may have looked around.
    Unplayed,
    Playing,
    Won,
    Lost,
}

impl Adventure {
    pub fn summary(&self) -> Summary {
        Summary {
            seed: self.state.seed,
            turns: self.transcript.lines_played(),
            score: self.view().score(),
            progress: match self.state.phase {
                Phase::Won => Progress::Won,
                Phase::Lost => Progress::Lost,
                _ if self.is_played() => Progress::Playing,
                _ => Progress::Unplayed,
            },
        }
    }

    /// Whether anything has changed since the start.
    pub fn is_played(&self) -> bool {
        !self.past.is_empty() || self.state != State::new(&self.world, self.state.seed)
    }
}

impl fmt::Display for Summary {
    /// "41 turns, 30 points, won"
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ending = match self.progress {
            Progress::Unplayed => return out.write_str("Not played yet"),
            Progress::Playing => "",
            Progress::Won => ", won",
            Progress::Lost => ", lost",
        };
        let points = counted(self.score as usize, "point");
        write!(out, "{}, {points}{ending}", counted(self.turns, "turn"))
    }
}
