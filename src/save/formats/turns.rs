//! Turns of the story, as stored. A page is a list of them.

use serde::{Deserialize, Serialize};

use super::{FormatError, damaged, from_json, known, to_json};
use crate::adventure::transcript::{Line, Tone, Turn};

/// No real turn is near this [`TurnV1::weight`], and drawing a much heavier one freezes the page.
const HEAVIEST_TURN: usize = 250_000;
/// Drawing one element costs about as much as drawing this many letters.
const ELEMENT_WEIGHT: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct TurnV1 {
    typed: String,
    /// Each line as `[tone, text]`.
    reply: Vec<(String, String)>,
}

pub fn read_page(text: &str) -> Result<Vec<Turn>, FormatError> {
    let stored: Vec<TurnV1> = from_json(text)?;
    stored.into_iter().map(TurnV1::open).collect()
}

pub fn write_page(page: &[&Turn]) -> String {
    to_json(&page.iter().copied().map(TurnV1::from).collect::<Vec<_>>())
}

impl From<&Turn> for TurnV1 {
    fn from(turn: &Turn) -> Self {
        let line = |line: &Line| ((*line.tone.entry()).to_owned(), line.text.clone());
        TurnV1 {
            typed: turn.typed.clone(),
            reply: turn.reply.iter().map(line).collect(),
        }
    }
}

impl TurnV1 {
    /// Its bytes, and more for each line and each marked word.
    fn weight(&self) -> usize {
        let mut weight = self.typed.len();
        for (_, text) in &self.reply {
            let marks = text.bytes().filter(|byte| matches!(byte, b'[' | b'`'));
            weight += text.len() + ELEMENT_WEIGHT * (1 + marks.count());
        }
        weight
    }

    pub fn open(self) -> Result<Turn, FormatError> {
        if self.weight() > HEAVIEST_TURN {
            return Err(damaged("one turn of its story is far too long"));
        }
        let mut reply = Vec::new();
        for (id, text) in self.reply {
            let tone = Tone::ALL.iter().copied().find(|tone| *tone.entry() == id);
            reply.push(Line {
                tone: known(tone, "tone", &id)?,
                text,
            });
        }
        Ok(Turn {
            typed: self.typed,
            reply,
        })
    }
}
