//! Plays a story's adventure, and swaps it for another without losing it.

use std::sync::Arc;

use super::{Store, Trouble};
use crate::adventure::{Adventure, Played, Promise, Remark, Request, Summary, View};
use crate::save::contents::Slot;
use crate::save::earlier::Earlier;
use crate::save::formats::FormatError;
use crate::save::formats::checkpoint::CheckpointV2;
use crate::save::formats::play::PlayV2;
use crate::save::game::Game;
use crate::save::pages::Pages;
use crate::save::story_id::StoryId;
use crate::story::World;

impl Store {
    /// Hands over a story that has been fetched or edited, and opens its saves. One that does not
    /// fit it is a [`Trouble`], and stays in storage as it is.
    pub fn add_story(&mut self, story: StoryId, world: Arc<World>) {
        self.worlds.insert(story, world);
        for slot in Slot::of(story) {
            let state = self.slot(slot);
            // What did not fit the last text may fit this one.
            if state.trouble == Some(Trouble::Unreadable(FormatError::StoryChanged)) {
                (state.seen, state.trouble) = (None, None);
            }
            self.inspect(slot);
        }
        self.open_saves(story);
    }

    pub(super) fn open_saves(&mut self, story: StoryId) {
        let Some(world) = self.worlds.get(&story).cloned() else {
            return;
        };
        for slot in Slot::of(story) {
            let Err(error) = self.contents.open(slot, &world) else {
                continue;
            };
            // A sound save of another text is still exported, but a damaged one would spoil a backup.
            let saved = self.contents.saved(story);
            match slot {
                _ if error == FormatError::StoryChanged => {}
                Slot::Checkpoint(_) => saved.checkpoint = None,
                _ => (saved.game, saved.pages) = Default::default(),
            }
            self.slot(slot).trouble = Some(Trouble::Unreadable(error));
        }
    }

    /// The adventure being played. There is none until [`Self::add_story`] has opened it.
    pub fn adventure(&self, story: StoryId) -> Option<&Adventure> {
        self.contents.game(story)?.adventure()
    }

    /// The same adventure in figures, which are known without the story.
    pub fn summary(&self, story: StoryId) -> Option<Summary> {
        self.contents.game(story).map(Game::summary)
    }

    /// The adventures that it replaced, latest first.
    pub fn earlier(&self, story: StoryId) -> &[Earlier] {
        (self.contents.stories.get(&story)).map_or(&[], |saved| &saved.earlier)
    }

    /// Plays one line of the adventure, if there is one, and saves. Whatever the reply says about
    /// saving is true; [`Self::trouble`] tells the rest.
    pub fn play(&mut self, story: StoryId, line: &str, fresh_seed: u64) -> Option<Played> {
        let saved = self.contents.stories.get_mut(&story)?;
        let adventure = saved.game.as_mut()?.adventure_mut()?;
        adventure.checkpoint =
            (saved.checkpoint.as_ref()).and_then(|it| it.open(&adventure.world).ok());
        let request = adventure.take_turn(line, fresh_seed, !saved.earlier.is_empty());
        if adventure.has_promised(Promise::Checkpoint) {
            let stored = |state| CheckpointV2::new(View::new(&adventure.world, state));
            saved.checkpoint = adventure.checkpoint.as_ref().map(stored);
            self.slot(Slot::Checkpoint(story)).unsaved = true;
        }
        let played = match request {
            Request::OneTurn => Played::OneTurn,
            Request::Closed => Played::Closed,
            Request::Begin(seed) => {
                self.begin(story, seed)?.ok();
                return Some(Played::BeganAgain);
            }
            Request::BringBack if self.swap_in_earlier(story, 0, line).is_some() => {
                Played::BroughtBack
            }
            Request::BringBack => {
                let adventure = self.contents.saved(story).game.as_mut()?.adventure_mut()?;
                // The rest of the reply is not shown, so nothing is left to reword.
                adventure.settle(Promise::Checkpoint, true);
                adventure.record(line, vec![Remark::CannotBringBack.line()]);
                Played::OneTurn
            }
        };
        self.changed(Slot::Adventure(story)).ok();
        Some(played)
    }

    /// Starts the game of `seed`. The adventure that it replaces is kept if it was played. `None`
    /// if the story has not been added, and then nothing changes.
    pub fn begin(&mut self, story: StoryId, seed: u64) -> Option<Result<(), Trouble>> {
        let world = self.worlds.get(&story)?.clone();
        let can_open = |earlier: &Earlier| {
            PlayV2::read(&earlier.game.text).is_ok_and(|play| play.open(&world, None).is_ok())
        };
        let can_undo = match self.contents.game(story).filter(|game| game.is_played()) {
            Some(replaced) => replaced.adventure().is_some(),
            None => self.earlier(story).first().is_some_and(can_open),
        };
        let remark = can_undo.then_some(Remark::CanBringBack);
        Some(self.set_adventure(story, Adventure::begin(world, seed, remark)))
    }

    /// Goes back to the earlier adventure at `position`, and keeps the one that it displaces if
    /// that was played. `None` if there is none there that can be played, and then nothing changes.
    pub fn bring_back(&mut self, story: StoryId, position: usize) -> Option<Result<(), Trouble>> {
        self.swap_in_earlier(story, position, "")?;
        Some(self.changed(Slot::Adventure(story)))
    }

    /// Deletes the earlier adventure at `position` for good, which makes room.
    pub fn forget_earlier(&mut self, story: StoryId, position: usize) -> Result<(), Trouble> {
        let earlier = &mut self.contents.saved(story).earlier;
        if position < earlier.len() {
            earlier.remove(position);
        }
        self.changed(Slot::Adventure(story))
    }

    pub(in crate::save) fn set_adventure(
        &mut self,
        story: StoryId,
        adventure: Adventure,
    ) -> Result<(), Trouble> {
        let saved = self.contents.saved(story);
        saved.replace_game(story, adventure.into(), Pages::default());
        self.changed(Slot::Adventure(story))
    }

    fn swap_in_earlier(&mut self, story: StoryId, position: usize, typed: &str) -> Option<()> {
        let (mut game, pages) = self.earlier(story).get(position)?.read(story).ok()?;
        game.open(self.worlds.get(&story)?).ok()?;
        game.adventure_mut()?.welcome_back(typed);
        let saved = self.contents.saved(story);
        saved.earlier.remove(position);
        saved.replace_game(story, game, pages);
        Some(())
    }
}
