//! The Forest's tests, and the helpers that they share.

pub mod random_play;

pub use random_play::random_play;
