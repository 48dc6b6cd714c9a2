//! An adventure, as stored: its play, its text, and the adventures that it replaced.

use serde::{Deserialize, Serialize};

use super::play::{PlayV2, progress_id, read_progress};
use super::turns::TurnV1;
use super::v1::AdventureV1;
use super::{FormatError, Header, check_version, damaged, from_json, to_json};
use crate::adventure::Summary;
use crate::adventure::transcript::KEPT_TURNS;
use crate::dice::parse_seed;
use crate::save::contents::Saved;
use crate::save::earlier::{Earlier, KEPT_EARLIER};
use crate::save::game::Game;
use crate::save::pages::{Page, Pages, Part, Source};

pub const VERSION: u64 = 2;
/// More than any browser stores. A save that named one page over and over could use up all memory.
const MOST_BYTES: usize = 20_000_000;
/// More than anyone plays, and small enough to add to.
const MOST_TURNS: u32 = 100_000_000;

#[derive(Serialize, Deserialize)]
pub struct AdventureV2 {
    pub version: u64,
    pub play: PlayV2,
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
    /// The key of its [`PlayV2`].
    game: String,
    left_out: u32,
    pages: Vec<PageV2>,
}

/// The adventure, still sealed, and the earlier ones.
pub fn read(text: &str, source: Source) -> Result<Saved, FormatError> {
    match check_version(from_json::<Header>(text)?.version, VERSION)? {
        1 => from_json::<AdventureV1>(text)?.read(source),
        _ => from_json::<AdventureV2>(text)?.read_latest(source),
    }
}

/// What goes under the adventure's own key: everything but the parts that it names.
pub fn write(play: &PlayV2, game: &Game, pages: &Pages, earlier: &[Earlier]) -> String {
    let loose = pages.loose(game.transcript());
    to_json(&AdventureV2 {
        version: VERSION,
        play: play.clone(),
        left_out: pages.left_out as u32,
        pages: listed(pages),
        turns: loose.into_iter().map(TurnV1::from).collect(),
        earlier: earlier.iter().map(EarlierV2::new).collect(),
    })
}

impl AdventureV2 {
    /// With as many of its latest turns inside it as fit in `room` bytes, which it uses up.
    pub fn whole(game: &Game, room: &mut usize) -> Self {
        let mut turns = Vec::new();
        for turn in game.transcript().turns().rev().map(TurnV1::from) {
            let Some(left) = room.checked_sub(to_json(&turn).len() + 1) else {
                break;
            };
            *room = left;
            turns.push(turn);
        }
        turns.reverse();
        AdventureV2 {
            version: VERSION,
            play: game.play(),
            left_out: (game.transcript().numbers().end - turns.len()) as u32,
            pages: Vec::new(),
            turns,
            earlier: Vec::new(),
        }
    }

    /// Reads it as the adventure being played. Its earlier ones are fetched, but not read.
    pub fn read_latest(mut self, source: Source) -> Result<Saved, FormatError> {
        let listed = std::mem::take(&mut self.earlier);
        if listed.len() > KEPT_EARLIER {
            return Err(damaged("it has too many earlier adventures"));
        }
        let (game, pages) = self.read(source)?;
        if game.transcript().last().is_none() {
            return Err(damaged("its story is empty"));
        }
        let mut earlier = Vec::new();
        for stored in listed {
            earlier.extend(stored.read(source)?);
        }
        Ok(Saved {
            game: Some(game),
            pages,
            earlier,
            checkpoint: None,
        })
    }

    pub fn read(self, source: Source) -> Result<(Game, Pages), FormatError> {
        check_version(self.version, VERSION)?;
        self.play.check()?;
        let mut pages = fetch(self.left_out, self.pages, source)?;
        let mut transcript = pages.open(source.story);
        for turn in self.turns {
            transcript.push(turn.open()?);
        }
        Ok((Game::Sealed(Box::new(self.play), transcript), pages))
    }
}

impl EarlierV2 {
    fn new(earlier: &Earlier) -> Self {
        let summary = earlier.summary;
        EarlierV2 {
            seed: summary.seed.to_string(),
            turns: summary.turns as u32,
            score: summary.score,
            progress: progress_id(summary.progress),
            game: earlier.game.key.clone(),
            left_out: earlier.pages.left_out as u32,
            pages: listed(&earlier.pages),
        }
    }

    /// `None` if its game has gone from storage, which need not cost the one being played.
    fn read(self, source: Source) -> Result<Option<Earlier>, FormatError> {
        let summary = Summary {
            seed: parse_seed(&self.seed).map_err(|_| damaged("a seed is not a whole number"))?,
            turns: self.turns as usize,
            score: self.score,
            progress: read_progress(&self.progress)?,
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
        let part =
            Part::fetch(key, source).unwrap_or_else(|| Part::new(source.story, String::new()));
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
