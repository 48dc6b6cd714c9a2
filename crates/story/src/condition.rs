//! What follows an `if`.

use crate::{Fact, Object, Place};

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
}
