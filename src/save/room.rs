//! Fits the adventures into storage, giving up old text before any state.

use std::rc::Rc;

use super::backend::{Backend, StorageError};
use super::contents::{Contents, Slot};
use super::earlier::Earlier;
use super::formats::adventure;
use super::game::Game;
use super::pages::{Pages, Part};
use super::story_id::StoryId;

/// The most bytes of pages for the adventure being played. 2,000 ordinary turns fit.
const STORY_BUDGET: usize = 800_000;
/// The same for the adventures of all the stories. With their states, and at the two bytes a letter that
/// some browsers count, that is about half of the 5 MiB which we share with other sites.
const TOTAL_BUDGET: usize = 1_000_000;

/// The parts that a write means to leave in storage. It is a copy, so that a write which fails has
/// given nothing up.
pub struct Plan {
    /// The most precious first.
    stories: Vec<Story>,
}

struct Story {
    id: StoryId,
    pages: Pages,
    earlier: Vec<Earlier>,
}

/// Changes whenever text is given up.
fn turns_left_out(pages: &Pages, earlier: &[Earlier]) -> usize {
    pages.left_out + earlier.iter().map(|it| it.pages.left_out).sum::<usize>()
}

impl Plan {
    /// A plan that may give up the text of these `stories`, and that of the first one last.
    pub fn of(contents: &Contents, stories: impl IntoIterator<Item = StoryId>) -> Self {
        let story = |id| {
            let saved = contents.stories.get(&id)?;
            let (pages, earlier) = (saved.pages.clone(), saved.earlier.clone());
            Some(Story { id, pages, earlier })
        };
        let stories = stories.into_iter().filter_map(story).collect();
        Plan { stories }
    }

    /// Makes `contents` remember what has been given up, and returns the stories that gave any.
    pub fn apply_to(self, contents: &mut Contents) -> Vec<StoryId> {
        let mut cut = Vec::new();
        for Story { id, pages, earlier } in self.stories {
            let saved = contents.saved(id);
            if turns_left_out(&pages, &earlier) != turns_left_out(&saved.pages, &saved.earlier) {
                cut.push(id);
            }
            (saved.pages, saved.earlier) = (pages, earlier);
        }
        cut
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.stories.iter().flat_map(Story::parts)
    }

    /// Writes the first story's missing parts, then the text that names them, which it returns.
    /// Only the `trusted` parts, which this tab has read or written, are taken to be sound.
    pub fn write_adventure(
        &mut self,
        game: &Game,
        trusted: &[Part],
        backend: &dyn Backend,
    ) -> Result<String, StorageError> {
        self.keep_to_budget();
        let (prefix, play) = (self.stories[0].id.page_prefix(), game.play());
        let stored = backend.keys_under(&prefix);
        // A game that has only just begun may be a slip, and is not worth the old one's text.
        let is_replacing =
            (self.stories[0].earlier.first()).is_some_and(|old| !stored.contains(&old.game.key));
        let may_give_up_text = !is_replacing || game.is_played();
        let written = Changes::all_or_none(backend, |changes| {
            loop {
                let story = &self.stories[0];
                let text = adventure::write(&play, game, &story.pages, &story.earlier);
                match story.try_to_write(&text, trusted, &backend.keys_under(&prefix), changes) {
                    Err(StorageError::Full) => {}
                    settled => return settled.map(|()| text),
                }
                let is_smaller = changes.free(self.unneeded(backend.keys_under(&prefix)))?
                    || (may_give_up_text
                        && (self.give_up_page(changes)? || self.give_up_loose_turns(game)));
                if !is_smaller {
                    return Err(StorageError::Full);
                }
            }
        })?;
        for key in self.unneeded(backend.keys_under(&prefix)) {
            backend.remove(&key);
        }
        Ok(written)
    }

    /// Writes another slot's key in the room that old pages take up.
    pub fn write_instead_of_pages(
        &mut self,
        key: &str,
        text: &str,
        backend: &dyn Backend,
    ) -> Result<(), StorageError> {
        Changes::all_or_none(backend, |changes| {
            while self.give_up_page(changes)? {
                match backend.set(key, text) {
                    Err(StorageError::Full) => {}
                    settled => return settled,
                }
            }
            Err(StorageError::Full)
        })
    }

    fn keep_to_budget(&mut self) {
        while self.stories[0].pages.bytes() > STORY_BUDGET {
            self.stories[0].pages.drop_oldest();
        }
        while self
            .stories
            .iter()
            .flat_map(Story::adventures)
            .map(Pages::bytes)
            .sum::<usize>()
            > TOTAL_BUDGET
        {
            self.drop_oldest();
        }
    }

    /// Drops the oldest page of the least precious adventure that has one, and returns its key.
    /// Any adventure that was replaced comes before any that is being played.
    fn drop_oldest(&mut self) -> Option<String> {
        let earlier = self.stories.iter_mut().flat_map(|story| &mut story.earlier);
        let dropped = earlier
            .rev()
            .find_map(|earlier| earlier.pages.drop_oldest());
        dropped
            .or_else(|| (self.stories.iter_mut().rev()).find_map(|story| story.pages.drop_oldest()))
    }

    /// Says whether there was a page to give up.
    fn give_up_page(&mut self, changes: &mut Changes) -> Result<bool, StorageError> {
        let Some(key) = self.drop_oldest() else {
            return Ok(false);
        };
        changes.free(self.unneeded(vec![key]))?;
        Ok(true)
    }

    /// With no pages left, gives up the older half of the turns, but never the last one.
    fn give_up_loose_turns(&mut self, game: &Game) -> bool {
        let pages = &mut self.stories[0].pages;
        let half = pages.loose(game.transcript()).len() / 2;
        pages.left_out += half;
        half > 0
    }

    fn unneeded(&self, mut keys: Vec<String>) -> Vec<String> {
        keys.retain(|key| self.parts().all(|part| part.key != *key));
        keys
    }
}

impl Story {
    /// The text of each adventure, latest first.
    fn adventures(&self) -> impl Iterator<Item = &Pages> {
        let earlier = self.earlier.iter().map(|earlier| &earlier.pages);
        [&self.pages].into_iter().chain(earlier)
    }

    /// Most precious first.
    fn parts(&self) -> impl Iterator<Item = &Part> {
        let games = self.earlier.iter().map(|earlier| &earlier.game);
        let pages = self.adventures().flat_map(|pages| pages.list.iter().rev());
        games.chain(pages.map(|page| &page.part))
    }

    fn try_to_write(
        &self,
        text: &str,
        trusted: &[Part],
        stored: &[String],
        changes: &mut Changes,
    ) -> Result<(), StorageError> {
        for part in self.parts() {
            let is_trusted = (trusted.iter()).any(|known| Rc::ptr_eq(&known.text, &part.text));
            if !(is_trusted && stored.contains(&part.key)) {
                changes.put(part)?;
            }
        }
        changes.backend.set(&Slot::Adventure(self.id).key(), text)
    }
}

/// Changes to storage that can be taken back.
pub struct Changes<'a> {
    backend: &'a dyn Backend,
    /// Each key that was changed, and what it held before.
    undo: Vec<(String, Option<String>)>,
}

impl<'a> Changes<'a> {
    pub fn all_or_none<T>(
        backend: &'a dyn Backend,
        change: impl FnOnce(&mut Self) -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let undo = Vec::new();
        let mut changes = Changes { backend, undo };
        change(&mut changes).inspect_err(|_| {
            // In reverse, each step finds the room that it had before.
            for (key, before) in changes.undo.iter().rev() {
                match before {
                    Some(text) => backend.set(key, text).unwrap_or_default(),
                    None => backend.remove(key),
                }
            }
        })
    }

    fn put(&mut self, part: &Part) -> Result<(), StorageError> {
        let before = self.backend.get(&part.key)?;
        if before.as_deref() != Some(&part.text) {
            self.backend.set(&part.key, &part.text)?;
            self.undo.push((part.key.clone(), before));
        }
        Ok(())
    }

    /// Removes `keys`, and says whether that made any room.
    pub fn free(&mut self, keys: Vec<String>) -> Result<bool, StorageError> {
        let steps = self.undo.len();
        for key in keys {
            if let Some(before) = self.backend.get(&key)? {
                // Storage that refuses even this would refuse to take the text back.
                self.backend.set(&key, "")?;
                self.backend.remove(&key);
                self.undo.push((key, Some(before)));
            }
        }
        Ok(self.undo.len() > steps)
    }
}
