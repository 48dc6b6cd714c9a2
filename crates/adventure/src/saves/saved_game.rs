//! An adventure or a checkpoint, as stored. It can be listed and exported without its story.

use std::sync::Arc;

use engine::View;
use engine::transcript::Transcript;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use store::{Format, FormatError, History, damaged, json};
use story::World;

use super::pages::Pages;
use super::question::QuestionV2;
use super::state::{Ids, StateV2};
use crate::{Adventure, Progress, Summary, UNDO_DEPTH};

/// More than anyone plays, and small enough to add to.
const MOST_TURNS: usize = 100_000_000;

/// The fields in which one state differs from the next.
type Difference = Map<String, Value>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(crate) version: u64,
    /// Of a story's adventures, the one with the greatest is being played. Likewise its checkpoints.
    pub(crate) used: u64,
    #[serde(rename = "checkpoint")]
    pub is_checkpoint: bool,
    /// How many turns there have been, counting the opening.
    pub(crate) turns: usize,
    /// `None` if it comes from a version that counted only turns.
    pub(crate) moves: Option<u32>,
    // These two follow from the state, but only with the story at hand.
    pub(crate) score: u32,
    pub(crate) progress: Progress,
    /// Which text of the story it was played with. Empty if it comes from version 1.
    pub(crate) edition: String,
    pub(crate) state: StateV2,
    /// The way back from `state`, latest first.
    pub(crate) undo: Vec<Difference>,
    pub(crate) question: Option<QuestionV2>,
    pub(crate) tips: u8,
    pub(crate) verbose: bool,
    #[serde(skip)]
    pub(crate) text: Pages,
}

/// Why a sound-looking save cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error("no longer fits its story, because the story has changed")]
    StoryChanged,
    #[error(transparent)]
    Impossible(FormatError),
}

impl SavedGame {
    /// A state and its `past`, oldest first, with nothing else filled in.
    pub(crate) fn at(state: StateV2, past: &[StateV2]) -> Self {
        let mut later = fields_of(&state);
        let mut undo = Vec::new();
        for fields in past.iter().rev().map(fields_of) {
            let mut difference = fields.clone();
            difference.retain(|name, value| later[name] != *value);
            undo.push(difference);
            later = fields;
        }
        SavedGame {
            version: Self::VERSION,
            used: 0,
            is_checkpoint: false,
            turns: 0,
            moves: None,
            score: 0,
            progress: Progress::Playing,
            edition: String::new(),
            state,
            undo,
            question: None,
            tips: 0,
            verbose: false,
            text: Pages::default(),
        }
    }

    pub fn without_text(adventure: &Adventure) -> Self {
        let stored = |state| StateV2::new(View::new(&adventure.world, state));
        let past: Vec<StateV2> = adventure.past.iter().map(stored).collect();
        let summary = adventure.summary();
        SavedGame {
            turns: adventure.transcript.numbers().end,
            moves: Some(adventure.moves),
            score: summary.score,
            progress: summary.progress,
            edition: edition_of(&adventure.world),
            question: QuestionV2::of(adventure),
            tips: adventure.tips_given,
            verbose: adventure.is_verbose,
            ..Self::at(stored(&adventure.state), &past)
        }
    }

    pub(crate) fn checkpoint(view: View) -> Self {
        SavedGame {
            is_checkpoint: true,
            edition: edition_of(view.world),
            ..Self::at(StateV2::new(view), &[])
        }
    }

    /// Checks as much as can be checked without the story.
    pub(crate) fn checked(self) -> Result<Self, FormatError> {
        if self.undo.len() > UNDO_DEPTH {
            let cause = format!("it has more than {UNDO_DEPTH} turns to undo");
            return Err(damaged(&cause));
        }
        if self.turns > MOST_TURNS {
            return Err(damaged("its story is far too long"));
        }
        self.state.check().map(|()| self)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            seed: self.state.seed().unwrap_or_default(),
            turns: self.turns.saturating_sub(1),
            score: self.score,
            progress: self.progress,
        }
    }

    /// The title of the place where it was left, if the story still has that.
    pub fn whereabouts<'a>(&self, world: &'a World) -> Option<&'a str> {
        let mut places = world.places().map(|place| &world[place]);
        Some(&places.find(|place| place.id == self.state.place)?.title)
    }

    /// Whether anything has changed since the start.
    pub fn is_played(&self) -> bool {
        self.progress != Progress::Unplayed
    }

    /// Whether both are one game at one point.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        (self.is_checkpoint, self.turns) == (other.is_checkpoint, other.turns)
            && self.state == other.state
            && self.undo == other.undo
    }

    /// The adventure, with an empty transcript.
    pub fn play_in(&self, world: &Arc<World>) -> Result<Adventure, OpenError> {
        let is_edited = !self.edition.is_empty() && self.edition != edition_of(world);
        self.resume(world).map_err(|error| match is_edited {
            true => OpenError::StoryChanged,
            false => OpenError::Impossible(error),
        })
    }

    fn resume(&self, world: &Arc<World>) -> Result<Adventure, FormatError> {
        let ids = Ids::of(world);
        let state = self.state.open(&ids)?;
        let (mut fields, mut past) = (fields_of(&self.state), Vec::new());
        for difference in &self.undo {
            fields.extend(difference.clone());
            past.push(json::read::<StateV2>(&json::write(&fields))?.open(&ids)?);
        }
        past.reverse();
        let mut adventure = Adventure::resume(world.clone(), state, past, Transcript::default());
        (adventure.tips_given, adventure.is_verbose) = (self.tips, self.verbose);
        adventure.moves = self.moves.unwrap_or(self.summary().turns as u32);
        if let Some(question) = &self.question {
            question.ask_in(&mut adventure, &ids)?;
        }
        Ok(adventure)
    }
}

impl Format for SavedGame {
    const KIND: &str = "game";
    const VERSION: u64 = 3;
    const TITLE: &str = "Adventures and checkpoints";

    fn read(text: &str, history: History) -> Result<Option<Self>, FormatError> {
        let mut game: Self = json::read(text)?;
        game.text = Pages(history);
        game.checked().map(Some)
    }

    fn write(&self) -> String {
        json::write(self)
    }

    fn history(&self) -> History {
        self.text.0.clone()
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        let has_more_text = theirs.text.bytes() > self.text.bytes();
        self.is_same_game(theirs).then(|| SavedGame {
            used: self.used.max(theirs.used),
            ..if has_more_text { theirs } else { self }.clone()
        })
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        usize::from(self.is_played() && other.is_none_or(|other| !self.is_same_game(other)))
    }
}

fn edition_of(world: &World) -> String {
    format!("{:016x}", world.edition)
}

fn fields_of(state: &StateV2) -> Map<String, Value> {
    match serde_json::to_value(state) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a state is a plain struct"),
    }
}
