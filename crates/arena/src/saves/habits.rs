//! What a player would otherwise have to set again for each battle or ladder.

use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Key, json, known};

/// Each playback speed's label, which saves hold, and the milliseconds that it gives an attack.
const SPEEDS: [(&str, u64); 4] = [("1×", 1100), ("2×", 550), ("4×", 275), ("½×", 2200)];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Habits {
    pub speed: Speed,
    /// What the Gauntlet's name field holds, as it was typed.
    pub name: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    pub fn label(self) -> &'static str {
        SPEEDS[self.0].0
    }

    pub fn millis_per_attack(self) -> u64 {
        SPEEDS[self.0].1
    }

    /// They go round.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % SPEEDS.len())
    }
}

#[derive(Serialize, Deserialize)]
struct HabitsV1 {
    version: u64,
    speed: String,
    name: String,
}

impl Habits {
    pub fn key() -> Key {
        Key::new(Self::KIND)
    }
}

impl Format for Habits {
    const KIND: &str = "arena";
    const VERSION: u64 = 1;
    const TITLE: &str = "Arena settings";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        let HabitsV1 { speed, name, .. } = json::read(text)?;
        let position = SPEEDS.iter().position(|(label, _)| *label == speed);
        let speed = Speed(known(position, "speed", &speed)?);
        Ok(Some(Habits { speed, name }))
    }

    fn write(&self) -> String {
        json::write(&HabitsV1 {
            version: Self::VERSION,
            speed: self.speed.label().to_owned(),
            name: self.name.clone(),
        })
    }

    fn merge(&self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }

    /// Like the settings, they are not worth stopping anyone for.
    fn count_beyond(&self, _: Option<&Self>) -> usize {
        0
    }
}
