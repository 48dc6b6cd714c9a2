//! The limit on a search. It counts work and not time, so a result is the same on every machine.

use std::cell::Cell;

/// The limit was reached before the answer was known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OutOfWork;

pub type Worked<T> = Result<T, OutOfWork>;

/// One unit is about one look at a rule, an exit or a thing.
pub struct Work {
    left: Cell<usize>,
}

impl Work {
    pub fn new(limit: usize) -> Self {
        Work {
            left: Cell::new(limit),
        }
    }

    pub fn left(&self) -> usize {
        self.left.get()
    }

    pub fn renew(&self, limit: usize) {
        self.left.set(limit);
    }

    pub fn spend(&self, units: usize) -> Worked<()> {
        let left = self.left().checked_sub(units);
        self.left.set(left.unwrap_or(0));
        left.map(drop).ok_or(OutOfWork)
    }

    /// Runs `task` on one `part`th of what is left, so that it cannot starve whatever comes next.
    pub fn on_share<T>(&self, part: usize, task: impl FnOnce() -> T) -> T {
        self.within(self.left() / part, task)
    }

    /// Runs `task` on at most so many units.
    pub fn within<T>(&self, units: usize, task: impl FnOnce() -> T) -> T {
        let kept = self.left().saturating_sub(units);
        self.left.set(self.left() - kept);
        let result = task();
        self.left.set(self.left() + kept);
        result
    }
}
