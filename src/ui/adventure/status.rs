//! Hearts, pouch, backpack and a foe's health at a glance, as far as the story has them.

use adventure::display::pictures;
use base::text::capitalised;
use engine::state::Phase;
use leptos::prelude::*;
use story::Object;

use super::art::Art;
use super::backpack::Backpack;
use super::game::{Game, Overlay};
use crate::ui::widgets::{Button, Figure, Icon, Unseen};

/// More health than this is shown as a number.
const MOST_HEARTS: u8 = 5;

#[component]
pub fn Status() -> impl IntoView {
    let game = Game::get();
    let (world, state) = (game.world(), game.state);
    let is_gamebook = world.is_gamebook;
    let health = world.health.map(|full| {
        let left = Signal::derive(move || state.read().health);
        view! { <Hearts test_id="health" label="Health" left full /> }
    });
    let pouch = world.money.map(|money| {
        view! {
            <div class="gauge pouch">
                <Art class="thing" picture=Signal::derive(move || game.see(|view| pictures::of_object(money, view))) />
                <Unseen>{format!("{}: ", capitalised(&world[money].plural))}</Unseen>
                <Figure test_id="coins" value=move || state.read().coins.to_string() />
            </div>
        }
    });
    let has_backpack = move || !is_gamebook || !state.read().backpack.is_empty();
    let has_gauges = health.is_some() || pouch.is_some();
    view! {
        <section class="status" class:is-bare=move || !has_gauges && !has_backpack() aria-label="Status">
            {health}
            {pouch}
            <For each=move || state.read().foe() key=|foe| *foe let:foe>
                <FoeGauge foe />
            </For>
            <Show when=has_backpack>
                <Backpack />
            </Show>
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
fn FoeGauge(foe: Object) -> impl IntoView {
    let game = Game::get();
    let entry = &game.world()[foe];
    let left = Signal::derive(move || match game.state.read().phase {
        Phase::Fighting { health, .. } => health,
        _ => 0,
    });
    let face = untrack(|| game.see(|view| pictures::of_foe(foe, view)));
    let (test_id, full) = (
        format!("{}-health", entry.id),
        entry.foe.map_or(0, |it| it.health),
    );
    let label = format!("{}'s health", capitalised(&entry.name));
    view! {
        <div class="gauge foe-gauge">
            <Art class="thing" picture=face />
            <Hearts test_id label left full />
        </div>
    }
}

#[component]
fn Hearts(
    #[prop(into)] test_id: String,
    #[prop(into)] label: String,
    left: Signal<u8>,
    full: u8,
) -> impl IntoView {
    let heart = move |index| {
        view! { <Icon name=move || if index < left.get() { "heart" } else { "heart-empty" } /> }
    };
    let hearts = if full <= MOST_HEARTS { full } else { 1 };
    view! {
        <div class="gauge hearts">
            {(0..hearts).map(heart).collect_view()}
            <Unseen>{format!("{label}: ")}</Unseen>
            <span class:visually-hidden=hearts == full>
                <Figure test_id value=move || left.get().to_string() words=move || format!("{} of {full}", left.get()) />
            </span>
        </div>
    }
}
