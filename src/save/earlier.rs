//! The adventures that were replaced, kept so that a slip never costs a game.

use super::contents::Contents;
use super::formats::{FormatError, adventure};
use super::pages::{Pages, Part};
use crate::forest::{Adventure, Summary};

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
    pub(super) fn new(adventure: &Adventure, mut pages: Pages) -> Self {
        pages.close(&adventure.transcript);
        Earlier {
            summary: adventure.summary(),
            game: Part::new(adventure::write_game(adventure)),
            pages,
        }
    }

    pub(super) fn open(&self) -> Result<(Adventure, Pages), FormatError> {
        let mut adventure = adventure::read_game(&self.game.text)?;
        let mut pages = self.pages.clone();
        adventure.transcript = pages.open();
        Ok((adventure, pages))
    }

    pub(super) fn is_readable(&self) -> bool {
        adventure::read_game(&self.game.text).is_ok()
    }

    fn is_same_game(&self, other: &Self) -> bool {
        self.summary == other.summary && self.game.text == other.game.text
    }
}

impl Contents {
    /// Plays `adventure` from now on, and keeps the one that it replaces. Nothing else may put an
    /// adventure in the place of another.
    pub(super) fn replace_adventure(&mut self, adventure: Adventure, pages: Pages) {
        let old_pages = std::mem::replace(&mut self.pages, pages);
        if let Some(old) = self.adventure.replace(adventure) {
            self.keep_as_earlier(&old, old_pages);
        }
    }

    /// Puts `loser` first among the earlier adventures, unless it is unplayed or is our own.
    pub(super) fn keep_as_earlier(&mut self, loser: &Adventure, pages: Pages) {
        let is_ours = self.adventure.as_ref().is_some_and(|ours| {
            ours.summary() == loser.summary()
                && ours.state == loser.state
                && ours.past == loser.past
        });
        if loser.is_played() && !is_ours {
            let older = std::mem::replace(&mut self.earlier, vec![Earlier::new(loser, pages)]);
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
