//! The Leptos components: the only code that touches the browser.
//!
//! Each module uses only those listed after it: `app`, `header`, `screens`, the pages (`home`,
//! `arena`, `workshop`, `adventure`), `settings`, `saves`, `widgets`, `route`, `stories` and `browser`.
//!
//! - A screen that must start afresh is a `<For>` of one, keyed by what it shows, and not a closure
//!   that Leptos would diff against the last screen.
//! - A dialog is open while it is on the page, so it sits in a `<Show>` and goes with its screen.
//! - Long work is a `Job`, which ends with its screen.

mod adventure;
mod app;
mod arena;
mod browser;
mod header;
mod home;
mod route;
mod saves;
mod screens;
mod settings;
mod stories;
mod today;
mod widgets;
mod workshop;

use leptos::prelude::*;

/// Takes over the page from the scripts that downloaded the game.
pub fn start() {
    // The Workshop's checker runs this wasm too, in a worker that has no page.
    if web_sys::window().is_none() {
        return;
    }
    std::panic::set_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    // assets/page/start.js put it there, and focused it if a link has been followed since.
    let wait = browser::place("first-wait");
    let has_followed_link = wait.contains(document().active_element().as_deref());
    wait.remove();
    let app = move || view! { <app::App has_followed_link /> };
    leptos::mount::mount_to(browser::place("page"), app).forget();
}
