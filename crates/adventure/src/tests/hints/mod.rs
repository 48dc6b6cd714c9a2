//! Hints, as a player reads and follows them.

mod forest;
mod other_stories;

/// Every seed below `count` in an optimised build. A debug build is ten times slower, so it takes
/// every `step`th.
fn seeds(count: u64, step: usize) -> impl Iterator<Item = u64> {
    (0..count).step_by(if cfg!(debug_assertions) { step } else { 1 })
}
