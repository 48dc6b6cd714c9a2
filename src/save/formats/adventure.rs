//! An adventure, as stored: its state, its undo list and its text.

use serde::{Deserialize, Serialize};

use super::state::StateV1;
use super::{
    FormatError, VERSION, check_version, damaged, from_json, from_versioned_json, known, to_json,
};
use crate::forest::transcript::{Line, Tone, Transcript, Turn};
use crate::forest::{Adventure, UNDO_DEPTH};

#[derive(Serialize, Deserialize)]
pub struct AdventureV1 {
    version: u64,
    state: StateV1,
    /// Oldest first.
    undo: Vec<StateV1>,
    /// The storage keys of the text that comes before `turns`. A backup has none.
    pages: Vec<String>,
    turns: Vec<TurnV1>,
}

#[derive(Serialize, Deserialize)]
struct TurnV1 {
    typed: String,
    /// Each line as `[tone, text]`.
    reply: Vec<(String, String)>,
}

/// Looks up the text of a page by its key.
type PageSource<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn read(text: &str, page: PageSource) -> Result<Adventure, FormatError> {
    from_versioned_json::<AdventureV1>(text)?.open(page)
}

/// Everything but the full pages, which are stored under `page_keys`.
pub fn write(adventure: &Adventure, page_keys: Vec<String>) -> String {
    let recent = adventure
        .transcript
        .recent()
        .iter()
        .map(TurnV1::from)
        .collect();
    to_json(&AdventureV1::new(adventure, page_keys, recent))
}

pub fn write_page(page: &[Turn]) -> String {
    to_json(&page.iter().map(TurnV1::from).collect::<Vec<_>>())
}

impl AdventureV1 {
    /// With all of its text inside it.
    pub fn whole(adventure: &Adventure) -> Self {
        let turns = adventure.transcript.turns().map(TurnV1::from).collect();
        Self::new(adventure, Vec::new(), turns)
    }

    fn new(adventure: &Adventure, pages: Vec<String>, turns: Vec<TurnV1>) -> Self {
        AdventureV1 {
            version: VERSION,
            state: (&adventure.state).into(),
            undo: adventure.past.iter().map(StateV1::from).collect(),
            pages,
            turns,
        }
    }

    pub fn open(self, page: PageSource) -> Result<Adventure, FormatError> {
        check_version(self.version)?;
        if self.undo.len() > UNDO_DEPTH {
            return Err(damaged("it has more than 100 turns to undo"));
        }
        let state = self.state.open()?;
        let mut past = Vec::new();
        for earlier in &self.undo {
            past.push(earlier.open()?);
        }

        let mut turns: Vec<TurnV1> = Vec::new();
        for key in &self.pages {
            let text = page(key).ok_or_else(|| damaged("part of its text is missing"))?;
            turns.append(&mut from_json(&text)?);
        }
        let mut transcript = Transcript::default();
        for turn in turns.into_iter().chain(self.turns) {
            transcript.push(turn.open()?);
        }
        if transcript.last().is_none() {
            return Err(damaged("it has no text"));
        }
        Ok(Adventure::resume(state, past, transcript))
    }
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
    fn open(self) -> Result<Turn, FormatError> {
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
