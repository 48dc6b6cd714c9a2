//! The roster as the Arena's screens share it, and the changes that a player can make to it.

use leptos::prelude::*;

use crate::arena::roster::{self, RosterError};
use crate::arena::{Name, ROSTER_SIZE, Warrior};
use crate::save::Slot;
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
    /// The deletions that can be undone, latest last: where each warrior stood, and who it was.
    pub deleted: RwSignal<Vec<(usize, Warrior)>>,
    saves: Saves,
    toast: Toast,
}

impl Roster {
    pub fn new() -> Self {
        let saves = Saves::get();
        let kept = Memo::new(move |_| {
            let warriors = saves.roster();
            let titled = |(at, warrior): (usize, &Warrior)| Kept {
                title: roster::title(&warriors, at),
                warrior: warrior.clone(),
            };
            warriors.iter().enumerate().map(titled).collect()
        });
        Self {
            kept,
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
        self.saves.trouble(Slot::Roster).is_none() && self.saves.roster().contains(warrior)
    }

    pub fn keep(self, warrior: &Warrior) {
        let is_saved = self.has_saved(warrior);
        let kept = self.change("Kept in your roster.", |warriors| {
            match roster::insert(warriors, ROSTER_SIZE, warrior) {
                // An earlier press got no further than memory, so this one tries to save again.
                Err(RosterError::AlreadyKept) if !is_saved => Ok(()),
                outcome => outcome,
            }
        });
        self.tell_refusal(kept);
    }

    pub fn rename(self, warrior: &Warrior, name: Name) -> Result<Warrior, RosterError> {
        self.change("", |warriors| roster::rename(warriors, warrior, name))
    }

    pub fn delete(self, warrior: &Warrior) {
        let removed = self.change("", |warriors| roster::remove(warriors, warrior));
        if let Some(at) = self.tell_refusal(removed) {
            self.deleted.write().push((at, warrior.clone()));
        }
    }

    /// Brings back the warrior deleted last, and says who that was.
    pub fn undo_delete(self) -> Option<Warrior> {
        let (at, warrior) = self.deleted.get().pop()?;
        let restored =
            self.change(
                &format!("{} is back.", warrior.name),
                |warriors| match roster::insert(warriors, at, &warrior) {
                    Err(RosterError::AlreadyKept) => Ok(()),
                    outcome => outcome,
                },
            );
        self.tell_refusal(restored)?;
        self.deleted.write().pop();
        Some(warrior)
    }

    /// Applies `change` to the roster as it is now, and says `done` once that is saved.
    fn change<T>(
        self,
        done: &str,
        change: impl FnOnce(&mut Vec<Warrior>) -> Result<T, RosterError>,
    ) -> Result<T, RosterError> {
        let mut warriors = self.saves.roster();
        let outcome = change(&mut warriors)?;
        self.toast
            .show(news_of(self.saves.set_roster(warriors), done));
        Ok(outcome)
    }

    fn tell_refusal<T>(self, outcome: Result<T, RosterError>) -> Option<T> {
        (outcome.map_err(|refusal| self.toast.show(refusal.to_string()))).ok()
    }
}
