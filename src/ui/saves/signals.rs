//! The store, with a signal for each way in which it can change.

use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

use super::keeping::ask_to_keep_storage;
use super::local_storage::BrowserStorage;
use crate::arena::Warrior;
use crate::forest::{Adventure, Played};
use crate::save::{Contents, Settings, Slot, Store, Trouble};
use crate::ui::browser::{fresh_seed, listen};

/// Where the adventure on the page came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Begun,
    BroughtBack,
    Resumed,
    Imported,
    FromOtherTab,
}

/// Changes when the adventure is swapped for another, rather than played on by one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edition {
    pub number: u32,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    slot_changed: [Trigger; 4],
    /// A slot changed, or the trouble with one did.
    anything_changed: Trigger,
    edition: RwSignal<Edition>,
}

impl Saves {
    pub fn open() -> Self {
        let saves = Saves {
            store: StoredValue::new_local(Store::open(Box::new(BrowserStorage))),
            slot_changed: Default::default(),
            anything_changed: Trigger::new(),
            edition: RwSignal::new(Edition {
                number: 0,
                arrival: Arrival::Resumed,
            }),
        };
        listen(&window(), ev::storage, move |_| saves.catch_up());
        listen(&window(), ev::pageshow, move |_| saves.catch_up());
        listen(&document(), ev::visibilitychange, move |_| saves.catch_up());
        // The second is assets/page/offline.js asking whether an update may reload the page.
        for leaving in ["beforeunload", "lyrica:leaving"] {
            listen(&window(), ev::Custom::new(leaving), move |event: Event| {
                // A last chance to put back a deleted save, or to use room that has come free.
                saves.follow_other_tabs();
                if saves.store.with_value(Store::has_unsaved_play) {
                    event.prevent_default();
                }
            });
        }
        let has_something_to_lose = Memo::new(move |_| saves.has_something_to_lose());
        Effect::new(move || {
            if has_something_to_lose.get() {
                ask_to_keep_storage();
            }
        });
        saves
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn settings(self) -> Settings {
        self.read(Slot::Settings, |contents| contents.settings)
    }

    /// A failure shows as a trouble.
    pub fn set_settings(self, settings: Settings) {
        (self.change(Slot::Settings, |store| store.set_settings(settings))).ok();
    }

    pub fn roster(self) -> Vec<Warrior> {
        self.read(Slot::Roster, |contents| contents.roster.clone())
    }

    pub fn set_roster(self, roster: Vec<Warrior>) -> Result<(), Trouble> {
        self.change(Slot::Roster, |store| store.set_roster(roster))
    }

    pub fn with_adventure<T>(self, read: impl FnOnce(&Adventure) -> T) -> Option<T> {
        self.read(Slot::Adventure, |contents| {
            contents.adventure.as_ref().map(read)
        })
    }

    pub fn has_earlier_adventures(self) -> bool {
        self.read(Slot::Adventure, |contents| !contents.earlier.is_empty())
    }

    pub fn has_something_to_lose(self) -> bool {
        self.with_adventure(Adventure::is_played) == Some(true)
            || self.has_earlier_adventures()
            || self.read(Slot::Roster, |contents| !contents.roster.is_empty())
    }

    pub fn edition(self) -> Edition {
        self.edition.get()
    }

    /// A failure shows as a trouble.
    pub fn begin_adventure(self, seed: u64) {
        self.announce(Arrival::Begun);
        self.change(Slot::Adventure, |store| store.begin(seed)).ok();
    }

    pub fn play(self, line: &str) -> Option<Played> {
        let played = self.store.write_value().play(line, fresh_seed());
        match played {
            Some(Played::BeganAgain) => self.announce(Arrival::Begun),
            Some(Played::BroughtBack) => self.announce(Arrival::BroughtBack),
            _ => {}
        }
        self.notify(Slot::Adventure);
        played
    }

    /// Starts a new edition of the adventure.
    pub fn announce(self, arrival: Arrival) {
        self.edition.update(|edition| {
            let number = edition.number + 1;
            *edition = Edition { number, arrival };
        });
    }

    pub fn trouble(self, slot: Slot) -> Option<Trouble> {
        self.with_store(|store| store.trouble(slot).cloned())
    }

    pub fn first_trouble(self) -> Option<Trouble> {
        Slot::ALL.into_iter().find_map(|slot| self.trouble(slot))
    }

    /// Reads the store, and subscribes to every change of it.
    pub(super) fn with_store<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.anything_changed.track();
        self.store.with_value(read)
    }

    pub(super) fn read<T>(self, slot: Slot, read: impl FnOnce(&Contents) -> T) -> T {
        self.slot_changed[slot as usize].track();
        read(self.store.read_value().contents())
    }

    pub(super) fn change<T>(self, slot: Slot, change: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = change(&mut self.store.write_value());
        self.notify(slot);
        outcome
    }

    pub(super) fn notify(self, slot: Slot) {
        self.slot_changed[slot as usize].notify();
        self.anything_changed.notify();
    }

    /// A hidden tab catches up when it is shown, so that it does not slow the one in use.
    fn catch_up(self) {
        if document().hidden() {
            self.store.write_value().notice_losses();
        } else {
            self.follow_other_tabs();
        }
    }

    fn follow_other_tabs(self) {
        let changed = self.store.write_value().refresh();
        if changed.contains(&Slot::Adventure) {
            self.announce(Arrival::FromOtherTab);
        }
        for slot in changed {
            self.notify(slot);
        }
        self.anything_changed.notify();
    }
}
