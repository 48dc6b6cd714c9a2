//! The store, with a signal for each way in which it can change.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

use super::keeping::ask_to_keep_storage;
use super::local_storage::BrowserStorage;
use crate::adventure::{Adventure, Played, Progress, Summary};
use crate::arena::Warrior;
use crate::arena::gauntlet::Logbook;
use crate::save::{Backend, Guest, Host, Settings, Slot, Store, StoryId, Trouble};
use crate::story::World;
use crate::ui::browser::{fresh_seed, listen, now};
use crate::ui::stories::{self, StoryError};

/// Where the adventure on the page came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrival {
    Begun,
    BroughtBack,
    #[default]
    Resumed,
    Imported,
    FromOtherTab,
}

/// Changes when the adventure is swapped for another, rather than played on by one turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Edition {
    pub number: u32,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    settings_changed: Trigger,
    roster_changed: Trigger,
    gauntlet_changed: Trigger,
    drafts_changed: Trigger,
    /// Some story's adventure or checkpoint changed.
    adventures_changed: Trigger,
    /// A slot changed, or the trouble with one did.
    anything_changed: Trigger,
    editions: RwSignal<BTreeMap<StoryId, Edition>>,
}

impl Saves {
    /// The player's own.
    pub fn open() -> Self {
        Self::on(Box::new(Host(Box::new(BrowserStorage))))
    }

    /// Those of one shared story, which is [`StoryId::SHARED`] in them.
    pub fn of_guest(fingerprint: &str, world: Arc<World>) -> Self {
        let corner = Guest::arrive(Box::new(BrowserStorage), fingerprint, now());
        let saves = Self::on(Box::new(corner));
        saves.add_story(StoryId::SHARED, world);
        saves
    }

    pub fn on(backend: Box<dyn Backend>) -> Self {
        let saves = Saves {
            store: StoredValue::new_local(Store::open(backend)),
            settings_changed: Trigger::new(),
            roster_changed: Trigger::new(),
            gauntlet_changed: Trigger::new(),
            drafts_changed: Trigger::new(),
            adventures_changed: Trigger::new(),
            anything_changed: Trigger::new(),
            editions: RwSignal::default(),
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
        self.read(Slot::Settings, |store| store.contents().settings)
    }

    /// A failure shows as a trouble.
    pub fn set_settings(self, settings: Settings) {
        (self.change(Slot::Settings, |store| store.set_settings(settings))).ok();
    }

    pub fn roster(self) -> Vec<Warrior> {
        self.read(Slot::Roster, |store| store.contents().roster.clone())
    }

    pub fn set_roster(self, roster: Vec<Warrior>) -> Result<(), Trouble> {
        self.change(Slot::Roster, |store| store.set_roster(roster))
    }

    pub fn with_gauntlet<T>(self, read: impl FnOnce(&Logbook) -> T) -> T {
        self.read(Slot::Gauntlet, |store| read(&store.contents().gauntlet))
    }

    /// A failure shows as a trouble.
    pub fn change_gauntlet(self, change: &dyn Fn(&mut Logbook)) {
        self.change(Slot::Gauntlet, |store| store.change_gauntlet(change));
    }

    /// Reads the store, and subscribes to each change of any draft.
    pub fn read_drafts<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.drafts_changed.track();
        self.store.with_value(read)
    }

    /// A failure shows as a trouble.
    pub fn change_drafts<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = change(&mut self.store.write_value());
        self.drafts_changed.notify();
        self.anything_changed.notify();
        outcome
    }

    /// A guest's saves are in no backup, which could not hold their story.
    pub(super) fn are_a_guests(self) -> bool {
        untrack(|| self.world(StoryId::SHARED)).is_some()
    }

    pub fn add_story(self, story: StoryId, world: Arc<World>) {
        self.change(Slot::Adventure(story), |store| {
            store.add_story(story, world)
        });
    }

    /// The story, if it has been opened.
    pub fn world(self, story: StoryId) -> Option<Arc<World>> {
        self.read(Slot::Adventure(story), |store| store.world(story).cloned())
    }

    /// Fetches a story, unless that has been done, so that its saves can be read and played.
    pub async fn open_story(self, story: StoryId) -> Result<Arc<World>, StoryError> {
        if let Some(world) = untrack(|| self.world(story)) {
            return Ok(world);
        }
        let world = stories::load(story).await?;
        self.add_story(story, world.clone());
        Ok(world)
    }

    pub fn with_adventure<T>(
        self,
        story: StoryId,
        read: impl FnOnce(&Adventure) -> T,
    ) -> Option<T> {
        self.read(Slot::Adventure(story), |store| {
            store.adventure(story).map(read)
        })
    }

    pub fn summary(self, story: StoryId) -> Option<Summary> {
        self.read(Slot::Adventure(story), |store| store.summary(story))
    }

    pub fn has_earlier_adventures(self, story: StoryId) -> bool {
        self.read(Slot::Adventure(story), |store| {
            !store.earlier(story).is_empty()
        })
    }

    pub fn has_something_to_lose(self) -> bool {
        let has_played = |story| {
            self.summary(story)
                .is_some_and(|it| it.progress != Progress::Unplayed)
                || self.has_earlier_adventures(story)
        };
        stories::shipped().any(has_played)
            || self.read(Slot::Roster, |store| !store.contents().roster.is_empty())
            || self.with_gauntlet(Logbook::is_played)
            || self.read_drafts(|store| !store.contents().drafts.is_empty())
    }

    pub fn edition(self, story: StoryId) -> Edition {
        self.editions
            .read()
            .get(&story)
            .copied()
            .unwrap_or_default()
    }

    /// A failure shows as a trouble.
    pub fn begin_adventure(self, story: StoryId, seed: u64) {
        self.announce(story, Arrival::Begun);
        self.change(Slot::Adventure(story), |store| store.begin(story, seed));
    }

    pub fn play(self, story: StoryId, line: &str) -> Option<Played> {
        let played = self.store.write_value().play(story, line, fresh_seed());
        match played {
            Some(Played::BeganAgain) => self.announce(story, Arrival::Begun),
            Some(Played::BroughtBack) => self.announce(story, Arrival::BroughtBack),
            _ => {}
        }
        self.notify(Slot::Adventure(story));
        played
    }

    /// Starts a new edition of a story's adventure.
    pub fn announce(self, story: StoryId, arrival: Arrival) {
        let mut editions = self.editions.write();
        let edition = editions.entry(story).or_default();
        (edition.number, edition.arrival) = (edition.number + 1, arrival);
    }

    pub fn slots(self) -> Vec<Slot> {
        self.with_store(Store::slots)
    }

    pub fn trouble(self, slot: Slot) -> Option<Trouble> {
        self.with_store(|store| store.trouble(slot).cloned())
    }

    pub fn first_trouble(self) -> Option<Trouble> {
        self.slots().into_iter().find_map(|slot| self.trouble(slot))
    }

    /// Reads the store, and subscribes to every change of it.
    pub(super) fn with_store<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.anything_changed.track();
        self.store.with_value(read)
    }

    pub(super) fn read<T>(self, slot: Slot, read: impl FnOnce(&Store) -> T) -> T {
        self.trigger(slot).track();
        self.store.with_value(read)
    }

    pub(super) fn change<T>(self, slot: Slot, change: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = change(&mut self.store.write_value());
        self.notify(slot);
        outcome
    }

    pub(super) fn change_all<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = change(&mut self.store.write_value());
        for slot in untrack(|| self.slots()) {
            self.notify(slot);
        }
        outcome
    }

    fn notify(self, slot: Slot) {
        self.trigger(slot).notify();
        self.anything_changed.notify();
    }

    fn trigger(self, slot: Slot) -> Trigger {
        match slot {
            Slot::Settings => self.settings_changed,
            Slot::Roster => self.roster_changed,
            Slot::Gauntlet => self.gauntlet_changed,
            Slot::Draft(_) => self.drafts_changed,
            Slot::Adventure(_) | Slot::Checkpoint(_) => self.adventures_changed,
        }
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
        for slot in changed {
            if let Slot::Adventure(story) = slot {
                self.announce(story, Arrival::FromOtherTab);
            }
            self.notify(slot);
        }
        self.anything_changed.notify();
    }
}
