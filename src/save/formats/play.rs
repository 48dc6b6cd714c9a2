//! All of an adventure but its text, as stored: its state, its undo list and its open question.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::question::QuestionV2;
use super::state::{Ids, StateV2};
use super::{FormatError, blame, damaged, edition_of, from_json, known, to_json};
use crate::adventure::transcript::{Transcript, Turn};
use crate::adventure::{Adventure, Progress, Summary, UNDO_DEPTH, View};
use crate::story::World;

const PROGRESS: [(Progress, &str); 4] = [
    (Progress::Unplayed, "unplayed"),
    (Progress::Playing, "playing"),
    (Progress::Won, "won"),
    (Progress::Lost, "lost"),
];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlayV2 {
    /// Which text of the story it was played with. Empty if that is not known.
    pub(super) edition: String,
    // These two follow from the state, but only with the story at hand.
    pub(super) score: u32,
    pub(super) progress: String,
    pub(super) state: StateV2,
    /// Oldest first.
    pub(super) undo: Vec<StateV2>,
    pub(super) question: Option<QuestionV2>,
    pub(super) tips: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) verbose: bool,
}

pub fn progress_id(progress: Progress) -> String {
    let found = PROGRESS.iter().find(|entry| entry.0 == progress);
    found.map_or("", |entry| entry.1).to_owned()
}

pub fn read_progress(id: &str) -> Result<Progress, FormatError> {
    Ok(known(PROGRESS.iter().find(|entry| entry.1 == id), "progress", id)?.0)
}

impl PlayV2 {
    pub fn new(adventure: &Adventure) -> Self {
        let stored = |state| StateV2::new(View::new(&adventure.world, state));
        let summary = adventure.summary();
        PlayV2 {
            edition: edition_of(&adventure.world),
            score: summary.score,
            progress: progress_id(summary.progress),
            state: stored(&adventure.state),
            undo: adventure.past.iter().map(stored).collect(),
            question: QuestionV2::of(adventure),
            tips: adventure.tips_given,
            verbose: adventure.is_verbose,
        }
    }

    pub fn read(text: &str) -> Result<Self, FormatError> {
        let play: Self = from_json(text)?;
        play.check()?;
        Ok(play)
    }

    pub fn write(&self) -> String {
        to_json(self)
    }

    /// Checks as much as can be checked without the story.
    pub(super) fn check(&self) -> Result<(), FormatError> {
        if self.undo.len() > UNDO_DEPTH {
            return Err(damaged(&format!(
                "it has more than {UNDO_DEPTH} turns to undo"
            )));
        }
        read_progress(&self.progress)?;
        self.undo
            .iter()
            .chain([&self.state])
            .try_for_each(StateV2::check)
    }

    /// For one that has been checked.
    pub fn summary(&self, transcript: &Transcript) -> Summary {
        Summary {
            seed: self.state.seed().unwrap_or_default(),
            turns: transcript.lines_played(),
            score: self.score,
            progress: read_progress(&self.progress).unwrap_or(Progress::Playing),
        }
    }

    pub fn has_same_moves(&self, other: &Self) -> bool {
        self.state == other.state && self.undo == other.undo
    }

    /// The adventure, with an empty transcript. `last` is the turn that it would end with.
    pub fn open(&self, world: &Arc<World>, last: Option<&Turn>) -> Result<Adventure, FormatError> {
        let ids = Ids::of(world);
        let open = |stored: &StateV2| {
            stored
                .open(&ids)
                .map_err(|error| blame(error, &self.edition, world))
        };
        let state = open(&self.state)?;
        let past: Result<_, _> = self.undo.iter().map(open).collect();
        let mut adventure = Adventure::resume(world.clone(), state, past?, Transcript::default());
        adventure.tips_given = self.tips;
        adventure.is_verbose = self.verbose;
        if let Some(question) = &self.question {
            question.ask_in(&mut adventure, last, &ids)?;
        }
        Ok(adventure)
    }
}

#[test]
fn verbose_is_kept_with_the_game() {
    let mut game = Adventure::new(1);
    game.answer("verbose");
    let stored = PlayV2::read(&PlayV2::new(&game).write()).unwrap();
    assert!(stored.open(&game.world, None).unwrap().is_verbose);
}
