//! Addresses. They all live in the hash, so the page works under any path and from a file.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::browser::listen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    Arena,
    Forest,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    pub path: String,
    /// The text after `?`, which each game reads for itself.
    pub query: String,
}

impl Route {
    fn current() -> Self {
        let hash = location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let page = match path.trim_matches(['#', '/']).to_ascii_lowercase().as_str() {
            "" => Page::Home,
            "arena" => Page::Arena,
            "forest" => Page::Forest,
            _ => Page::Unknown,
        };
        Route {
            page,
            path: path.to_owned(),
            query: query.to_owned(),
        }
    }
}

/// The route as the player last chose it: by a link, the address bar, Back or Forward.
pub fn watch_route() -> ReadSignal<Route> {
    let (route, set_route) = signal(Route::current());
    listen(&window(), "hashchange", move |_| {
        set_route.set(Route::current())
    });
    route
}

/// Goes to `hash`, as a link would.
pub fn navigate(hash: &str) {
    location().set_hash(hash).ok();
}

/// Makes the address describe what is already shown. This is no step in the history, and the
/// route does not change.
pub fn replace_address(hash: &str) {
    if location().hash().is_ok_and(|current| current != hash)
        && let Ok(history) = window().history()
    {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(hash))
            .ok();
    }
}
