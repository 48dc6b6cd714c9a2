//! The elements that index.html holds before the game runs.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn place(id: &str) -> HtmlElement {
    let element = document().get_element_by_id(id);
    (element.unwrap_or_else(|| panic!("index.html has #{id}"))).unchecked_into()
}

/// Draws a view at the end of the element `id`, until the component that asked is removed.
pub fn draw_in(id: &str, view: fn() -> AnyView) {
    StoredValue::new_local(leptos::mount::mount_to(place(id), view));
}

/// In a game file, the address of the story that it plays.
pub fn own_story() -> Option<String> {
    let meta = document().query_selector("meta[name=lyrica-story]").ok()?;
    meta?.get_attribute("content")
}

/// A game file holds its story and the player, so it has no other page to link to.
pub fn is_game_file() -> bool {
    own_story().is_some()
}
