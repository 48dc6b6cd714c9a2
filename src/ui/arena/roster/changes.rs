//! The roster as the Arena's screens share it, and the changes that a player can make to it.

use arena::roster::{self, RosterError};
use arena::{Name, ROSTER_SIZE, Warrior};
use leptos::prelude::*;
use store::Kind;

use crate::ui::saves::{Saves, news_of};
use crate::ui::widgets::Toast;

/// A kept warrior, under a title that no other has.
#[derive(Clone, PartialEq)]
pub struct Kept {
    pub title: String,
    pub warrior: Warrior,
}

#[derive(Clone, Copy)]
pub struct Roster {
    pub kept: Memo<Vec<Kept>>,
    /// Everyone who can be brought back, latest first.
    pub former: Memo<Vec<Warrior>>,
    /// The deletions of this visit, latest last: where each warrior stood, and who it was.
    pub deleted: RwSignal<Vec<(usize, Warrior)>>,
    saves: Saves,
    toast: Toast,
}

impl Roster {
    pub fn new() -> Self {
        let saves = Saves::get();
        saves.change(|store| store.open(Kind::of::<arena::Roster>(), &arena::Roster::key()));
        let stored: Memo<arena::Roster> = Memo::new(move |_| {
            let roster = saves.read(|store| store.get(&arena::Roster::key()).cloned());
            roster.unwrap_or_default()
        });
        let kept = Memo::new(move |_| {
            let warriors = &stored.read().warriors;
            let titled = |(at, warrior): (usize, &Warrior)| Kept {
                title: roster::title(warriors, at),
                warrior: warrior.clone(),
            };
            warriors.iter().enumerate().map(titled).collect()
        });
        Self {
            kept,
            former: Memo::new(move |_| stored.read().deleted.iter().rev().cloned().collect()),
            deleted: RwSignal::default(),
            saves,
            toast: Toast::get(),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether `warrior` will still be in the roster next time.
    pub fn has_saved(self, warrior: &Warrior) -> bool {
        let is_written = self
            .saves
            .read(|store| store.error(&arena::Roster::key()).is_none());
        is_written && self.kept.read().iter().any(|kept| kept.warrior == *warrior)
    }

    pub fn keep(self, warrior: &Warrior) {
        let is_saved = self.has_saved(warrior);
        let kept = self.change("Kept in your roster.", |roster| {
            match roster.insert(ROSTER_SIZE, warrior) {
                // An earlier press got no further than memory, so this one tries to save again.
                Err(RosterError::AlreadyKept) if !is_saved => Ok(()),
                outcome => outcome,
            }
        });
        self.tell_refusal(kept);
    }

    pub fn rename(self, warrior: &Warrior, name: Name) -> Result<Warrior, RosterError> {
        self.change("", |roster| roster.rename(warrior, name))
    }

    pub fn delete(self, warrior: &Warrior) {
        let removed = self.change("", |roster| roster.delete(warrior));
        if let Some(at) = self.tell_refusal(removed) {
            self.deleted.write().push((at, warrior.clone()));
        }
    }

    /// Brings back the warrior deleted last, and says who that was.
    pub fn undo_delete(self) -> Option<Warrior> {
        let (at, warrior) = self.deleted.get().pop()?;
        self.bring_back(at, &warrior).then_some(warrior)
    }

    /// Says whether there was room.
    pub fn bring_back(self, position: usize, warrior: &Warrior) -> bool {
        let news = format!("{} is back.", warrior.name);
        let restored = self.change(&news, |roster| match roster.insert(position, warrior) {
            Err(RosterError::AlreadyKept) => Ok(()),
            outcome => outcome,
        });
        let is_back = self.tell_refusal(restored).is_some();
        (self.deleted.write()).retain(|(_, deleted)| !is_back || deleted != warrior);
        is_back
    }

    pub fn delete_for_good(self, warrior: &Warrior) {
        let forgotten = self.change("", |roster| {
            roster.forget(warrior);
            Ok(())
        });
        self.tell_refusal(forgotten);
        (self.deleted.write()).retain(|(_, deleted)| deleted != warrior);
    }

    /// Applies `change` to the roster as it is now, and says `done` once that is saved.
    fn change<T>(
        self,
        done: &str,
        change: impl FnOnce(&mut arena::Roster) -> Result<T, RosterError>,
    ) -> Result<T, RosterError> {
        let key = arena::Roster::key();
        let (outcome, saved) =
            (self.saves).change(|store| (store.update(&key, change), store.outcome(&key)));
        outcome.inspect(|_| self.toast.show(news_of(saved, done)))
    }

    fn tell_refusal<T>(self, outcome: Result<T, RosterError>) -> Option<T> {
        (outcome.map_err(|refusal| self.toast.show(refusal.to_string()))).ok()
    }
}
