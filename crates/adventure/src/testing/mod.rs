//! Helpers for this crate's tests, and for those of backups.

pub mod checkpoints;
pub mod fixtures;
pub mod forest;
pub mod mutation;
pub mod phrases;
pub mod random_play;
pub mod scenes;
pub mod tab;
