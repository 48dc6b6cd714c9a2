//! The Leptos components: the only code that touches the browser.
//!
//! Each module uses only those listed after it: `app`, `header`, `screens`, the pages (`home`,
//! `arena`, `workshop`, `adventure`), `settings`, `saves`, `widgets`, `route`, `stories` and `browser`.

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

/// Takes over the page from the scripts that downloaded the game.
pub fn start() {
    // The Workshop's checker runs this wasm too, in a worker that has no page.
    if web_sys::window().is_none() {
        return;
    }
    std::panic::set_hook(Box::new(|panic| browser::report_panic(&panic.to_string())));
    // assets/page/start.js put it there.
    browser::place("first-wait").remove();
    leptos::mount::mount_to(browser::place("page"), app::App).forget();
}
