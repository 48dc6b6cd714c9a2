//! The Forest's tests, and the helpers that they share.

mod console;
mod coverage;
mod fight;
mod hints;
mod layout;
mod links;
mod properties;
mod prose;
pub mod random_play;
mod rules;
mod scene;
mod tapping;
mod tour;
pub mod transcripts;
