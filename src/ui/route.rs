//! Addresses. They all live in the hash, so the page works under any path and from a file.
//!
//! `leptos_router` has no such mode.

use adventure::saves::StoryId;
use base::address::Address;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use workshop::sharing;

use super::browser::{listen, own_story};
use super::stories;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    Arena,
    Gauntlet,
    Lab,
    Story(StoryId),
    /// A story in a link. Each visit may bring another, so it has the number of its visit.
    Shared(u32),
    Workshop,
    Unknown,
}

/// One arrival at an address: by a link, the address bar, Back or Forward.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visit {
    /// 0 when the page loads. It tells two visits to one address apart.
    pub number: u32,
    pub page: Page,
    pub address: Address,
    /// The page that was up before, if any.
    pub came_from: Option<Page>,
}

impl Visit {
    fn new(number: u32, came_from: Option<Page>) -> Self {
        let mut address = Address::read(&location().hash().unwrap_or_default());
        // A game file cannot rely on its address: in a `srcdoc` frame it may not change that.
        if let Some(own) = own_story().filter(|_| address.path != sharing::PATH) {
            address = Address::read(&own);
        }
        let page = match address.path.as_str() {
            "" => Page::Home,
            "arena" => Page::Arena,
            "arena/gauntlet" => Page::Gauntlet,
            "arena/lab" => Page::Lab,
            "workshop" => Page::Workshop,
            sharing::PATH => Page::Shared(number),
            path => (stories::shipped().find(|story| path_of(*story) == path))
                .map_or(Page::Unknown, Page::Story),
        };
        Self {
            number,
            page,
            address,
            came_from,
        }
    }

    pub fn path_and_query(&self) -> String {
        format!("{}?{}", self.address.path, self.address.query)
    }
}

pub fn path_of(story: StoryId) -> String {
    match story {
        StoryId::FOREST => "forest".to_owned(),
        _ => format!("story/{}", story.as_str()),
    }
}

/// The latest visit.
#[derive(Clone, Copy)]
pub struct Route(pub ReadSignal<Visit>);

impl Route {
    pub fn watch(has_followed_link: bool) -> Self {
        let (visit, set_visit) = signal(Visit::new(has_followed_link.into(), None));
        listen(&window(), ev::hashchange, move |_| {
            set_visit.update(|visit| *visit = Visit::new(visit.number + 1, Some(visit.page)));
        });
        Self(visit)
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn page(self) -> Page {
        self.0.read().page
    }

    pub fn story(self) -> Option<StoryId> {
        match self.page() {
            Page::Story(story) => Some(story),
            _ => None,
        }
    }

    /// The latest visit, if it is to `page`. A page must not read the address that replaces it.
    pub fn visit_to(self, page: Page) -> Option<Visit> {
        Some(self.0.get()).filter(|visit| visit.page == page)
    }
}

/// Goes to `hash`, as a link would.
pub fn navigate(hash: &str) {
    location().set_hash(hash).ok();
}

/// Makes the address describe what is already shown. This is no visit, and no step in the history.
pub fn replace_address(hash: &str) {
    if location().hash().is_ok_and(|current| current != hash)
        && let Ok(history) = window().history()
    {
        (history.replace_state_with_url(&JsValue::NULL, "", Some(hash))).ok();
    }
}

/// Makes the present address a step in the history, which Back returns to after it is replaced.
pub fn remember_address() {
    if let Ok(history) = window().history() {
        history.push_state(&JsValue::NULL, "").ok();
    }
}

pub fn go_back() {
    if let Ok(history) = window().history() {
        history.back().ok();
    }
}

/// Leaves a note on this step of the history. Back and a reload find it, and no link carries it.
pub fn leave_note(note: &str) {
    if let Ok(history) = window().history() {
        history.replace_state(&note.into(), "").ok();
    }
}

pub fn note_left_here() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}
