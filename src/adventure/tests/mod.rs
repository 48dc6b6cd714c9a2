//! The engine's tests, most of them played in the Forest, and the helpers that they share.

mod console;
mod coverage;
mod fight;
pub mod forest;
mod layout;
mod links;
mod lost_property;
pub mod lullaby;
pub mod other_stories;
pub mod players;
mod properties;
mod prose;
pub mod random_play;
mod recording;
mod rules;
pub mod scene;
pub mod tapping;
mod tour;
pub mod transcripts;
