//! An adventure, as stored: its state, its undo list, its open question and its text.

use serde::{Deserialize, Serialize};

use super::adventure_v1::AdventureV1;
use super::question::QuestionV2;
use super::state::StateV1;
use super::turns::TurnV1;
use super::{FormatError, Header, check_version, damaged, from_json, known, to_json};
use crate::dice::parse_seed;
use crate::forest::transcript::KEPT_TURNS;
use crate::forest::{Adventure, Progress, Summary, UNDO_DEPTH};
use crate::save::Contents;
use crate::save::earlier::{Earlier, KEPT_EARLIER};
use crate::save::pages::{Page, Pages, Part, Source};

pub const VERSION: u64 = 2;
/// More than any browser stores. A save that named one page over and over could use up all memory.
const MOST_BYTES: usize = 20_000_000;
/// More than anyone plays, and small enough to add to.
const MOST_TURNS: u32 = 100_000_000;
const PROGRESS: [(Progress, &str); 4] = [
    (Progress::Unplayed, "unplayed"),
    (Progress::Playing, "playing"),
    (Progress::Won, "won"),
    (Progress::Dead, "dead"),
];

#[derive(Serialize, Deserialize)]
pub struct AdventureV2 {
    pub version: u64,
    pub state: StateV1,
    /// Oldest first.
    pub undo: Vec<StateV1>,
    pub question: Option<QuestionV2>,
    pub tips: u8,
    /// How many turns are in neither `pages` nor `turns`.
    pub left_out: u32,
    /// The text that comes before `turns`. A backup has none.
    pub pages: Vec<PageV2>,
    pub turns: Vec<TurnV1>,
    /// Latest first. Only the adventure in storage that is being played has any.
    pub earlier: Vec<EarlierV2>,
}

/// A page's key, and how many turns it holds.
type PageV2 = (String, u8);

/// Enough of an earlier adventure to list it, and to give up its text, without opening it.
#[derive(Serialize, Deserialize)]
pub struct EarlierV2 {
    seed: String,
    turns: u32,
    score: u32,
    progress: String,
    /// The key of an [`AdventureV2`] that has no text.
    game: String,
    left_out: u32,
    pages: Vec<PageV2>,
}

/// Contents that hold only the adventure and the earlier ones.
pub fn read(text: &str, source: Source) -> Result<Contents, FormatError> {
    match check_version(from_json::<Header>(text)?.version, VERSION)? {
        1 => from_json::<AdventureV1>(text)?.open(source),
        _ => from_json::<AdventureV2>(text)?.open_latest(source),
    }
}

/// What goes under the adventure's own key: everything but the parts that it names.
pub fn write(adventure: &Adventure, pages: &Pages, earlier: &[Earlier]) -> String {
    let loose = pages.loose(&adventure.transcript);
    to_json(&AdventureV2 {
        left_out: pages.left_out as u32,
        pages: listed(pages),
        turns: loose.into_iter().map(TurnV1::from).collect(),
        earlier: earlier.iter().map(EarlierV2::new).collect(),
        ..AdventureV2::without_text(adventure)
    })
}

/// An earlier adventure, without its text.
pub fn read_game(text: &str) -> Result<Adventure, FormatError> {
    Ok(from_json::<AdventureV2>(text)?.open(&|_| None)?.0)
}

pub fn write_game(adventure: &Adventure) -> String {
    to_json(&AdventureV2::without_text(adventure))
}

impl AdventureV2 {
    /// With as many of its latest turns inside it as fit in `room` bytes, which it uses up.
    pub fn whole(adventure: &Adventure, room: &mut usize) -> Self {
        let mut turns = Vec::new();
        for turn in adventure.transcript.turns().rev().map(TurnV1::from) {
            let Some(left) = room.checked_sub(to_json(&turn).len() + 1) else {
                break;
            };
            *room = left;
            turns.push(turn);
        }
        turns.reverse();
        AdventureV2 {
            left_out: (adventure.transcript.numbers().end - turns.len()) as u32,
            turns,
            ..Self::without_text(adventure)
        }
    }

    fn without_text(adventure: &Adventure) -> Self {
        AdventureV2 {
            version: VERSION,
            state: (&adventure.state).into(),
            undo: adventure.past.iter().map(StateV1::from).collect(),
            question: QuestionV2::of(adventure),
            tips: adventure.tips_given,
            left_out: 0,
            pages: Vec::new(),
            turns: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// Opens it as the adventure being played. Its earlier ones are fetched, but not read.
    pub fn open_latest(mut self, source: Source) -> Result<Contents, FormatError> {
        let listed = std::mem::take(&mut self.earlier);
        if listed.len() > KEPT_EARLIER {
            return Err(damaged("it has too many earlier adventures"));
        }
        let (adventure, pages) = self.open(source)?;
        if adventure.transcript.last().is_none() {
            return Err(damaged("its story is empty"));
        }
        let mut earlier = Vec::new();
        for stored in listed {
            earlier.extend(stored.open(source)?);
        }
        Ok(Contents {
            adventure: Some(adventure),
            pages,
            earlier,
            ..Contents::default()
        })
    }

    pub fn open(self, source: Source) -> Result<(Adventure, Pages), FormatError> {
        check_version(self.version, VERSION)?;
        if self.undo.len() > UNDO_DEPTH {
            return Err(damaged(&format!(
                "it has more than {UNDO_DEPTH} turns to undo"
            )));
        }
        let state = self.state.open()?;
        let past: Result<_, _> = self.undo.iter().map(StateV1::open).collect();
        let mut pages = fetch(self.left_out, self.pages, source)?;
        let mut adventure = Adventure::resume(state, past?, pages.open());
        for turn in self.turns {
            adventure.transcript.push(turn.open()?);
        }
        adventure.tips_given = self.tips;
        if let Some(question) = self.question {
            question.ask_in(&mut adventure)?;
        }
        Ok((adventure, pages))
    }
}

impl EarlierV2 {
    fn new(earlier: &Earlier) -> Self {
        let summary = earlier.summary;
        let progress = PROGRESS.iter().find(|entry| entry.0 == summary.progress);
        EarlierV2 {
            seed: summary.seed.to_string(),
            turns: summary.turns as u32,
            score: summary.score,
            progress: progress.map_or("", |entry| entry.1).to_owned(),
            game: earlier.game.key.clone(),
            left_out: earlier.pages.left_out as u32,
            pages: listed(&earlier.pages),
        }
    }

    /// `None` if its game has gone from storage, which need not cost the one being played.
    fn open(self, source: Source) -> Result<Option<Earlier>, FormatError> {
        let progress = PROGRESS.iter().find(|entry| entry.1 == self.progress);
        let summary = Summary {
            seed: parse_seed(&self.seed).map_err(|_| damaged("a seed is not a whole number"))?,
            turns: self.turns as usize,
            score: self.score,
            progress: known(progress, "progress", &self.progress)?.0,
        };
        let pages = fetch(self.left_out, self.pages, source)?;
        Ok(Part::fetch(self.game, source).map(|game| Earlier {
            summary,
            game,
            pages,
        }))
    }
}

fn listed(pages: &Pages) -> Vec<PageV2> {
    let entry = |page: &Page| (page.part.key.clone(), page.turns as u8);
    pages.list.iter().map(entry).collect()
}

/// Gets the text of each page, without reading it. A page that is missing has none.
fn fetch(left_out: u32, listed: Vec<PageV2>, source: Source) -> Result<Pages, FormatError> {
    let too_long = || damaged("its story is far too long");
    if left_out > MOST_TURNS || listed.len() > KEPT_TURNS {
        return Err(too_long());
    }
    let (mut list, mut room) = (Vec::new(), MOST_BYTES);
    for (key, turns) in listed {
        let part = Part::fetch(key, source).unwrap_or_else(|| Part::new(String::new()));
        room = room.checked_sub(part.text.len()).ok_or_else(too_long)?;
        list.push(Page {
            part,
            turns: turns.into(),
        });
    }
    Ok(Pages {
        left_out: left_out as usize,
        list,
    })
}
