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
    /// `in` and `out` point nowhere.
    pub fn towards(self, direction: Direction, steps: i32) -> Cell {
        let [levels, rows, columns] = match direction {
            Direction::North => [0, -1, 0],
            Direction::East => [0, 0, 1],
            Direction::South => [0, 1, 0],
            Direction::West => [0, 0, -1],
            Direction::Up => [1, 0, 0],
            Direction::Down => [-1, 0, 0],
            Direction::Northeast => [0, -1, 1],
            Direction::Southeast => [0, 1, 1],
            Direction::Southwest => [0, 1, -1],
            Direction::Northwest => [0, -1, -1],
            Direction::In | Direction::Out => [0, 0, 0],
        };
        Cell {
            level: self.level + levels * steps,
            row: self.row + rows * steps,
            column: self.column + columns * steps,
        }
    }

    /// The number of steps to `other`, if nothing were in the way.
    pub fn distance(self, other: Cell) -> u32 {
        self.level.abs_diff(other.level)
            + self.row.abs_diff(other.row)
            + self.column.abs_diff(other.column)
    }
}
