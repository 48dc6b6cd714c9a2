//! What a pupil has done in the Lab: enough to bring it all back after a replay or a reload.

use serde::{Deserialize, Serialize};

use super::trial::{MOST_BATTLES, Score};

/// Older trials than this many are forgotten.
const MOST_EARLIER: usize = 99;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    /// How many of 100 battles the pupil expects player 1 to win.
    pub guess: Option<u32>,
    pub is_revealed: bool,
    /// The present trial's seed, and how many battles it is to have.
    pub seed: u64,
    pub battles: u32,
    /// How the trials before it ended, oldest first.
    pub earlier: Vec<Score>,
}

impl Notebook {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// Turns to a new trial. The one that it replaces is noted, unless this only repeats it.
    pub fn begin(&mut self, seed: u64, battles: u32, replaced: Score) {
        if seed != self.seed && replaced.battles > 0 {
            self.earlier.push(replaced);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        }
        (self.seed, self.battles) = (seed, battles);
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads [`text`](Self::text), unless it tells of something that the Lab cannot do.
    pub fn read(text: &str) -> Option<Self> {
        let notebook: Self = serde_json::from_str(text).ok()?;
        let is_sound = |it: &Score| (it.wins.max(1)..=MOST_BATTLES).contains(&it.battles);
        let fits = notebook.battles <= MOST_BATTLES
            && notebook.guess <= Some(100)
            && notebook.earlier.iter().all(is_sound);
        fits.then_some(notebook)
    }
}
