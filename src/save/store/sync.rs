//! Keeps memory and storage in step.

use super::{Store, Trouble};
use crate::adventure::Promise;
use crate::save::backend::StorageError;
use crate::save::contents::{Contents, Slot};
use crate::save::draft::DraftId;
use crate::save::formats::{FormatError, adventure, checkpoint, draft, gauntlet, roster, settings};
use crate::save::game::Game;
use crate::save::pages::Source;
use crate::save::room::Plan;
use crate::save::story_id::StoryId;
use crate::sorting::sort_by_key;

impl Store {
    /// Takes up what other tabs have saved, puts back what has gone missing, and returns the slots
    /// whose contents changed.
    pub fn refresh(&mut self) -> Vec<Slot> {
        let stories = StoryId::all_in(&*self.backend)
            .into_iter()
            .chain([StoryId::FOREST]);
        let drafts = DraftId::all_in(&*self.backend);
        for slot in stories
            .flat_map(Slot::of)
            .chain([Slot::Roster, Slot::Gauntlet, Slot::Settings])
            .chain(drafts.into_iter().map(Slot::Draft))
        {
            self.slot(slot);
        }
        let mut changed = self.slots();
        changed.retain(|&slot| self.inspect(slot));
        self.save();
        changed
    }

    /// Notes each save that has been deleted, as when another site clears the origin's storage.
    /// If a tab that is behind then puts its older copy back, that is a conflict and not news.
    pub fn notice_losses(&mut self) {
        // Only the keys are read, because this comes before every write.
        let stored = self.backend.keys_under("lyrica:");
        for slot in self.slots() {
            if !stored.contains(&slot.key()) {
                self.inspect(slot);
            }
        }
    }

    /// Compares storage with what was last seen there. Another tab's save is taken up if nothing
    /// here would be lost by it, and the result says whether it was.
    pub(super) fn inspect(&mut self, slot: Slot) -> bool {
        let stored = match self.backend.get(&slot.key()) {
            Ok(stored) if stored != self.slot(slot).seen => stored,
            _ => return false,
        };
        let reading = stored.as_ref().map(|text| self.read(slot, text));
        let state = self.slots.entry(slot).or_default();
        match reading {
            // Runs merge without loss, so there is nothing to ask the player.
            Some(Ok(theirs)) if state.unsaved && slot == Slot::Gauntlet => {
                (state.seen, state.trouble) = (stored, None);
                self.contents.gauntlet.merge(&theirs.gauntlet);
                true
            }
            Some(Ok(_)) if state.unsaved => {
                state.trouble = Some(Trouble::Conflict);
                false
            }
            Some(Ok(mut theirs)) => {
                (state.seen, state.trouble) = (stored, None);
                self.contents.swap(slot, &mut theirs);
                if let Slot::Adventure(story) = slot {
                    self.trust_parts(story);
                }
                true
            }
            lost => {
                // If a good save is gone, memory now holds the only copy.
                state.unsaved |= state.seen.is_some() && state.trouble.is_none();
                state.seen = stored;
                state.trouble = lost.and_then(Result::err).map(Trouble::Unreadable);
                false
            }
        }
    }

    /// Contents that hold only this slot, opened if its story is at hand.
    pub(super) fn read(&self, slot: Slot, text: &str) -> Result<Contents, FormatError> {
        let mut contents = Contents::default();
        match slot {
            Slot::Adventure(story) => {
                let get = &|key: &str| self.backend.get(key).ok()?;
                *contents.saved(story) = adventure::read(text, Source { story, get })?;
            }
            Slot::Checkpoint(story) => {
                contents.saved(story).checkpoint = Some(checkpoint::read(text)?)
            }
            Slot::Roster => contents.roster = roster::read(text)?,
            Slot::Gauntlet => contents.gauntlet = gauntlet::read(text)?,
            Slot::Settings => contents.settings = settings::read(text)?,
            Slot::Draft(id) => contents
                .drafts
                .extend(draft::read(text)?.map(|it| (id, it))),
        }
        if let Some(world) = slot.story().and_then(|story| self.worlds.get(&story)) {
            contents.open(slot, world)?;
        }
        Ok(contents)
    }

    /// Writes every slot that is unsaved, so one that failed before has another try.
    pub(super) fn save(&mut self) {
        self.notice_losses();
        // Adventures come last. The other slots may take room from their pages, and their text tells
        // of those slots. Each is tried once, and again only if a later write takes its pages.
        let mut waiting = self.slots();
        waiting.reverse();
        sort_by_key(&mut waiting, |slot| !matches!(slot, Slot::Adventure(_)));
        while let Some(slot) = waiting.pop() {
            if !self.slot(slot).unsaved {
                continue;
            }
            self.inspect(slot);
            let mut cut = Vec::new();
            let written = self.write(slot, &mut cut);
            for other in cut
                .into_iter()
                .map(Slot::Adventure)
                .filter(|other| *other != slot)
            {
                self.slot(other).unsaved = true;
                waiting.insert(0, other);
            }
            self.settle_promise(slot, written.is_ok());
            let state = self.slots.entry(slot).or_default();
            match written {
                Ok(seen) => (state.seen, state.unsaved, state.trouble) = (seen, false, None),
                Err(trouble) => state.trouble = Some(trouble),
            }
        }
    }

    /// Makes the last reply tell the truth about a write.
    fn settle_promise(&mut self, slot: Slot, is_written: bool) {
        let (story, promise) = match slot {
            Slot::Adventure(story) => (story, Promise::Adventure),
            Slot::Checkpoint(story) => (story, Promise::Checkpoint),
            _ => return,
        };
        let game = self.contents.saved(story).game.as_mut();
        if let Some(adventure) = game.and_then(Game::adventure_mut) {
            adventure.settle(promise, is_written);
        }
    }

    /// Checks that storage holds what this store last saw there, and could read.
    fn check_is_ours(&self, slot: Slot) -> Result<(), Trouble> {
        let seen = self.slots.get(&slot).and_then(|state| state.seen.as_ref());
        match self.trouble(slot) {
            Some(unreadable @ Trouble::Unreadable(_)) => Err(unreadable.clone()),
            _ if self.backend.get(&slot.key())?.as_ref() != seen => Err(Trouble::Conflict),
            _ => Ok(()),
        }
    }

    /// Returns the text written, or `None` if the slot is empty. The stories that gave up old text
    /// to make room are added to `cut`.
    fn write(&mut self, slot: Slot, cut: &mut Vec<StoryId>) -> Result<Option<String>, Trouble> {
        self.check_is_ours(slot)?;
        let text = match slot {
            Slot::Adventure(story) if self.contents.game(story).is_some() => {
                return self.write_adventure(story, cut);
            }
            Slot::Adventure(_) => None,
            Slot::Checkpoint(story) => self
                .contents
                .saved(story)
                .checkpoint
                .as_ref()
                .map(checkpoint::write),
            Slot::Roster => Some(roster::write(&self.contents.roster)),
            Slot::Gauntlet => Some(gauntlet::write(&self.contents.gauntlet)),
            Slot::Settings => Some(settings::write(self.contents.settings)),
            // No other tab needs telling that a draft which it never saw is deleted.
            Slot::Draft(id) if self.draft(id).is_none() && self.slot(slot).seen.is_none() => None,
            Slot::Draft(id) => Some(draft::write(self.draft(id))),
        };
        let Some(text) = text else {
            self.backend.remove(&slot.key());
            return Ok(None);
        };
        match self.backend.set(&slot.key(), &text) {
            Err(StorageError::Full) => {
                let mut plan = self.plan(None);
                plan.write_instead_of_pages(&slot.key(), &text, &*self.backend)?;
                *cut = plan.apply_to(&mut self.contents);
            }
            written => written?,
        }
        Ok(Some(text))
    }

    fn write_adventure(
        &mut self,
        story: StoryId,
        cut: &mut Vec<StoryId>,
    ) -> Result<Option<String>, Trouble> {
        let saved = self.contents.saved(story);
        if let Some(game) = &saved.game {
            saved.pages.catch_up(story, game.transcript());
        }
        let mut plan = self.plan(Some(story));
        let trusted = self.trusted.get(&story).map_or(&[][..], Vec::as_slice);
        let write = |game| plan.write_adventure(game, trusted, &*self.backend);
        let text = self.contents.game(story).map(write).transpose()?;
        *cut = plan.apply_to(&mut self.contents);
        self.trust_parts(story);
        Ok(text)
    }

    /// A plan for the `first` story, and for every other whose text this store may give up.
    fn plan(&self, first: Option<StoryId>) -> Plan {
        let others = self.contents.stories.keys().copied().filter(|&story| {
            Some(story) != first
                && self.contents.game(story).is_some()
                && self.check_is_ours(Slot::Adventure(story)).is_ok()
        });
        Plan::of(&self.contents, first.into_iter().chain(others))
    }

    fn trust_parts(&mut self, story: StoryId) {
        let parts = Plan::of(&self.contents, [story]).parts().cloned().collect();
        self.trusted.insert(story, parts);
    }
}
