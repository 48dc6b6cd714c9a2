//! The frame around every page, and what all the pages share.

use leptos::prelude::*;

use super::browser::{Taps, draw_in, follow_visible_area, place, set_root_attribute};
use super::header::Header;
use super::home::Home;
use super::route::{Page, Route};
use super::saves::{SaveErrors, Saves};
use super::screens::screen_of;
use super::settings::apply_settings;
use super::stories::name_of;
use super::widgets::{Heading, Lazy, Notice, Toast, Toaster};

#[component]
pub fn App(has_followed_link: bool) -> impl IntoView {
    let toast = Toast::default();
    let (route, saves) = (Route::watch(has_followed_link), Saves::open(toast));
    provide_context(route);
    provide_context(saves);
    provide_context(Taps::watch());
    provide_context(Heading::default());
    provide_context(toast);
    apply_settings(saves);
    follow_visible_area();
    // Not an `Effect`, so that a page has its styles before it measures anything.
    StoredValue::new_local(RenderEffect::new(move |_| name_page(route.page())));

    draw_in("header", || Header().into_any());
    draw_in("save-errors", || SaveErrors().into_any());
    draw_in("passing-notices", || Toaster().into_any());
    let main = place("main").class_list();
    Effect::new(move || {
        (main.toggle_with_force("has-save-errors", saves.has_notices())).ok();
    });

    let no_such_page = move || {
        let path: String = route.0.read().address.typed_path.chars().take(40).collect();
        format!("Lyrica has no page at “{path}”. Its games are below.")
    };
    let screen = move |page: Page| {
        let (download, address) = (screen_of(page)?, route.0.read_untracked().path_and_query());
        Some(view! { <Lazy download page=address let:screen>{(screen.page)()}</Lazy> })
    };
    view! {
        <Show when=move || route.page() == Page::Unknown>
            <Notice message=no_such_page />
        </Show>
        <Home />
        <For each=move || [route.page()] key=|page| *page children=screen />
    }
}

/// Tells the browser and the styles which page is up.
fn name_page(page: Page) {
    let (id, title) = match page {
        Page::Home | Page::Unknown => ("home", "Lyrica".to_owned()),
        Page::Arena => ("arena", "Arena · Lyrica".to_owned()),
        Page::Gauntlet => ("gauntlet", "Gauntlet · Lyrica".to_owned()),
        Page::Lab => ("lab", "Lab · Lyrica".to_owned()),
        Page::Workshop => ("workshop", "Workshop · Lyrica".to_owned()),
        Page::Shared(_) => ("adventure", "Shared story · Lyrica".to_owned()),
        Page::Story(story) => ("adventure", format!("{} · Lyrica", name_of(story))),
    };
    document().set_title(&title);
    set_root_attribute("data-page", id);
}
