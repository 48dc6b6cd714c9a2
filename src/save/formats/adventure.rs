//! An adventure, as stored: its state, its undo list and its text.

use serde::{Deserialize, Serialize};

use super::state::StateV1;
use super::{
    FormatError, VERSION, check_version, damaged, from_json, from_versioned_json, known, to_json,
};
use crate::forest::transcript::{KEPT_PAGES, Line, Tone, Transcript, Turn};
use crate::forest::{Adventure, UNDO_DEPTH};

/// How much text is opened or exported, as [`TurnV1::weight`] counts it. Ordinary play stays well
/// under this. Much more would freeze the page, or make a backup too large to import.
const TEXT_BUDGET: usize = 4_000_000;
/// Drawing one element costs about as much as drawing this many letters.
const ELEMENT_WEIGHT: usize = 64;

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
        Self::new(adventure, Vec::new(), within_budget(turns))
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

    pub fn open(mut self, page: PageSource) -> Result<Adventure, FormatError> {
        check_version(self.version)?;
        if self.undo.len() > UNDO_DEPTH {
            return Err(damaged(&format!(
                "it has more than {UNDO_DEPTH} turns to undo"
            )));
        }
        // A save that named one page over and over could otherwise use up all memory.
        if self.pages.len() > KEPT_PAGES {
            return Err(damaged(&format!("it has more than {KEPT_PAGES} pages")));
        }
        let state = self.state.open()?;
        let mut past = Vec::new();
        for earlier in &self.undo {
            past.push(earlier.open()?);
        }

        let mut turns: Vec<TurnV1> = Vec::new();
        for key in &self.pages {
            let text = page(key).ok_or_else(|| damaged("part of its story is missing"))?;
            turns.append(&mut from_json(&text)?);
        }
        turns.append(&mut self.turns);
        let mut transcript = Transcript::default();
        for turn in within_budget(turns) {
            transcript.push(turn.open()?);
        }
        if transcript.last().is_none() {
            return Err(damaged("its story is empty, or far too long"));
        }
        Ok(Adventure::resume(state, past, transcript))
    }
}

/// The latest of `turns` that fit in [`TEXT_BUDGET`].
fn within_budget(mut turns: Vec<TurnV1>) -> Vec<TurnV1> {
    let mut total = 0;
    let first_too_many = turns.iter().rposition(|turn| {
        total += turn.weight();
        total > TEXT_BUDGET
    });
    turns.split_off(first_too_many.map_or(0, |index| index + 1))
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
