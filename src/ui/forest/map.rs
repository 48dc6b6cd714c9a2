//! The map, which fills in as the player explores and walks them to a place on a tap.

use leptos::prelude::*;

use super::game::Game;
use crate::forest::world::{Noun, Place};
use crate::forest::{Command, State, Verb};
use crate::ui::widgets::{Icon, Picture, Text};

/// What one square shows.
#[derive(Clone, PartialEq)]
struct Tile {
    art: &'static str,
    name: &'static str,
    /// The whole tile in words.
    label: String,
    is_here: bool,
    things: Vec<&'static str>,
    command: Option<Command>,
}

impl Tile {
    fn of(place: Place, state: &State) -> Self {
        if !state.has_visited(place) {
            let step = state.place.neighbours().find(|(_, next)| *next == place);
            let way = step.map_or(String::new(), |(direction, _)| {
                format!(", to the {}", Noun::from(direction).name())
            });
            return Tile {
                art: "unknown",
                name: "",
                label: format!("Unexplored{way}"),
                is_here: false,
                things: Vec::new(),
                command: step.map(|(direction, _)| Verb::Go.on(direction)),
            };
        }
        let is_here = place == state.place;
        let things: Vec<_> = state
            .things_at(place)
            .iter()
            .map(|thing| thing.entry().id)
            .collect();
        let mut label = place.entry().title.to_owned();
        if is_here {
            label += ", you are here";
        }
        if !things.is_empty() {
            label += &format!(", with {}", things.join(", "));
        }
        Tile {
            art: place.entry().id,
            name: Noun::from(place).name(),
            label,
            is_here,
            things,
            command: Some(if is_here {
                Verb::Look.alone()
            } else {
                Verb::Go.on(place)
            }),
        }
    }
}

#[component]
pub fn Map() -> impl IntoView {
    let squares = Place::ALL.iter().map(|&place| view! { <Square place /> });
    view! { <div class="map">{squares.collect_view()}</div> }
}

#[component]
fn Square(place: Place) -> impl IntoView {
    let game = Game::get();
    let tile = Memo::new(move |_| Tile::of(place, &game.state.read()));
    let art = move || {
        view! { <Picture class="tile-art" symbol=move || format!("tile-{}", tile.read().art) /> }
    };
    let label = move || tile.get().label;
    let tap = move |_| {
        if let Some(command) = tile.get().command {
            game.tap(command);
        }
    };
    view! {
        <Show when=move || tile.read().command.is_some() fallback=move || view! { <div class="tile">{art()}</div> }>
            <button
                type="button"
                class="tile"
                class:is-known=move || !tile.read().name.is_empty()
                class:is-here=move || tile.read().is_here
                title=label
                aria-label=label
                on:click=tap
            >
                {art()}
                <Text value=move || tile.read().name />
                <div class="tile-things">
                    <For each=move || tile.get().things.into_iter().enumerate() key=Clone::clone let((_, id))>
                        <Picture class="thing" symbol=format!("thing-{id}") />
                    </For>
                </div>
                <Show when=move || tile.read().is_here>
                    <Icon name="person" />
                </Show>
            </button>
        </Show>
    }
}
