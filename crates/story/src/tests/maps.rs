//! Places are laid out by their exits, each in a cell of its own.

use std::collections::BTreeSet;

use base::dice::{Dice, SeededDice, Stream};

use super::*;
use crate::Direction;

/// `[level, row, column]` for each place.
fn cells(story: &str) -> Vec<[i32; 3]> {
    let world = load(story);
    let cells = world.places().map(|place| world[place].cell);
    cells
        .map(|cell| [cell.level, cell.row, cell.column])
        .collect()
}

#[test]
fn exits_give_rows_columns_and_levels_from_zero() {
    let story = "place: Hall / north: Yard / down: Pit (one way) / place: Yard / place: Pit / place: Shed / east: Yard (one way)";
    assert_eq!(cells(story), [[1, 1, 1], [1, 0, 1], [0, 1, 1], [1, 0, 0]]);
}

#[test]
fn a_place_with_no_exits_stands_apart() {
    assert_eq!(
        cells("place: Hall / east: Yard / place: Yard / place: Moon")[2],
        [0, 0, 3]
    );
}

#[test]
fn no_two_places_share_a_cell_however_the_exits_twist() {
    for seed in 0..200 {
        let mut dice = SeededDice::new(seed, Stream::ArenaNames);
        let count = 2 + dice.index(60);
        let mut story = String::new();
        for place in 0..count {
            story += &format!("place: p{place}\n");
            for way in Direction::ALL {
                if dice.chance(40) {
                    story += &format!("{}: p{} (one way)\n", way.name(), dice.index(count));
                }
            }
        }
        let cells = BTreeSet::from_iter(cells(&story));
        assert_eq!(cells.len(), count, "{story}");
        assert!(cells.iter().flatten().all(|part| *part >= 0));
    }
}
