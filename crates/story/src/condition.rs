//! What follows an `if`.

use std::cmp::Ordering;

use crate::noun::index;
use crate::{Fact, Number, Object, Place, World};

index! {
    /// One `chance 1 in 6` of the story. It falls at most once in a turn.
    Chance
}
index! {
    /// Conditions that are joined by `or`.
    Either
}

/// Holds when all of its tests do.
pub type Condition = Vec<Test>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test {
    pub check: Check,
    /// False after `not`.
    pub wanted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Carrying(Object),
    In(Place),
    Remembered(Fact),
    Fighting(Object),
    SeenEverywhere,
    Won,
    /// The number is under, at or over this value.
    Number(Number, Ordering, u16),
    /// It is with the player or in the player's place, whether or not it can be seen.
    Here(Object),
    /// It is in this place, and not with the player.
    At(Object, Place),
    /// The first is in or on the second.
    Within(Object, Object),
    Chance(Chance),
    Either(Either),
}

/// It comes up `times` in `of`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChanceEntry {
    pub times: u16,
    pub of: u16,
    /// Whether it only picks a version of a text.
    pub is_for_text: bool,
}

impl ChanceEntry {
    /// Whether it always comes up, or never does.
    pub fn is_certain(self) -> bool {
        self.times == 0 || self.times == self.of
    }
}

impl Check {
    pub fn is(self, wanted: bool) -> Test {
        Test {
            check: self,
            wanted,
        }
    }
}

impl World {
    /// Every test in `condition`, with those that an `or` joins in place of it.
    pub fn tests_in(&self, condition: &[Test]) -> Vec<Test> {
        let mut tests = Vec::new();
        for test in condition {
            match test.check {
                Check::Either(either) => tests.extend(self[either].iter().flatten()),
                _ => tests.push(*test),
            }
        }
        tests
    }

    /// Every test that decides what can happen, and not only what is told or scored.
    pub fn deciding_tests(&self) -> Vec<Test> {
        let exits = self.places.iter().flat_map(|place| &place.exits);
        let conditions = (exits.map(|exit| &exit.condition))
            .chain(self.places.iter().flat_map(|place| &place.dark))
            .chain(self.rules.iter().map(|rule| &rule.condition));
        conditions.flat_map(|it| self.tests_in(it)).collect()
    }
}
