//! The map with the score and the sharing tools: beside the story, or in a dialog on a phone.

use adventure::saves::{Shelf, StoryId};
use leptos::prelude::*;
use story::Verb;

use super::game::{Game, Overlay};
use super::links::address_of;
use super::map::Map;
use super::score::Standing;
use crate::ui::browser::{download, is_embedded};
use crate::ui::route::navigate;
use crate::ui::saves::Saves;
use crate::ui::today::todays_seed;
use crate::ui::widgets::{Button, Look, Toast, copy_link};

#[component]
pub fn MapAndTools() -> impl IntoView {
    view! {
        <div class="map-and-tools">
            <Map />
            <Standing />
            {(!Game::get().is_on_trial()).then(Tools)}
        </div>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let (game, saves, toast) = (Game::get(), Saves::get(), Toast::get());
    let share = move |_| {
        game.overlay.set(None);
        copy_link(&address_of(game, game.state.read().seed), toast);
    };
    let open_todays = move |_| {
        game.overlay.set(None);
        navigate(&address_of(game, todays_seed()));
    };
    view! {
        <div class="tools">
            {(!is_embedded()).then(|| view! { <Button label="Copy link" icon="link" look=Look::Quiet on:click=share /> })}
            <TranscriptButton look=Look::Quiet />
            <Show when=move || game.id == StoryId::FOREST fallback=StartAgain>
                <Button label="Today's forest" icon="star" look=Look::Quiet on:click=open_todays />
                <Button label="New forest" icon="dice" look=Look::Quiet on:click=move |_| game.tap(Verb::Replay.alone()) />
            </Show>
            <Show when=move || saves.read(|store| !Shelf(game.id).earlier(store).is_empty())>
                <Button
                    label="Earlier adventures"
                    icon="history"
                    look=Look::Quiet
                    on:click=move |_| game.overlay.set(Some(Overlay::EarlierAdventures))
                />
            </Show>
        </div>
    }
}

#[component]
fn StartAgain() -> impl IntoView {
    let game = Game::get();
    view! { <Button label="Start again" icon="restart" look=Look::Quiet on:click=move |_| game.tap(Verb::Restart.alone()) /> }
}

#[component]
pub fn TranscriptButton(#[prop(optional)] look: Look) -> impl IntoView {
    let game = Game::get();
    let name = game.id.fingerprint().map_or(game.id.as_str(), |_| "shared");
    let file_name = format!("lyrica-{name}.txt");
    let save = move |_| {
        game.with_adventure(|adventure| {
            download(&file_name, adventure.transcript.to_text().as_bytes())
        });
    };
    view! { <Button label="Save as text" icon="download" look on:click=save /> }
}
