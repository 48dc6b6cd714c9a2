//! Turns of the story, as stored. A page is a list of them.

use serde::{Deserialize, Serialize};

use super::{FormatError, damaged, from_json, known, to_json};
use crate::adventure::transcript::{HEAVIEST_TURN, Line, Tone, Turn};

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
    pub fn open(self) -> Result<Turn, FormatError> {
        let mut reply = Vec::new();
        for (id, text) in self.reply {
            let tone = Tone::ALL.iter().copied().find(|tone| *tone.entry() == id);
            reply.push(Line {
                tone: known(tone, "tone", &id)?,
                text,
            });
        }
        if self.typed.len() + reply.iter().map(Line::weight).sum::<usize>() > HEAVIEST_TURN {
            return Err(damaged("one turn of its story is far too long"));
        }
        Ok(Turn {
            typed: self.typed,
            reply,
        })
    }
}
