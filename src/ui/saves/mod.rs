//! Connects the [`Store`] to the page.

mod backup;
mod local_storage;
mod troubles;

use leptos::prelude::*;

use super::browser::{fresh_seed, listen};
use crate::arena::Warrior;
use crate::forest::{Adventure, Played};
use crate::save::{Settings, Slot, Store};

pub use backup::backup_panel;
pub use troubles::Troubles;

/// The store, with a signal for each way in which it can change.
#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    slot_changed: [Trigger; 4],
    /// A slot changed, or the trouble with one did.
    anything_changed: Trigger,
    /// The adventure was swapped for another, rather than played on by one turn.
    pub adventure_replaced: RwSignal<Arrival>,
}

/// Where the adventure on the page came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Begun,
    Resumed,
    Imported,
    FromOtherTab,
}

impl Saves {
    pub fn open() -> Self {
        let saves = Saves {
            store: StoredValue::new_local(Store::open(Box::new(local_storage::BrowserStorage))),
            slot_changed: Default::default(),
            anything_changed: Trigger::new(),
            adventure_replaced: RwSignal::new(Arrival::Resumed),
        };
        // A hidden tab catches up when it is shown, so that it does not slow the one in use.
        let catch_up = move |_| {
            if document().hidden() {
                saves.store.write_value().notice_losses();
            } else {
                saves.follow_other_tabs();
            }
        };
        listen(&window(), "storage", catch_up);
        listen(&window(), "pageshow", catch_up);
        listen(&document(), "visibilitychange", catch_up);
        listen(&window(), "beforeunload", move |event| {
            // A last chance to put back a deleted save, or to use room that has come free.
            saves.follow_other_tabs();
            if saves.store.with_value(Store::has_unsaved_play) {
                event.prevent_default();
            }
        });
        saves
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn settings(self) -> Settings {
        self.slot_changed[Slot::Settings as usize].track();
        self.store.with_value(|store| store.contents().settings)
    }

    pub fn set_settings(self, settings: Settings) {
        self.store.write_value().set_settings(settings);
        self.notify(Slot::Settings);
    }

    pub fn roster(self) -> Vec<Warrior> {
        self.slot_changed[Slot::Roster as usize].track();
        self.store
            .with_value(|store| store.contents().roster.clone())
    }

    pub fn set_roster(self, roster: Vec<Warrior>) {
        self.store.write_value().set_roster(roster);
        self.notify(Slot::Roster);
    }

    /// Reads the adventure without subscribing to it; [`Self::track_adventure`] does that.
    pub fn with_adventure<T>(self, read: impl FnOnce(&Adventure) -> T) -> Option<T> {
        self.store
            .read_value()
            .contents()
            .adventure
            .as_ref()
            .map(read)
    }

    pub fn track_adventure(self) {
        self.slot_changed[Slot::Adventure as usize].track();
    }

    pub fn begin_adventure(self, seed: u64) {
        self.store.write_value().set_adventure(Adventure::new(seed));
        self.replaced(Slot::Adventure, Arrival::Begun);
    }

    pub fn play(self, line: &str) -> Option<Played> {
        let played = self.store.write_value().play(line, fresh_seed());
        match played {
            Some(Played::BeganAgain) => self.replaced(Slot::Adventure, Arrival::Begun),
            _ => self.notify(Slot::Adventure),
        }
        played
    }

    fn follow_other_tabs(self) {
        let changed = self.store.write_value().refresh();
        for slot in changed {
            self.replaced(slot, Arrival::FromOtherTab);
        }
        self.anything_changed.notify();
    }

    fn replaced(self, slot: Slot, arrival: Arrival) {
        if slot == Slot::Adventure {
            self.adventure_replaced.set(arrival);
        }
        self.notify(slot);
    }

    fn notify(self, slot: Slot) {
        self.slot_changed[slot as usize].notify();
        self.anything_changed.notify();
    }
}
