//! The home page. Its cards are in index.html, so that they work before any wasm has arrived.

mod bookmarks;
mod shared;

use leptos::html;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::NodeRefContainer;
use settings::Settings;
use wasm_bindgen::JsCast;

use super::browser::{draw_in, place};
use super::route::{Page, Route};
use super::saves::Saves;
use super::widgets::{Heading, Lazy, in_part};
use bookmarks::Bookmarks;

/// Keeps index.html's home page in the document only while that is the page.
#[component]
pub fn Home() -> impl IntoView {
    let (route, heading) = (Route::get(), Heading::get());
    let is_up = Memo::new(move |_| matches!(route.page(), Page::Home | Page::Unknown));
    // A game file has none.
    let cards = document().get_element_by_id("home");
    StoredValue::new_local(RenderEffect::new(move |_| {
        let cards = cards.as_ref()?;
        if !is_up.get() {
            cards.remove();
            return None;
        }
        // Moving it would take the focus from a card that already has it.
        if !cards.is_connected() {
            place("main").append_child(cards).ok();
        }
        NodeRefContainer::<html::H1>::load(heading.0, place("home-heading").unchecked_ref());
        heading.begin_screen();
        untrack(|| draw_in("home-saves", || WhatIsSaved().into_any()));
        Some(())
    }));
}

/// A first visit has nothing saved, and so need not download what reads it.
#[component]
fn WhatIsSaved() -> impl IntoView {
    let saves = Saves::get();
    let has_saves =
        move || saves.read(|store| store.keys().iter().any(|it| *it != Settings::key()));
    let download = in_part!(lists, fn() -> AnyView, || Bookmarks().into_any());
    view! {
        <Show when=has_saves>
            <Lazy download let:bookmarks>{bookmarks()}</Lazy>
        </Show>
    }
}
