//! The map, which fills in as the player explores and walks them to a place on a tap.

use leptos::prelude::*;

use super::game::Game;
use crate::forest::world::{Noun, Place};
use crate::forest::{Command, State, Verb};
use crate::ui::art::{icon, picture};
use crate::ui::widgets::{group, live};

/// What one square shows. Tiles are redrawn only when this changes, so they keep the focus.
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

pub fn map(game: Game) -> AnyView {
    let square = |&place: &Place| {
        let tile = Memo::new(move |_| game.state.with(|state| Tile::of(place, state)));
        live(move || draw(game, tile.get()))
    };
    group("map", Place::ALL.iter().map(square).collect())
}

fn draw(game: Game, tile: Tile) -> AnyView {
    let art = picture("tile-art", &format!("tile-{}", tile.art));
    let Some(command) = tile.command else {
        return group("tile", vec![art]);
    };
    let things = tile
        .things
        .iter()
        .map(|id| picture("thing", &format!("thing-{id}")));
    view! {
        <button
            type="button"
            class=if tile.is_here { "tile is-here" } else { "tile" }
            title=tile.label.clone()
            aria-label=tile.label
            on:click=move |_| game.tap(command)
        >
            {art}
            <span>{tile.name}</span>
            {group("tile-things", things.collect())}
            {tile.is_here.then(|| icon("person"))}
        </button>
    }
    .into_any()
}
