//! The map, which fills in as the player explores and walks them to a place on a tap.

use adventure::display::map::{Chart, Tile, level_name};
use leptos::prelude::*;
use story::Place;

use super::game::Game;
use crate::ui::widgets::{Icon, Picture, Text};

#[component]
pub fn Map() -> impl IntoView {
    let game = Game::get();
    let chart = Memo::new(move |_| game.see(Chart::of));
    view! {
        <div class="map" class:is-narrow=move || chart.read().columns < 4 style=("--columns", move || chart.read().columns.to_string())>
            <For each=move || chart.read().levels() key=|level| *level let:level>
                <Level level chart />
            </For>
        </div>
    }
}

#[component]
fn Level(level: i32, chart: Memo<Chart>) -> impl IntoView {
    let world = Game::get().world();
    let name = level_name(level - world[world.beginnings[0]].cell.level);
    let places = move || chart.read().on_level(level).collect::<Vec<_>>();
    view! {
        <Show when=move || chart.read().levels().len() != 1>
            <p class="level-name">{name.clone()}</p>
        </Show>
        <div class="level">
            <For each=places key=|(_, place)| *place let((cell, place))>
                <div style=("grid-area", move || chart.read().grid_area(cell))>
                    <Square place chart />
                </div>
            </For>
        </div>
    }
}

#[component]
fn Square(place: Place, chart: Memo<Chart>) -> impl IntoView {
    let game = Game::get();
    let tile = Memo::new(move |_| game.see(|view| Tile::of(place, view, &chart.read())));
    let art = move || {
        view! { <Picture class="tile-art" symbol=move || format!("tile-{}", tile.read().art) /> }
    };
    let class = move || {
        let tile = tile.read();
        let known = if tile.name.is_empty() {
            ""
        } else {
            " is-known"
        };
        let here = if tile.is_here { " is-here" } else { "" };
        format!("tile{known}{here}{}", tile.walls)
    };
    let label = move || tile.get().label;
    let tap = move |_| {
        if let Some(command) = tile.get().command {
            game.tap(command);
        }
    };
    view! {
        <Show when=move || tile.read().command.is_some() fallback=move || view! { <div class="tile">{art()}</div> }>
            <button type="button" class=class title=label aria-label=label on:click=tap>
                {art()}
                <Text value=move || tile.get().name />
                <div class="tile-things">
                    <For each=move || tile.get().things.into_iter().enumerate() key=Clone::clone let((_, symbol))>
                        <Picture class="thing" symbol />
                    </For>
                </div>
                <Show when=move || tile.read().is_here>
                    <Icon name="person" />
                </Show>
            </button>
        </Show>
    }
}
