//! Gives every place a cell of its own, as near as can be to where its exits put it.

use std::collections::{BTreeSet, VecDeque};

use crate::{Cell, Direction, PlaceEntry};

/// How many taken cells a place may be pushed past before it is drawn apart.
const LONGEST_PUSH: i32 = 8;

pub fn lay_out(places: &mut [PlaceEntry]) {
    let links = links(places);
    let mut cells: Vec<Option<Cell>> = vec![None; places.len()];
    let mut sheet = Sheet::default();
    for first in 0..places.len() {
        // What has no direction waits, so that it takes no cell that an exit points to.
        let (mut waiting, mut pointless) = (VecDeque::new(), VecDeque::new());
        if cells[first].is_none() {
            cells[first] = Some(sheet.claim_apart(Cell::default()));
            waiting.extend(links[first].iter().map(|link| (first, *link)));
        }
        loop {
            let (from, (link, next)) = match waiting.pop_front() {
                Some(late @ (_, (Link::Inside | Link::Branch, _))) => {
                    pointless.push_back(late);
                    continue;
                }
                Some(step) => step,
                None => match pointless.pop_front() {
                    Some(step) => step,
                    None => break,
                },
            };
            if let (Some(from), None) = (cells[from], cells[next]) {
                cells[next] = Some(sheet.claim_beside(from, link));
                waiting.extend(links[next].iter().map(|link| (next, *link)));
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

#[derive(Clone, Copy)]
enum Link {
    Way(Direction),
    /// `in` or `out`
    Inside,
    /// A choice
    Branch,
}

/// Each place's neighbours. A one-way exit tells where both of its ends lie.
fn links(places: &[PlaceEntry]) -> Vec<Vec<(Link, usize)>> {
    let link = |way| match way {
        Direction::In | Direction::Out => Link::Inside,
        _ => Link::Way(way),
    };
    let own = |place: &PlaceEntry| {
        let exits = place.exits.iter().map(|it| (link(it.direction), it.to));
        let branches = place.branches.iter().map(|to| (Link::Branch, *to));
        Vec::from_iter(exits.chain(branches).map(|(link, to)| (link, to.index())))
    };
    let mut links: Vec<Vec<_>> = places.iter().map(own).collect();
    for (index, place) in places.iter().enumerate() {
        for exit in &place.exits {
            links[exit.to.index()].push((link(exit.direction.opposite()), index));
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
    fn claim_beside(&mut self, from: Cell, link: Link) -> Cell {
        let row =
            |first: Cell, way| Vec::from_iter((0..=LONGEST_PUSH).map(|it| first.towards(way, it)));
        let wanted = match link {
            // A place that is pushed stays on its level.
            Link::Way(way @ (Direction::Up | Direction::Down)) => {
                row(from.towards(way, 1), Direction::East)
            }
            Link::Way(way) => row(from.towards(way, 1), way),
            Link::Inside => (Direction::COMPASS.iter().chain(&Direction::DIAGONALS))
                .map(|way| from.towards(*way, 1))
                .collect(),
            Link::Branch => row(from.towards(Direction::South, 1), Direction::East),
        };
        match wanted.iter().find(|cell| !self.taken.contains(cell)) {
            Some(cell) => self.claim(*cell),
            None => self.claim_apart(wanted[0]),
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
