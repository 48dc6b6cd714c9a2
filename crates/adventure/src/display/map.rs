//! The map: the places near the player, and what each square shows.

use base::order::Order;
use engine::View;
use story::{Cell, Command, Direction, Noun, Picture, Place, Verb};

use super::pictures;

/// A map shows this many squares each way from the player, so that a vast one stays quick.
const REACH: i32 = 6;

/// The places on the map, and the corner from which their cells are counted.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    places: Vec<(Cell, Place)>,
    /// The ways that squares standing side by side do not show: diagonals, `in`, `out` and choices.
    links: Vec<[Cell; 2]>,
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
        let mut links = Vec::new();
        for &(from, place) in places.iter().filter(|it| view.has_visited(it.1)) {
            let exits = view.exits(place).chain(view.locked_exits(place));
            let slanting = exits
                .filter(|(way, _)| !way.is_reserved())
                .map(|(_, to)| to);
            let ends = slanting
                .chain(view.branches(place))
                .map(|to| view.world[to].cell);
            links.extend(
                ends.filter(|to| to.level == from.level && is_near(to))
                    .map(|to| [from, to]),
            );
        }
        Self {
            links,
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

    /// The rows of a level, and an SVG path of its links in which a square's side is 2.
    pub fn links_on(&self, level: i32) -> (i32, String) {
        let mut rows = self.on_level(level).map(|it| it.0.row);
        let north = rows.next().unwrap_or(0);
        let centre = |cell: Cell| {
            format!(
                "{} {}",
                2 * (cell.column - self.west) + 1,
                2 * (cell.row - north) + 1
            )
        };
        let links = self.links.iter().filter(|it| it[0].level == level);
        let path = links
            .map(|[from, to]| format!("M{}L{}", centre(*from), centre(*to)))
            .collect();
        (rows.last().unwrap_or(north) - north + 1, path)
    }

    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    /// A cell's row and column in its level's CSS grid.
    pub fn grid_area(&self, cell: Cell) -> String {
        let north = self.on_level(cell.level).next().map_or(0, |it| it.0.row);
        format!("{} / {}", cell.row - north + 1, cell.column - self.west + 1)
    }
}

/// What one square shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Tile {
    pub art: Picture,
    pub name: String,
    /// The whole tile in words.
    pub label: String,
    pub is_here: bool,
    /// What lies there.
    pub things: Vec<Picture>,
    /// A class for each side on which a neighbour cannot be walked to.
    pub walls: String,
    pub command: Option<Command>,
}

impl Tile {
    fn unexplored(place: Place, view: View) -> Self {
        let leads_there = |(_, next): &(Direction, Place)| *next == place;
        let locked = view.locked_exits(view.place).find(leads_there);
        let step = view.exits(view.place).find(leads_there).or(locked);
        let way = match step.map(|it| it.0) {
            None => String::new(),
            Some(Direction::Up) => ", above".to_owned(),
            Some(Direction::Down) => ", below".to_owned(),
            Some(direction @ (Direction::In | Direction::Out)) => {
                format!(", {}side", direction.name())
            }
            Some(direction) => format!(", to the {}", direction.name()),
        };
        let is_locked = locked.is_some() && locked == step;
        Tile {
            art: Picture::Named(
                if is_locked {
                    "icon-lock"
                } else {
                    "tile-unknown"
                }
                .to_owned(),
            ),
            name: String::new(),
            label: format!("{}{way}", if is_locked { "Locked" } else { "Unexplored" }),
            is_here: false,
            things: Vec::new(),
            walls: String::new(),
            command: step.map(|(direction, _)| Verb::Go.on(direction)),
        }
    }

    pub fn of(place: Place, view: View, chart: &Chart) -> Self {
        let world = view.world;
        if !view.has_visited(place) {
            return Self::unexplored(place, view);
        }
        let (entry, is_here) = (&world[place], place == view.place);
        let names = view
            .things_at(place)
            .map(|it| world.written(Noun::Thing(it)));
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
            let is_linked = |it: &[Cell; 2]| it.contains(&entry.cell) && it.contains(&beyond);
            !world.is_gamebook
                && !chart.links.iter().any(is_linked)
                && chart.places.iter().any(|(cell, _)| *cell == beyond)
                && view.exits(place).all(|(way, _)| way != *side)
        };
        let walls = Direction::COMPASS.into_iter().filter(is_walled);
        Tile {
            art: pictures::of_tile(&entry.picture),
            name: entry.name.clone(),
            label,
            is_here,
            things: view
                .things_at(place)
                .map(|it| pictures::of_object(it, view))
                .collect(),
            walls: walls.map(|side| format!(" wall-{}", side.name())).collect(),
            command: match is_here {
                true => Some(Verb::Look.alone()),
                false => (!world.is_gamebook).then(|| Verb::Go.on(place)),
            },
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
