//! The store as a signal, kept in step with other tabs.

use std::collections::BTreeMap;
use std::sync::Arc;

use adventure::saves::{SavedGame, StoryId};
use backup::Worlds;
use leptos::ev;
use leptos::prelude::*;
use store::{Format, Key, News, Store};
use story::World;
use web_sys::{Event, StorageEvent};
use workshop::drafts::Draft;

use super::errors::worth_telling;
use super::keeping::ask_to_keep_storage;
use super::local_storage::BrowserStorage;
use crate::ui::browser::listen;
use crate::ui::stories::{self, StoryError};
use crate::ui::widgets::Toast;

pub const BOTH_DRAFTS_KEPT: &str = "Another tab changed this story too. Both are in My stories.";
const TEXT_GAVE_WAY: &str = "This browser’s storage is full, so the oldest text of your adventures \
    has gone to make room. The games themselves are all kept.";
const VERSIONS_GAVE_WAY: &str = "This browser’s storage is full, so the oldest versions of your \
    stories have gone to make room. The stories themselves are all kept.";

#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    changed: Trigger,
    toast: Toast,
    worlds: RwSignal<Worlds>,
    /// Each kind of history that has given way, in words, and whether that is still on show.
    pub(super) evictions: RwSignal<BTreeMap<&'static str, bool>>,
    /// Where each save that had to make way for another tab's went.
    moves: StoredValue<BTreeMap<Key, Key>>,
    /// Whether the last change from outside this tab's play came from a backup.
    pub(super) has_just_imported: StoredValue<bool>,
}

impl Saves {
    /// Reads nothing. Each page opens the saves that it needs.
    pub fn open(toast: Toast) -> Self {
        let saves = Saves {
            store: StoredValue::new_local(Store::new(Box::new(BrowserStorage))),
            changed: Trigger::new(),
            toast,
            worlds: RwSignal::default(),
            evictions: RwSignal::default(),
            moves: StoredValue::default(),
            has_just_imported: StoredValue::default(),
        };
        // A hidden tab catches up when it is shown, so that it does not slow the one in use.
        let catch_up = move || {
            if !document().hidden() {
                saves.refresh();
            }
        };
        listen(&window(), ev::storage, move |event: StorageEvent| {
            if event.key().is_none() {
                saves.store.write_value().note_clearing();
            }
            catch_up();
        });
        listen(&window(), ev::pageshow, move |_| catch_up());
        listen(&document(), ev::visibilitychange, move |_| catch_up());
        // The second is one of the scripts in assets/page asking whether it may reload the page.
        for leaving in ["beforeunload", "lyrica:leaving"] {
            listen(&window(), ev::Custom::new(leaving), move |event: Event| {
                // A last chance to put back a lost save, or to use room that has come free.
                saves.refresh();
                if saves.read(|store| !store.unsaved_work().is_empty()) {
                    event.prevent_default();
                }
            });
        }
        let has_work = |store: &Store| store.saves().any(|(_, save)| save.beyond(None) > 0);
        let has_work = Memo::new(move |before| before == Some(&true) || saves.read(has_work));
        Effect::new(move || {
            if has_work.get() {
                ask_to_keep_storage();
            }
        });
        saves
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads the store, and subscribes to every change of it.
    pub fn read<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.changed.track();
        self.store.with_value(read)
    }

    /// A write that fails is told among the page's notices.
    pub fn change<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = change(&mut self.store.write_value());
        let news = self.store.write_value().take_news();
        news.into_iter().for_each(|news| self.tell(news));
        self.changed.notify();
        outcome
    }

    pub fn moved_to(self, key: &Key) -> Option<Key> {
        self.moves.read_value().get(key).cloned()
    }

    pub fn has_just_imported(self) -> bool {
        self.has_just_imported.get_value()
    }

    pub fn has_notices(self) -> bool {
        self.read(|store| worth_telling(store).next().is_some())
            || self.evictions.read().values().any(|is_shown| *is_shown)
    }

    /// A story that comes with Lyrica, if it has been fetched.
    pub fn world(self, story: StoryId) -> Option<Arc<World>> {
        self.worlds.read().get(&story).cloned()
    }

    /// Fetches such a story, unless that has been done.
    pub async fn open_story(self, story: StoryId) -> Result<Arc<World>, StoryError> {
        if let Some(world) = untrack(|| self.world(story)) {
            return Ok(world);
        }
        let world = stories::load(story).await?;
        self.worlds.write().insert(story, world.clone());
        Ok(world)
    }

    /// Fetches those of the `wanted` stories that can be fetched now, and returns all that are at hand.
    pub(super) async fn fetch_worlds(self, wanted: Vec<StoryId>) -> Worlds {
        for story in wanted {
            self.open_story(story).await.ok();
        }
        self.worlds.get_untracked()
    }

    fn refresh(self) {
        self.has_just_imported.set_value(false);
        self.change(Store::refresh);
    }

    fn tell(self, news: News) {
        match news {
            News::Evicted(key) => {
                let words = match key.kind() {
                    Draft::KIND => VERSIONS_GAVE_WAY,
                    _ => TEXT_GAVE_WAY,
                };
                self.evictions.write().entry(words).or_insert(true);
            }
            News::Moved { from, to } => {
                // If what it made way for cannot be read, a notice says that.
                if self.store.read_value().error(&from).is_none() {
                    self.toast.show(match from.kind() {
                        Draft::KIND => BOTH_DRAFTS_KEPT,
                        SavedGame::KIND => {
                            "Another tab played on too. The other game is under Earlier adventures."
                        }
                        _ => "Another tab saved something different. Both are kept.",
                    });
                }
                self.moves.write_value().insert(from, to);
            }
        }
    }
}
