//! The map with the score and the sharing tools: beside the story, or in a dialog on a phone.

use leptos::prelude::*;

use super::game::{Game, Overlay};
use super::links::address_of;
use super::map::Map;
use super::status::Standing;
use crate::forest::{Verb, seed_of_day};
use crate::ui::browser::download;
use crate::ui::route::navigate;
use crate::ui::widgets::{Button, Look, Toast, copy_link};

#[component]
pub fn MapAndTools() -> impl IntoView {
    let (game, toast) = (Game::get(), Toast::get());
    let share = move |_| {
        game.overlay.set(None);
        copy_link(&address_of(game.state.read().seed), toast);
    };
    let open_todays = move |_| {
        game.overlay.set(None);
        let now = js_sys::Date::new_0();
        let (year, month) = (now.get_utc_full_year(), now.get_utc_month() + 1);
        navigate(&address_of(seed_of_day(year, month, now.get_utc_date())));
    };
    view! {
        <div class="map-and-tools">
            <Map />
            <Standing />
            <div class="tools">
                <Button label="Copy link" icon="link" look=Look::Quiet on:click=share />
                <TranscriptButton look=Look::Quiet />
                <Button label="Today's forest" icon="star" look=Look::Quiet on:click=open_todays />
                <Button label="New forest" icon="dice" look=Look::Quiet on:click=move |_| game.tap(Verb::Replay.alone()) />
                <Show when=move || game.saves.has_earlier_adventures()>
                    <Button
                        label="Earlier adventures"
                        icon="history"
                        look=Look::Quiet
                        on:click=move |_| game.overlay.set(Some(Overlay::EarlierAdventures))
                    />
                </Show>
            </div>
        </div>
    }
}

#[component]
pub fn TranscriptButton(#[prop(optional)] look: Look) -> impl IntoView {
    let saves = Game::get().saves;
    let save = move |_| {
        saves.with_adventure(|it| download("lyrica-forest.txt", &it.transcript.to_text()));
    };
    view! { <Button label="Save as text" icon="download" look on:click=save /> }
}
