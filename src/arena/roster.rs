//! The warriors that a player has kept.

/// The roster holds at most this many.
pub const ROSTER_SIZE: usize = 200;
