//! The Arena's stored formats.

mod gauntlet;
mod roster;
#[cfg(test)]
mod tests;

pub use gauntlet::is_climbing;
