//! Hearts, pouch, backpack and the dragon's health at a glance.

use leptos::prelude::*;

use super::game::{Game, Overlay};
use crate::forest::Verb;
use crate::forest::state::{BACKPACK_SIZE, DRAGON_HEALTH, FULL_HEALTH, Phase};
use crate::forest::world::{Deed, Noun, Thing, rank};
use crate::ui::widgets::{Button, Figure, Icon, Picture, Text, Unseen};

#[component]
pub fn Status() -> impl IntoView {
    let game = Game::get();
    let state = game.state;
    let dragon_health = move || match state.read().phase {
        Phase::Fighting { dragon_health } => dragon_health,
        _ => 0,
    };
    let things = move || state.read().backpack.clone().into_iter().enumerate();
    let room = move || {
        format!(
            "Backpack · {} of {BACKPACK_SIZE}",
            state.read().backpack.len()
        )
    };
    view! {
        <section class="status" aria-label="Status">
            <Hearts test_id="health" label="Health" left=Signal::derive(move || state.read().health) full=FULL_HEALTH />
            <div class="gauge pouch">
                <Picture class="thing" symbol="thing-coin" />
                <Unseen>"Coins: "</Unseen>
                <Figure test_id="coins" value=move || state.read().coins.to_string() />
            </div>
            <Show when=move || state.read().is_fighting()>
                <div class="gauge dragon-gauge">
                    <Picture class="thing" symbol="dragon-face" />
                    <Hearts test_id="dragon-health" label="Dragon's health" left=Signal::derive(dragon_health) full=DRAGON_HEALTH />
                </div>
            </Show>
            <ul class="backpack" role="list" aria-label="Backpack">
                <For each=things key=|(pocket, thing)| (*pocket, thing.entry().id) let((_, thing))>
                    <Carried thing />
                </For>
            </ul>
            <p class="backpack-room"><Text value=room /></p>
            <Button
                label="Map"
                icon="map"
                icon_only=true
                class:map-button=true
                on:click=move |_| game.overlay.set(Some(Overlay::Map))
            />
        </section>
    }
}

#[component]
fn Hearts(test_id: &'static str, label: &'static str, left: Signal<u8>, full: u8) -> impl IntoView {
    let heart = move |index| {
        view! { <Icon name=move || if index < left.get() { "heart" } else { "heart-empty" } /> }
    };
    view! {
        <div class="gauge hearts">
            {(0..full).map(heart).collect_view()}
            <Unseen>
                {format!("{label}: ")}
                <Figure test_id value=move || left.get().to_string() words=move || format!("{} of {full}", left.get()) />
            </Unseen>
        </div>
    }
}

#[component]
fn Carried(thing: Thing) -> impl IntoView {
    let (game, name) = (Game::get(), Noun::from(thing).name());
    view! {
        <li>
            <button type="button" title=name on:click=move |_| game.tap(Verb::Examine.on(thing))>
                <Picture class="thing" symbol=format!("thing-{}", thing.entry().id) />
                <span>{name}</span>
            </button>
        </li>
    }
}

/// "Brave Heart · 30 of 100 points"
#[component]
pub fn Standing() -> impl IntoView {
    let state = Game::get().state;
    let standing = move || {
        let score = state.read().score();
        format!("{} · {score} of {} points", rank(score), Deed::full_score())
    };
    view! { <p class="standing"><Text value=standing /></p> }
}
