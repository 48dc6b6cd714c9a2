//! The frame around every page, and what all the pages share.

use leptos::prelude::*;

use super::adventure::{AdventurePage, SharedPage};
use super::arena::{ArenaPage, GauntletPage, LabPage};
use super::browser::{Taps, follow_visible_area, set_root_attribute};
use super::header::Header;
use super::home::HomePage;
use super::route::{Page, Route};
use super::saves::{SaveErrors, Saves};
use super::settings::apply_settings;
use super::stories::name_of;
use super::widgets::{Heading, Notice, Toast, Toaster};
use super::workshop::WorkshopPage;

#[component]
pub fn App() -> impl IntoView {
    let toast = Toast::default();
    let (route, saves) = (Route::watch(), Saves::open(toast));
    provide_context(route);
    provide_context(saves);
    provide_context(Taps::watch());
    provide_context(Heading::default());
    provide_context(toast);
    apply_settings(saves);
    follow_visible_area();
    // Not an `Effect`, so that a page has its styles before it measures anything.
    StoredValue::new_local(RenderEffect::new(move |_| name_page(route.page())));

    let no_such_page = move || {
        let path: String = route.0.read().address.typed_path.chars().take(40).collect();
        format!("Lyrica has no page at “{path}”. Its two games are below.")
    };
    view! {
        <Header />
        <main class:has-save-errors=move || saves.has_notices()>
            <div class="notices">
                <SaveErrors />
                // Below the save errors, so that nothing covers one. assets/page/notice.js adds to it.
                <div id="passing-notices"><Toaster /></div>
            </div>
            <Show when=move || route.page() == Page::Unknown>
                <Notice message=no_such_page />
            </Show>
            <Show when=move || matches!(route.page(), Page::Home | Page::Unknown)>
                <HomePage />
            </Show>
            <Show when=move || route.page() == Page::Arena>
                <ArenaPage />
            </Show>
            <Show when=move || route.page() == Page::Gauntlet>
                <GauntletPage />
            </Show>
            <Show when=move || route.page() == Page::Lab>
                <LabPage />
            </Show>
            <Show when=move || route.page() == Page::Workshop>
                <WorkshopPage />
            </Show>
            <For each=move || route.story() key=|story| *story let:story>
                <AdventurePage story />
            </For>
            <For each=move || route.shared_visit() key=|number| *number children=|_| SharedPage() />
        </main>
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
