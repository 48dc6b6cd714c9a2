//! The map: the places near the player, and what each square shows.

use base::order::Order;
use engine::View;
use story::{Cell, Command, Direction, Noun, Place, Verb};

use super::pictures;

/// A map shows this many squares each way from the player, so that a vast one stays quick.
const REACH: i32 = 6;

/// The places on the map, and the corner from which their cells are counted.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    places: Vec<(Cell, Place)>,
    west: i32,
    pub columns: i32,
}

impl Chart {
    pub fn of(view: View) -> Self {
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
        places.order();
        let columns = places.iter().map(|(cell, _)| cell.column);
        let west = columns.clone().min().unwrap_or(0);
        Self {
            columns: columns.max().unwrap_or(0) - west + 1,
            west,
            places,
        }
    }

    /// From the top down.
    pub fn levels(&self) -> Vec<i32> {
        let mut levels: Vec<i32> = self.places.iter().rev().map(|it| it.0.level).collect();
        levels.dedup();
        levels
    }

    pub fn on_level(&self, level: i32) -> impl Iterator<Item = (Cell, Place)> {
        (self.places.iter().copied()).filter(move |(cell, _)| cell.level == level)
    }

    /// A cell's row and column in its level's CSS grid.
    pub fn grid_area(&self, cell: Cell) -> String {
        let north = self.on_level(cell.level).next().map_or(0, |it| it.0.row);
        format!("{} / {}", cell.row - north + 1, cell.column - self.west + 1)
    }
}

/// What one square shows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tile {
    pub art: String,
    pub name: String,
    /// The whole tile in words.
    pub label: String,
    pub is_here: bool,
    /// The ids of the pictures of what lies there.
    pub things: Vec<String>,
    /// A class for each side on which a neighbour cannot be walked to.
    pub walls: String,
    pub command: Option<Command>,
}

impl Tile {
    pub fn of(place: Place, view: View, chart: &Chart) -> Self {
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
                .map(|it| pictures::of_object(it, view))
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
