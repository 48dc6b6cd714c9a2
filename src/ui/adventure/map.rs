//! The map, which fills in as the player explores and walks them to a place on a tap.

use leptos::prelude::*;

use super::backpack::picture_of;
use super::game::Game;
use crate::adventure::View;
use crate::story::{Cell, Command, Direction, Noun, Place, Verb};
use crate::ui::widgets::{Icon, Picture, Text};

/// A map shows this many squares each way from the player, so that a vast one stays quick.
const REACH: i32 = 6;

/// The places on the map, and the corner from which their cells are counted.
#[derive(Clone, PartialEq)]
struct Chart {
    places: Vec<(Cell, Place)>,
    west: i32,
    columns: i32,
}

impl Chart {
    fn of(view: View) -> Self {
        let here = view.world[view.place].cell;
        let is_near = |cell: &Cell| {
            let gaps = [
                cell.level - here.level,
                cell.row - here.row,
                cell.column - here.column,
            ];
            gaps.iter().all(|gap| gap.abs() <= REACH)
        };
        let places = view.charted().into_iter();
        let places = places.map(|place| (view.world[place].cell, place));
        let mut places: Vec<_> = places.filter(|(cell, _)| is_near(cell)).collect();
        places.sort_unstable();
        let columns = places.iter().map(|(cell, _)| cell.column);
        let west = columns.clone().min().unwrap_or(0);
        Self {
            columns: columns.max().unwrap_or(0) - west + 1,
            west,
            places,
        }
    }

    /// From the top down.
    fn levels(&self) -> Vec<i32> {
        let mut levels: Vec<i32> = self.places.iter().rev().map(|it| it.0.level).collect();
        levels.dedup();
        levels
    }

    fn on_level(&self, level: i32) -> impl Iterator<Item = (Cell, Place)> {
        (self.places.iter().copied()).filter(move |(cell, _)| cell.level == level)
    }

    /// A cell's row and column in its level's CSS grid.
    fn grid_area(&self, cell: Cell) -> String {
        let north = self.on_level(cell.level).next().map_or(0, |it| it.0.row);
        format!("{} / {}", cell.row - north + 1, cell.column - self.west + 1)
    }
}

/// What one square shows.
#[derive(Clone, Default, PartialEq)]
struct Tile {
    art: String,
    name: String,
    /// The whole tile in words.
    label: String,
    is_here: bool,
    /// The ids of the pictures of what lies there.
    things: Vec<String>,
    /// A class for each side on which a neighbour cannot be walked to.
    walls: String,
    command: Option<Command>,
}

impl Tile {
    fn of(place: Place, view: View, chart: &Chart) -> Self {
        let world = view.world;
        if !view.has_visited(place) {
            let step = view.exits(view.place).find(|(_, next)| *next == place);
            let way = match step {
                None => String::new(),
                Some((Direction::Up, _)) => ", above".to_owned(),
                Some((Direction::Down, _)) => ", below".to_owned(),
                Some((direction, _)) => format!(", to the {}", direction.name()),
            };
            return Tile {
                art: "unknown".to_owned(),
                label: format!("Unexplored{way}"),
                command: step.map(|(direction, _)| Verb::Go.on(direction)),
                ..Tile::default()
            };
        }
        let (entry, is_here) = (&world[place], place == view.place);
        let names = view.things_at(place).map(|it| world.name(Noun::Thing(it)));
        let names: Vec<&str> = names.collect();
        let mut label = entry.title.clone();
        if is_here {
            label += ", you are here";
        }
        if !names.is_empty() {
            label += &format!(", with {}", names.join(", "));
        }
        let is_walled = |side: &Direction| {
            let beyond = entry.cell.towards(*side, 1);
            chart.places.iter().any(|(cell, _)| *cell == beyond)
                && view.exits(place).all(|(way, _)| way != *side)
        };
        let walls = Direction::COMPASS.into_iter().filter(is_walled);
        Tile {
            art: entry.picture.first().unwrap_or("signpost").to_owned(),
            name: world.name(place.into()).to_owned(),
            label,
            is_here,
            things: view
                .things_at(place)
                .map(|it| picture_of(it, view))
                .collect(),
            walls: walls.map(|side| format!(" wall-{}", side.name())).collect(),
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

/// For the level that is `height` above the start.
pub fn level_name(height: i32) -> String {
    match height {
        0 => "Where you began".to_owned(),
        1 => "1 level up".to_owned(),
        -1 => "1 level down".to_owned(),
        levels @ 2.. => format!("{levels} levels up"),
        levels => format!("{} levels down", -levels),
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
