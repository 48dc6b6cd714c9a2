//! The Leptos components: the only code that touches the browser.
//!
//! Each module uses only those listed after it: `app`, `header`, the pages (`home`, `arena`,
//! `workshop`, `adventure`), `settings`, `saves`, `widgets`, `route`, `stories` and `browser`.

mod adventure;
mod app;
mod arena;
mod browser;
mod header;
mod home;
mod route;
mod saves;
mod settings;
mod stories;
mod today;
mod widgets;
mod workshop;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Replaces the loading screen with the games.
pub fn start() {
    // The Workshop's checker runs this wasm too, in a worker that has no page.
    if web_sys::window().is_none() {
        return;
    }
    std::panic::set_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has #app");
    leptos::mount::mount_to(root.unchecked_into(), app::App).forget();
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}
