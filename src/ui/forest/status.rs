//! The picture of the place, and hearts, pouch, backpack and the dragon's health at a glance.

use leptos::prelude::*;

use super::game::Game;
use super::tools::map_and_tools;
use crate::forest::Verb;
use crate::forest::state::{BACKPACK_SIZE, DRAGON_HEALTH, FULL_HEALTH, Phase};
use crate::forest::world::{Deed, Noun, Thing, rank};
use crate::ui::art::{icon, picture};
use crate::ui::widgets::{button, figure, group, live, nothing, paragraph, text};

#[component]
pub fn Scene() -> impl IntoView {
    let state = Game::get().state;
    let scene = move || {
        state.with(|state| match state.phase {
            Phase::Exploring => format!("#place-{}", state.place.entry().id),
            Phase::Fighting { .. } => "#place-lair-awake".to_owned(),
            Phase::Won => "#ending-victory".to_owned(),
            Phase::Dead => "#ending-defeat".to_owned(),
        })
    };
    // style/art.css shows and hides details of the scene by these.
    let facts = move || {
        let ids: Vec<&str> =
            state.with(|state| state.facts.iter().map(|fact| *fact.entry()).collect());
        ids.join(" ")
    };
    let caption = move || {
        let place = state.with(|state| state.place);
        figure("square", &place.square().to_string(), place.entry().title)
    };
    view! {
        <div class="scene">
            <svg aria-hidden="true" data-facts=facts>
                <use href=scene />
            </svg>
            <p class="scene-caption">{live(caption)}</p>
        </div>
    }
}

#[component]
pub fn Status() -> impl IntoView {
    let game = Game::get();
    let state = game.state;
    let dragon = move || match state.with(|state| state.phase) {
        Phase::Fighting { dragon_health } => {
            let gauge = hearts(
                "dragon-health",
                "Dragon's health",
                dragon_health,
                DRAGON_HEALTH,
            );
            group(
                "gauge dragon-gauge",
                vec![picture("thing", "dragon-face"), gauge],
            )
        }
        _ => nothing(),
    };
    let pouch = move || {
        let coins = state.with(|state| state.coins.to_string());
        let label = group("visually-hidden", vec![text("Coins: ")]);
        group(
            "gauge pouch",
            vec![
                picture("thing", "thing-coin"),
                label,
                figure("coins", &coins, &coins),
            ],
        )
    };
    let backpack = Memo::new(move |_| state.with(|state| state.backpack.clone()));
    let items = move || {
        backpack
            .get()
            .into_iter()
            .map(|thing| item(game, thing))
            .collect::<Vec<_>>()
            .into_any()
    };
    let room = move || {
        paragraph(
            "backpack-room",
            &format!("Backpack · {} of {BACKPACK_SIZE}", backpack.with(Vec::len)),
        )
    };
    let open_map = move || game.dialog.open("Map", move || map_and_tools(game));
    view! {
        <section class="status" aria-label="Status">
            {live(move || hearts("health", "Health", state.with(|state| state.health), FULL_HEALTH))}
            {live(pouch)}
            {live(dragon)}
            <ul class="backpack" role="list" aria-label="Backpack">{live(items)}</ul>
            {live(room)}
            {button("button icon-only map-button", "map", "Map", open_map)}
        </section>
    }
}

fn hearts(test_id: &str, label: &str, left: u8, full: u8) -> AnyView {
    let heart = |index| icon(if index < left { "heart" } else { "heart-empty" });
    let words = vec![
        text(&format!("{label}: ")),
        figure(test_id, &left.to_string(), &format!("{left} of {full}")),
    ];
    group(
        "gauge hearts",
        (0..full)
            .map(heart)
            .chain([group("visually-hidden", words)])
            .collect(),
    )
}

fn item(game: Game, thing: Thing) -> AnyView {
    let name = Noun::from(thing).name();
    view! {
        <li>
            <button type="button" title=name on:click=move |_| game.tap(Verb::Examine.on(thing))>
                {picture("thing", &format!("thing-{}", thing.entry().id))}
                <span>{name}</span>
            </button>
        </li>
    }
    .into_any()
}

/// "Brave Heart · 30 of 100 points"
pub fn standing(game: Game) -> AnyView {
    live(move || {
        let (score, most) = (game.state.read().score(), Deed::full_score());
        paragraph(
            "standing",
            &format!("{} · {score} of {most} points", rank(score)),
        )
    })
}
