//! The bar at the top: the way to each game, its guide, and the settings.

use adventure::saves::StoryId;
use leptos::either::Either;
use leptos::prelude::*;

use super::browser::is_game_file;
use super::route::{Page, Route};
use super::screens::screen_of;
use super::settings::SettingsDialog;
use super::widgets::{Button, Dialog, Lazy, Look, Picture};

#[component]
pub fn Header() -> impl IntoView {
    let route = Route::get();
    let (shows_guide, shows_settings) = (RwSignal::new(false), RwSignal::new(false));
    // Back works under a dialog too.
    Effect::new(move || {
        route.0.track();
        shows_guide.set(false);
        shows_settings.set(false);
    });
    let guide = move || {
        let download = screen_of(untrack(|| route.page()))?;
        Some(view! { <Lazy download let:screen>{(screen.guide)()}</Lazy> })
    };
    view! {
        <header class="site-header">
            {match is_game_file() {
                true => Either::Left(view! { <Picture class="wordmark" symbol="wordmark" /> }),
                false => Either::Right(Games()),
            }}
            <Show when=move || !matches!(route.page(), Page::Home | Page::Unknown | Page::Workshop)>
                <Button
                    label="How to play"
                    icon="help"
                    look=Look::Quiet
                    icon_only=true
                    on:click=move |_| shows_guide.set(true)
                />
            </Show>
            <Button
                label="Settings and saves"
                icon="settings"
                look=Look::Quiet
                icon_only=true
                on:click=move |_| shows_settings.set(true)
            />
        </header>
        <Show when=move || shows_guide.get()>
            <Dialog title="How to play" on_dismiss=move || shows_guide.set(false)>{guide()}</Dialog>
        </Show>
        <Show when=move || shows_settings.get()>
            <SettingsDialog on_close=move || shows_settings.set(false) />
        </Show>
    }
}

#[component]
fn Games() -> impl IntoView {
    view! {
        <nav aria-label="Games">
            <a class="home-link" href="#/" aria-label="Lyrica home">
                <Picture class="wordmark" symbol="wordmark" />
            </a>
            <GameLink page=Page::Arena address="#/arena" name="Arena" />
            <GameLink page=Page::Story(StoryId::FOREST) address="#/forest" name="Forest" />
        </nav>
    }
}

#[component]
fn GameLink(page: Page, address: &'static str, name: &'static str) -> impl IntoView {
    let route = Route::get();
    let current = move || (route.page() == page).then_some("page");
    view! { <a href=address aria-current=current>{name}</a> }
}
