//! Adventures and checkpoints of versions 1 and 2, each with its conversion to a [`SavedGame`].

use engine::transcript::{KEPT_TURNS, Transcript};
use serde::Deserialize;
use store::{FormatError, Key, check_version, damaged, json, version_of};

use super::v1::StateV1;
use crate::saves::pages::{TurnV1, gap, read_page};
use crate::saves::question::QuestionV2;
use crate::saves::saved_game::SavedGame;
use crate::saves::state::StateV2;
use crate::{Progress, Question};

/// The `used` of the adventure that was being played. The earlier ones count down from it.
const LATEST: u64 = 100;
/// How many turns each page of version 1 held.
const PAGE_TURNS: u8 = 50;

/// One story's part of a backup. Every field is required, even as `null`.
#[derive(Deserialize)]
pub struct StoryV2 {
    pub story: String,
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV2>,
    earlier: Vec<AdventureV2>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV2>,
}

/// The Forest's fields of a backup.
#[derive(Deserialize)]
pub struct StoryV1 {
    #[serde(deserialize_with = "Option::deserialize")]
    adventure: Option<AdventureV1>,
    #[serde(deserialize_with = "Option::deserialize")]
    checkpoint: Option<CheckpointV1>,
}

#[derive(Deserialize)]
struct AdventureV1 {
    state: StateV1,
    undo: Vec<StateV1>,
    pages: Vec<String>,
    turns: Vec<TurnV1>,
}

#[derive(Deserialize)]
struct AdventureV2 {
    play: PlayV2,
    left_out: u32,
    /// The key of each page, and how many turns it holds. They come before `turns`.
    pages: Vec<(String, u8)>,
    turns: Vec<TurnV1>,
}

#[derive(Deserialize)]
struct PlayV2 {
    edition: String,
    score: u32,
    progress: Progress,
    state: StateV2,
    undo: Vec<StateV2>,
    question: Option<QuestionV2>,
    tips: u8,
    #[serde(default)]
    verbose: bool,
}

/// The rest of a stored [`AdventureV2`], read apart so that damage to one spares the other.
#[derive(Default, Deserialize)]
struct EarlierList {
    earlier: Vec<EarlierV2>,
}

#[derive(Deserialize)]
struct EarlierV2 {
    /// The key of its [`PlayV2`], which is stored like a page.
    game: String,
    left_out: u32,
    pages: Vec<(String, u8)>,
}

#[derive(Deserialize)]
struct CheckpointV1 {
    state: StateV1,
}

#[derive(Deserialize)]
struct CheckpointV2 {
    edition: String,
    state: StateV2,
}

/// One story's stored pages, and which of them have gone into a converted game.
#[derive(Default)]
pub struct OldPages {
    texts: Vec<(Key, String)>,
    used: Vec<Key>,
}

impl OldPages {
    pub fn new(texts: Vec<(Key, String)>) -> Self {
        let used = Vec::new();
        OldPages { texts, used }
    }

    pub fn into_used(self) -> Vec<Key> {
        self.used
    }

    /// Only the last word of `name` counts, since a shared story did not know its own prefix.
    fn find(&self, name: &str) -> Option<(&Key, &String)> {
        let hash = name.rsplit(':').next();
        let mut pages = self.texts.iter().map(|(key, text)| (key, text));
        pages.find(|(key, _)| key.as_str().rsplit(':').next() == hash)
    }
}

pub fn adventure(text: &str, pages: &mut OldPages) -> Result<SavedGame, FormatError> {
    let stored = match check_version(version_of(text)?, 2)? {
        1 => json::read::<AdventureV1>(text)?.convert()?,
        _ => json::read(text)?,
    };
    stored.convert(LATEST, pages)
}

pub fn checkpoint(text: &str) -> Result<SavedGame, FormatError> {
    let stored = match check_version(version_of(text)?, 2)? {
        1 => json::read::<CheckpointV1>(text)?.convert()?,
        _ => json::read(text)?,
    };
    stored.convert()
}

/// The earlier adventures that the stored `adventure` lists. If it `is_damaged`, also those that it
/// can no longer list, though nothing then says which text was theirs.
pub fn earlier_games(adventure: &str, is_damaged: bool, pages: &mut OldPages) -> Vec<SavedGame> {
    let mut list = json::read::<EarlierList>(adventure)
        .unwrap_or_default()
        .earlier;
    if is_damaged {
        let is_listed = |key: &Key| {
            list.iter()
                .any(|it| pages.find(&it.game).unzip().0 == Some(key))
        };
        let unlisted = pages
            .texts
            .iter()
            .map(|it| &it.0)
            .filter(|key| !is_listed(key));
        let unlisted: Vec<EarlierV2> = (unlisted.map(|key| EarlierV2 {
            game: key.as_str().to_owned(),
            left_out: 0,
            pages: Vec::new(),
        }))
        .collect();
        list.extend(unlisted);
    }
    let convert = |(age, earlier): (u64, EarlierV2)| {
        let (key, text) = pages.find(&earlier.game)?;
        let (key, play) = (key.clone(), json::read::<PlayV2>(text).ok()?);
        let stored = AdventureV2 {
            left_out: match earlier.pages.is_empty() {
                true => earlier.left_out.max(play.undo.len() as u32 + 1),
                false => earlier.left_out,
            },
            play,
            pages: earlier.pages,
            turns: Vec::new(),
        };
        let game = stored.convert(LATEST.saturating_sub(age), pages).ok()?;
        pages.used.push(key);
        Some(game)
    };
    (1..).zip(list).filter_map(convert).collect()
}

impl StoryV1 {
    pub fn convert(self) -> Result<Vec<SavedGame>, FormatError> {
        let story = StoryV2 {
            story: String::new(),
            adventure: self.adventure.map(AdventureV1::convert).transpose()?,
            earlier: Vec::new(),
            checkpoint: self.checkpoint.map(CheckpointV1::convert).transpose()?,
        };
        story.convert()
    }
}

impl StoryV2 {
    pub fn convert(self) -> Result<Vec<SavedGame>, FormatError> {
        let adventures = (0..).zip(self.adventure.into_iter().chain(self.earlier));
        let convert = |(age, stored): (u64, AdventureV2)| {
            stored.convert(LATEST.saturating_sub(age), &mut OldPages::default())
        };
        let checkpoint = self.checkpoint.map(CheckpointV2::convert);
        adventures.map(convert).chain(checkpoint).collect()
    }
}

impl AdventureV1 {
    fn convert(self) -> Result<AdventureV2, FormatError> {
        let progress = self.state.progress(!self.undo.is_empty());
        let undo: Result<Vec<StateV2>, _> = self.undo.iter().map(StateV1::convert).collect();
        let play = PlayV2 {
            edition: String::new(),
            score: self.state.score(),
            progress,
            state: self.state.convert()?,
            undo: undo?,
            question: (progress == Progress::Lost).then(|| QuestionV2::plain(Question::TryAgain)),
            // A tip followed each of the first moves.
            tips: self.undo.len().try_into().unwrap_or(u8::MAX),
            verbose: false,
        };
        Ok(AdventureV2 {
            play,
            left_out: 0,
            pages: self.pages.into_iter().map(|it| (it, PAGE_TURNS)).collect(),
            turns: self.turns,
        })
    }
}

impl AdventureV2 {
    fn convert(self, used: u64, pages: &mut OldPages) -> Result<SavedGame, FormatError> {
        if self.pages.len() > KEPT_TURNS || self.left_out > u32::MAX / 2 {
            return Err(damaged("its story is far too long"));
        }
        let (mut turns, mut count, mut keys) = (Vec::new(), self.left_out as usize, Vec::new());
        for (name, length) in self.pages {
            let (key, text) = pages.find(&name).filter(|it| !keys.contains(it.0)).unzip();
            let page = text.and_then(|text| read_page(text).ok());
            let page = page.filter(|page| page.len() == usize::from(length));
            let page = page.unwrap_or_else(|| vec![gap()]);
            count += page.len().max(length.into());
            turns.extend(page);
            keys.extend(key.cloned());
        }
        count += self.turns.len();
        for turn in self.turns {
            turns.push(turn.open()?);
        }
        let mut transcript = Transcript::after(count - turns.len());
        turns.into_iter().for_each(|turn| transcript.push(turn));

        let play = self.play;
        let mut game = SavedGame {
            used,
            turns: count,
            score: play.score,
            progress: play.progress,
            edition: play.edition,
            question: play.question,
            tips: play.tips,
            verbose: play.verbose,
            ..SavedGame::at(play.state, &play.undo)
        }
        .checked()?;
        game.text.update(&transcript, used);
        pages.used.extend(keys);
        Ok(game)
    }
}

impl CheckpointV1 {
    fn convert(self) -> Result<CheckpointV2, FormatError> {
        Ok(CheckpointV2 {
            edition: String::new(),
            state: self.state.convert()?,
        })
    }
}

impl CheckpointV2 {
    fn convert(self) -> Result<SavedGame, FormatError> {
        let checkpoint = SavedGame {
            used: LATEST,
            is_checkpoint: true,
            edition: self.edition,
            ..SavedGame::at(self.state, &[])
        };
        checkpoint.checked()
    }
}
