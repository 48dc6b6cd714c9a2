//! What a pupil has done in the Lab: enough to bring it all back after a replay or a reload.

use serde::{Deserialize, Serialize};

use super::numbers::read_guess;
use super::trial::{MOST_BATTLES, Score};

/// Older trials than this many are forgotten.
const MOST_EARLIER: usize = 99;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    /// How many of 100 battles the pupil expected player 1 to win, once the odds are revealed.
    pub guess: Option<u32>,
    pub is_revealed: bool,
    /// The present trial's seed, and how many battles it is to have.
    pub seed: u64,
    pub battles: u32,
    /// How the trials before it ended, oldest first.
    pub earlier: Vec<Score>,
    #[serde(default)]
    pub fields: Fields,
}

/// What the Lab's fields hold, mistakes and all.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields {
    pub guess: String,
    pub battles: String,
    /// The number of the battle to watch.
    pub replay: String,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            guess: String::new(),
            battles: "100".to_owned(),
            replay: "1".to_owned(),
        }
    }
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

    /// The guess that was fixed, or else the one in its field.
    pub fn guess_so_far(&self) -> Option<u32> {
        self.guess.or_else(|| read_guess(&self.fields.guess).ok()?)
    }

    /// Fixes the guess and lifts the curtain, unless the guess has a mistake, which it gives.
    pub fn reveal(&mut self) -> Result<(), String> {
        self.guess = read_guess(&self.fields.guess)?;
        self.is_revealed = true;
        Ok(())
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
