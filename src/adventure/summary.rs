//! An adventure in a few figures, so that a player can tell it from another.

use super::Adventure;
use super::state::{Phase, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Summary {
    pub seed: u64,
    /// Every line played, whether or not its text is still kept.
    pub turns: usize,
    pub score: u32,
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// Nothing has changed since the start, though the player may have looked around.
    Unplayed,
    Playing,
    Won,
    Lost,
}

impl Adventure {
    pub(crate) fn summary(&self) -> Summary {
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
    fn is_played(&self) -> bool {
        !self.past.is_empty() || self.state != State::new(&self.world, self.state.seed)
    }
}
