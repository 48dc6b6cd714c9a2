//! The adventures that were replaced, kept so that a slip never costs a game.

use super::contents::Saved;
use super::formats::FormatError;
use super::formats::play::PlayV2;
use super::game::Game;
use super::pages::{Pages, Part};
use super::story_id::StoryId;
use crate::adventure::Summary;

pub const KEPT_EARLIER: usize = 3;

/// An adventure as it is stored. It is read only when it is brought back or exported.
#[derive(Debug, Clone)]
pub struct Earlier {
    pub summary: Summary,
    /// All of it but its text.
    pub(super) game: Part,
    pub(super) pages: Pages,
}

impl Earlier {
    /// `pages` are the ones that it has so far, which then need not be written again.
    pub(super) fn new(story: StoryId, game: &Game, mut pages: Pages) -> Self {
        pages.close(story, game.transcript());
        Earlier {
            summary: game.summary(),
            game: Part::new(story, game.play().write()),
            pages,
        }
    }

    /// The game is still sealed.
    pub(super) fn read(&self, story: StoryId) -> Result<(Game, Pages), FormatError> {
        let play = Box::new(PlayV2::read(&self.game.text)?);
        let mut pages = self.pages.clone();
        Ok((Game::Sealed(play, pages.open(story)), pages))
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.summary == other.summary && self.game.text == other.game.text
    }
}

impl Saved {
    /// Plays `game` from now on, and keeps the one that it replaces. Nothing else may put an
    /// adventure in the place of another.
    pub(super) fn replace_game(&mut self, story: StoryId, game: Game, pages: Pages) {
        let old_pages = std::mem::replace(&mut self.pages, pages);
        if let Some(old) = self.game.replace(game) {
            self.keep_as_earlier(story, &old, old_pages);
        }
    }

    /// Puts `loser` first among the earlier adventures, unless it is unplayed or is our own.
    pub(super) fn keep_as_earlier(&mut self, story: StoryId, loser: &Game, pages: Pages) {
        let is_ours = (self.game.as_ref()).is_some_and(|ours| {
            ours.summary() == loser.summary() && ours.play().has_same_moves(&loser.play())
        });
        if loser.is_played() && !is_ours {
            let older =
                std::mem::replace(&mut self.earlier, vec![Earlier::new(story, loser, pages)]);
            self.add_earlier(older);
        }
    }

    /// Adds `older` adventures after ours, without doubles, while there is room.
    pub(super) fn add_earlier(&mut self, older: Vec<Earlier>) {
        for earlier in older {
            let is_new = !self.earlier.iter().any(|kept| kept.is_same_game(&earlier));
            if is_new && self.earlier.len() < KEPT_EARLIER {
                self.earlier.push(earlier);
            }
        }
    }
}
