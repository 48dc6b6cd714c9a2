//! Plays the adventure, and swaps it for another without losing it.

use super::{Store, Trouble};
use crate::forest::{Adventure, Outcome, Played, Promise, Remark};
use crate::save::contents::Slot;
use crate::save::earlier::Earlier;
use crate::save::pages::Pages;

impl Store {
    /// Plays one line of the adventure, if there is one, and saves. Whatever the reply says about
    /// saving is true; [`Self::trouble`] tells the rest.
    pub fn play(&mut self, line: &str, fresh_seed: u64) -> Option<Played> {
        let has_earlier = !self.contents.earlier.is_empty();
        let adventure = self.contents.adventure.as_mut()?;
        adventure.checkpoint = self.contents.checkpoint.clone();
        let outcome = adventure.take_turn(line, fresh_seed, has_earlier);
        if adventure.has_promised(Promise::Checkpoint) {
            self.contents.checkpoint = adventure.checkpoint.clone();
            self.slots[Slot::Checkpoint as usize].unsaved = true;
        }
        let played = match outcome {
            Outcome::OneTurn => Played::OneTurn,
            Outcome::Closed => Played::Closed,
            Outcome::Begin(seed) => {
                self.begin(seed).ok();
                return Some(Played::BeganAgain);
            }
            Outcome::BringBack if self.swap_in_earlier(0, line) => Played::BroughtBack,
            Outcome::BringBack => {
                let adventure = self.contents.adventure.as_mut()?;
                // The rest of the reply is not shown, so nothing is left to reword.
                adventure.settle(Promise::Checkpoint, true);
                adventure.record(line, vec![Remark::CannotBringBack.line()]);
                Played::OneTurn
            }
        };
        self.changed(Slot::Adventure).ok();
        Some(played)
    }

    /// Starts the forest of `seed`. The adventure that it replaces is kept if it was played.
    pub fn begin(&mut self, seed: u64) -> Result<(), Trouble> {
        let contents = &self.contents;
        let can_undo = (contents.adventure.as_ref()).is_some_and(Adventure::is_played)
            || contents.earlier.first().is_some_and(Earlier::is_readable);
        let remark = can_undo.then_some(Remark::CanBringBack);
        self.set_adventure(Adventure::opening_with(seed, remark))
    }

    /// Goes back to the earlier adventure at `position`, and keeps the one that it displaces if
    /// that was played. `None` if there is none there that can be read, and then nothing changes.
    pub fn bring_back(&mut self, position: usize) -> Option<Result<(), Trouble>> {
        let is_back = self.swap_in_earlier(position, "");
        is_back.then(|| self.changed(Slot::Adventure))
    }

    /// Deletes the earlier adventure at `position` for good, which makes room.
    pub fn forget_earlier(&mut self, position: usize) -> Result<(), Trouble> {
        if position < self.contents.earlier.len() {
            self.contents.earlier.remove(position);
        }
        self.changed(Slot::Adventure)
    }

    pub(in crate::save) fn set_adventure(&mut self, adventure: Adventure) -> Result<(), Trouble> {
        self.contents.replace_adventure(adventure, Pages::default());
        self.changed(Slot::Adventure)
    }

    fn swap_in_earlier(&mut self, position: usize, typed: &str) -> bool {
        let earlier = self.contents.earlier.get(position);
        let Some(Ok((mut adventure, pages))) = earlier.map(Earlier::open) else {
            return false;
        };
        self.contents.earlier.remove(position);
        adventure.welcome_back(typed);
        self.contents.replace_adventure(adventure, pages);
        true
    }
}
