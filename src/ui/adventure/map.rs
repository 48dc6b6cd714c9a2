//! The map, which fills in as the player explores and walks them to a place on a tap.

use adventure::display::map::{Chart, Tile, level_name};
use leptos::html;
use leptos::prelude::*;
use story::Place;

use super::art::Art;
use super::game::Game;
use crate::ui::browser::{after_paint, centre};
use crate::ui::widgets::{Icon, Text};

#[component]
pub fn Map() -> impl IntoView {
    let game = Game::get();
    let chart = Memo::new(move |_| game.see(Chart::of));
    // A wide map scrolls, and the player must not be off its edge.
    let frame = NodeRef::<html::Div>::new();
    let place = Memo::new(move |_| game.state.read().place);
    Effect::new(move || {
        place.track();
        if chart.read_untracked().columns > 4 {
            after_paint(move || _ = centre(frame, ".is-here"));
        }
    });
    view! {
        <div node_ref=frame class="map" class:is-narrow=move || chart.read().columns < 4 style=("--columns", move || chart.read().columns.to_string())>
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
    let links = Memo::new(move |_| chart.read().links_on(level));
    let view_box = move || format!("0 0 {} {}", 2 * chart.read().columns, 2 * links.read().0);
    let rows = move || format!("1 / span {}", links.read().0);
    view! {
        <Show when=move || chart.read().levels().len() != 1>
            <p class="level-name">{name.clone()}</p>
        </Show>
        <div class="level" class:has-links=move || chart.read().has_links()>
            <Show when=move || chart.read().has_links()>
                <svg class="links" aria-hidden="true" preserveAspectRatio="none" viewBox=view_box style=("grid-row", rows)>
                    <path d=move || links.get().1 />
                </svg>
            </Show>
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
        view! { <Art class="tile-art" picture=Signal::derive(move || tile.get().art) /> }
    };
    let name = move || view! { <Text value=move || tile.get().name /> };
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
        <Show when=move || tile.read().command.is_some() fallback=move || view! { <div class=class>{art()} {name()}</div> }>
            <button type="button" class=class title=label aria-label=label on:click=tap>
                {art()}
                {name()}
                <div class="tile-things">
                    <For each=move || tile.get().things.into_iter().enumerate() key=Clone::clone let((_, picture))>
                        <Art class="thing" picture />
                    </For>
                </div>
                <Show when=move || tile.read().is_here>
                    <Icon name="person" />
                </Show>
            </button>
        </Show>
    }
}
