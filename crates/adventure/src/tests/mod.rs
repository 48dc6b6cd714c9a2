//! Tests that play, most of them in the Forest. They cover the engine and the parser too, since a
//! test reads best as the lines that a player types.

mod console;
mod coverage;
mod fight;
mod hints;
mod language;
mod layout;
mod links;
mod lost_property;
pub mod lullaby;
pub mod other_stories;
mod parsing;
mod players;
mod properties;
mod prose;
mod random_play;
mod recording;
mod rules;
pub mod scene;
pub mod tapping;
mod tour;
pub mod transcripts;
