//! The grid: which place lies where.

use super::Place;
use crate::forest::table::table;

/// The map is this many squares wide and high.
pub const SIDE: usize = 4;

table! {
    /// The entry lists the words for it, its name first.
    pub enum Direction: &'static str {
        North => "north, n, northwards, northward",
        East => "east, e, eastwards, eastward",
        South => "south, s, southwards, southward",
        West => "west, w, westwards, westward",
    }
}

impl Place {
    pub const CENTRE: [Place; 4] = [
        Place::Crossroads,
        Place::Stones,
        Place::Glade,
        Place::Bridge,
    ];

    /// 0–3 along the north row, down to 12–15 along the south row.
    pub fn square(self) -> usize {
        self as usize
    }

    fn row_and_column(self) -> (usize, usize) {
        (self.square() / SIDE, self.square() % SIDE)
    }

    /// The place one step away, or `None` at the forest's edge.
    pub fn neighbour(self, direction: Direction) -> Option<Place> {
        let (row, column) = self.row_and_column();
        let (row, column) = match direction {
            Direction::North => (row.checked_sub(1)?, column),
            Direction::East => (row, column + 1),
            Direction::South => (row + 1, column),
            Direction::West => (row, column.checked_sub(1)?),
        };
        (row < SIDE && column < SIDE).then(|| Place::ALL[row * SIDE + column])
    }

    pub fn neighbours(self) -> impl Iterator<Item = (Direction, Place)> {
        let towards = move |&direction: &Direction| Some((direction, self.neighbour(direction)?));
        Direction::ALL.iter().filter_map(towards)
    }

    /// The number of steps on a shortest walk to `other`.
    pub fn distance(self, other: Place) -> usize {
        let (from, to) = (self.row_and_column(), other.row_and_column());
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// A shortest walk to `goal` that enters only `open` places. `goal` itself need not be open.
    pub fn route(self, goal: Place, open: &dyn Fn(Place) -> bool) -> Option<Vec<Place>> {
        // A breadth-first search; each place reached is kept with the walk that reached it.
        let mut walks = vec![(self, Vec::new())];
        for index in 0.. {
            let (end, walk) = walks.get(index)?.clone();
            if end == goal {
                return Some(walk);
            }
            for (_, next) in end.neighbours() {
                let is_new = walks.iter().all(|(reached, _)| *reached != next);
                if is_new && (next == goal || open(next)) {
                    walks.push((next, [walk.as_slice(), &[next]].concat()));
                }
            }
        }
        None
    }
}
