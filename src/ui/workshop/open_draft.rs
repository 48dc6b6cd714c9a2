//! The draft that is in the editor, kept in step with the store.

use leptos::prelude::*;
use store::{Key, SaveError, Store};
use story::{Keyword, skim};
use workshop::drafts::{self, Downloaded, Draft};
use workshop::sharing::file_name;

use crate::ui::browser::{download, now};
use crate::ui::saves::{BOTH_DRAFTS_KEPT, Saves};
use crate::ui::widgets::Toast;

/// Where the text in the editor is kept.
#[derive(Clone, PartialEq)]
enum Home {
    /// There is no text yet.
    Nothing,
    /// Only in the editor until it is changed, so that a look at a starter leaves no draft.
    Untouched,
    Stored(Key),
}

#[derive(Clone, Copy)]
pub struct OpenDraft {
    pub text: Signal<String>,
    /// Goes up whenever the text is replaced from outside the editor.
    pub opened: Signal<u32>,
    set_text: WriteSignal<String>,
    set_opened: WriteSignal<u32>,
    home: RwSignal<Home>,
    pub saves: Saves,
    toast: Toast,
}

impl OpenDraft {
    /// The draft that was used last, if there is one.
    pub fn latest() -> Self {
        let ((text, set_text), (opened, set_opened)) = (signal(String::new()), signal(0));
        let draft = OpenDraft {
            text: text.into(),
            opened: opened.into(),
            set_text,
            set_opened,
            home: RwSignal::new(Home::Nothing),
            saves: Saves::get(),
            toast: Toast::get(),
        };
        draft.saves.change(drafts::open);
        draft.show_latest();
        Effect::new(move || draft.follow_store());
        draft
    }

    /// False on a first visit, and once the last draft is deleted, until [`Self::start`].
    pub fn exists(self) -> bool {
        self.home.get() != Home::Nothing
    }

    /// Saves what has been typed.
    pub fn write(self, text: String) {
        let shown = self.text.get_untracked();
        if text == shown {
            return;
        }
        self.set_text.set(text.clone());
        let before = untrack(|| self.key());
        let key = self.saves.change(|store| match &before {
            Some(key) => drafts::write(store, key, &shown, text, now()),
            None => drafts::add(store, text, now()),
        });
        if before.as_ref() != Some(&key) {
            if untrack(|| self.read(|_| ())).is_some() {
                self.toast.show(BOTH_DRAFTS_KEPT);
            }
            self.home.set(Home::Stored(key));
        }
    }

    /// Opens `text` as a new draft, or says why not. It is kept from its first change.
    pub fn start(self, text: String) {
        if self.may_add_another() {
            self.show(Home::Untouched, text);
        }
    }

    /// Says why, if the limit has been reached.
    pub fn may_add_another(self) -> bool {
        let checked = untrack(|| self.saves.read(drafts::check_limit));
        checked
            .map_err(|full| self.toast.show(full.to_string()))
            .is_ok()
    }

    pub fn key(self) -> Option<Key> {
        match self.home.get() {
            Home::Stored(key) => Some(key),
            Home::Nothing | Home::Untouched => None,
        }
    }

    pub fn name(self) -> String {
        (self.read(Draft::name)).unwrap_or_else(|| Draft::name_for(&self.text.read()))
    }

    /// `None` if it is not a stored draft yet.
    pub fn downloaded(self) -> Option<Downloaded> {
        self.read(|draft| draft.downloaded)
    }

    /// Why closing the page would lose some of it, if it would.
    pub fn unsaved_because(self) -> Option<SaveError> {
        let key = self.key()?;
        let error = |store: &Store| store.error(&key).cloned();
        (self.saves).read(|store| error(store).filter(|_| store.unsaved_work().contains(&&key)))
    }

    /// Also brings it back, if it was deleted.
    pub fn open(self, key: &Key) {
        (self.saves).change(|store| drafts::make_latest(store, key, now()));
        self.show_latest();
    }

    /// Makes sure that the text as it is now will be among the earlier versions.
    pub fn keep_version(self) {
        self.label(&|draft| draft.versions.keep(&draft.text, now()));
    }

    pub fn download(self) {
        let text = self.text.get();
        let stem = (self.read(Draft::file_stem))
            .unwrap_or_else(|| Draft::new(text.clone(), 0).file_stem());
        download(&file_name(&stem, "txt"), text.as_bytes());
        if skim(&text).any(|it| it == (Keyword::Author, String::new())) {
            (self.toast)
                .show("Handing it in? Put your name after “author:”, and download it again.");
        }
        // Another tab may have written a later version.
        self.label(&|draft| {
            if draft.text == text {
                draft.downloaded = Downloaded::ThisVersion;
            }
        });
    }

    pub fn show_latest(self) {
        let latest = |store: &Store| {
            let (key, draft) = *drafts::list(store).first()?;
            Some((Home::Stored(key.clone()), draft.text.clone()))
        };
        let latest = untrack(|| self.saves.read(latest));
        let (home, text) = latest.unwrap_or((Home::Nothing, String::new()));
        self.show(home, text);
    }

    /// `None` if it is not a stored draft.
    pub fn read<T>(self, read: impl FnOnce(&Draft) -> T) -> Option<T> {
        let key = self.key()?;
        let is_kept = |draft: &&Draft| !draft.is_deleted;
        (self.saves).read(|store| store.get(&key).filter(is_kept).map(read))
    }

    fn label(self, change: &dyn Fn(&mut Draft)) {
        if let Some(key) = self.key() {
            (self.saves).change(|store| drafts::label(store, &key, change));
        }
    }

    fn show(self, home: Home, text: String) {
        self.home.set(home);
        self.set_text.set(text);
        self.set_opened.update(|count| *count += 1);
    }

    /// Takes up another tab's changes. If it has deleted the draft, the text stays on the screen.
    fn follow_store(self) {
        let Some(key) = self.key() else { return };
        let is_shown = |draft: &Draft| draft.text == *self.text.read_untracked();
        if self.read(is_shown) == Some(true) {
            return;
        }
        let holds_ours = |key: &Key| {
            self.saves
                .read(|store| store.get(key).is_some_and(is_shown))
        };
        let moved_to = self.saves.moved_to(&key).filter(holds_ours);
        match (moved_to, self.read(|draft| draft.text.clone())) {
            (Some(copy), _) => self.home.set(Home::Stored(copy)),
            (None, Some(text)) => self.show(Home::Stored(key), text),
            // Typing in it brings it back from among the deleted ones.
            (None, None) if holds_ours(&key) => {}
            (None, None) => self.home.set(Home::Untouched),
        }
    }
}
