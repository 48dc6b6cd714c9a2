//! The frame around every page: header, notices, the routed page and the dialog.

use leptos::prelude::*;

use super::arena::{self, ArenaPage};
use super::art::picture;
use super::browser::{after_render, focus, focus_is_lost, set_root_attribute};
use super::dialog::Dialog;
use super::forest::{self, ForestPage};
use super::home::HomePage;
use super::route::{Page, watch_route};
use super::saves::{Saves, Troubles};
use super::settings::{apply_settings, settings_panel};
use super::toast::Toast;
use super::widgets::{alert, button, live, nothing};

#[component]
pub fn App() -> impl IntoView {
    let (saves, dialog, toast) = (Saves::open(), Dialog::new(), Toast::default());
    provide_context(saves);
    provide_context(dialog);
    provide_context(toast);
    apply_settings(saves);

    let route = watch_route();
    let page = Memo::new(move |_| route.with(|route| route.page));
    // Each page gets only its own routes, never the one that is about to replace it.
    let on_query = move |own: Page| {
        Signal::derive(move || route.with(|route| (route.page == own).then(|| route.query.clone())))
    };

    let is_first_page = StoredValue::new(true);
    let routed_page = move || {
        let page = page.get();
        dialog.close();
        announce(page, is_first_page.get_value());
        is_first_page.set_value(false);
        match page {
            Page::Home => HomePage().into_any(),
            Page::Arena => view! { <ArenaPage query=on_query(page) /> }.into_any(),
            Page::Forest => view! { <ForestPage query=on_query(page) /> }.into_any(),
            Page::Unknown => {
                (live(move || no_such_page(&route.read().path)), HomePage()).into_any()
            }
        }
    };

    view! {
        <Header page />
        <main>
            <Troubles />
            {live(routed_page)}
        </main>
        {toast.view()}
        {dialog.view()}
    }
}

fn no_such_page(path: &str) -> AnyView {
    let path: String = path.chars().take(40).collect();
    alert(
        &format!("Lyrica has no page at “{path}”. Its two games are below."),
        Vec::new(),
    )
}

/// Tells the browser and screen readers that the page has changed.
fn announce(page: Page, is_first_page: bool) {
    let (id, title) = match page {
        Page::Home | Page::Unknown => ("home", "Lyrica"),
        Page::Arena => ("arena", "Arena · Lyrica"),
        Page::Forest => ("forest", "Forest · Lyrica"),
    };
    document().set_title(title);
    set_root_attribute("data-page", id);
    if !is_first_page {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // A page that has put the focus somewhere better keeps it there.
        after_render(|| {
            let is_in_header = document()
                .query_selector("header :focus")
                .ok()
                .flatten()
                .is_some();
            if focus_is_lost() || is_in_header {
                focus("h1");
            }
        });
    }
}

#[component]
fn Header(page: Memo<Page>) -> impl IntoView {
    let dialog = Dialog::get();
    let game_link = move |own: Page, address: &'static str, name: &'static str| {
        let current = move || (page.get() == own).then_some("page");
        view! { <a href=address aria-current=current>{name}</a> }
    };
    let how_to_play = move || {
        let guide = match page.get() {
            Page::Arena => arena::how_to_play,
            Page::Forest => forest::how_to_play,
            Page::Home | Page::Unknown => return nothing(),
        };
        button("button quiet icon-only", "help", "How to play", move || {
            dialog.open("How to play", guide)
        })
    };
    view! {
        <header class="site-header">
            <nav aria-label="Games">
                <a class="home-link" href="#/" aria-label="Lyrica home">{picture("wordmark", "wordmark")}</a>
                {game_link(Page::Arena, "#/arena", "Arena")}
                {game_link(Page::Forest, "#/forest", "Forest")}
            </nav>
            {live(how_to_play)}
            {button("button quiet icon-only", "settings", "Settings and saves", move || dialog.open("Settings and saves", settings_panel))}
        </header>
    }
}
