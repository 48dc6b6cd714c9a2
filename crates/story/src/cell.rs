//! A square of the map.

use crate::Direction;

/// Rows count from the north, columns from the west, and levels from the lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub level: i32,
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub fn towards(mut self, direction: Direction, steps: i32) -> Cell {
        match direction {
            Direction::North => self.row -= steps,
            Direction::East => self.column += steps,
            Direction::South => self.row += steps,
            Direction::West => self.column -= steps,
            Direction::Up => self.level += steps,
            Direction::Down => self.level -= steps,
        }
        self
    }

    /// The number of steps to `other`, if nothing were in the way.
    pub fn distance(self, other: Cell) -> u32 {
        self.level.abs_diff(other.level)
            + self.row.abs_diff(other.row)
            + self.column.abs_diff(other.column)
    }
}
