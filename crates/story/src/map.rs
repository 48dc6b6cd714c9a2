//! Gives every place a cell of its own, as near as can be to where its exits put it.

use std::collections::{BTreeSet, VecDeque};

use crate::{Cell, Direction, Place, PlaceEntry};

/// How many taken cells a place may be pushed past before it is drawn apart.
const LONGEST_PUSH: i32 = 8;

pub fn lay_out(places: &mut [PlaceEntry]) {
    let links = links(places);
    let mut cells: Vec<Option<Cell>> = vec![None; places.len()];
    let mut sheet = Sheet::default();
    for first in 0..places.len() {
        if cells[first].is_some() {
            continue;
        }
        cells[first] = Some(sheet.claim_apart(Cell::default()));
        let mut waiting = VecDeque::from([first]);
        while let Some(index) = waiting.pop_front() {
            let from = cells[index].unwrap_or_default();
            for &(direction, next) in &links[index] {
                if cells[next.index()].is_none() {
                    cells[next.index()] = Some(sheet.claim_beside(from, direction));
                    waiting.push_back(next.index());
                }
            }
        }
    }
    let least = |part: fn(&Cell) -> i32| sheet.taken.iter().map(part).min().unwrap_or(0);
    let level = least(|cell| cell.level);
    let (row, column) = (least(|cell| cell.row), least(|cell| cell.column));
    for (place, cell) in places.iter_mut().zip(cells.into_iter().flatten()) {
        place.cell = Cell {
            level: cell.level - level,
            row: cell.row - row,
            column: cell.column - column,
        };
    }
}

/// Each place's neighbours. A one-way exit tells where both of its ends lie.
fn links(places: &[PlaceEntry]) -> Vec<Vec<(Direction, Place)>> {
    let exits = |place: &PlaceEntry| {
        let exits = place.exits.iter();
        exits.map(|exit| (exit.direction, exit.to)).collect()
    };
    let mut links: Vec<Vec<_>> = places.iter().map(exits).collect();
    for (index, place) in places.iter().enumerate() {
        for exit in &place.exits {
            links[exit.to.index()].push((exit.direction.opposite(), Place::at(index)));
        }
    }
    links
}

#[derive(Default)]
struct Sheet {
    taken: BTreeSet<Cell>,
    /// No cell is taken in this column, or east of it.
    free_column: i32,
}

impl Sheet {
    fn claim_beside(&mut self, from: Cell, direction: Direction) -> Cell {
        let wanted = from.towards(direction, 1);
        // A place that is pushed stays on its level.
        let push = match direction {
            Direction::Up | Direction::Down => Direction::East,
            _ => direction,
        };
        let mut further = (0..=LONGEST_PUSH).map(|steps| wanted.towards(push, steps));
        match further.find(|cell| !self.taken.contains(cell)) {
            Some(cell) => self.claim(cell),
            None => self.claim_apart(wanted),
        }
    }

    fn claim_apart(&mut self, wanted: Cell) -> Cell {
        let column = self.free_column;
        self.claim(Cell { column, ..wanted })
    }

    fn claim(&mut self, cell: Cell) -> Cell {
        self.taken.insert(cell);
        self.free_column = self.free_column.max(cell.column + 2);
        cell
    }
}
