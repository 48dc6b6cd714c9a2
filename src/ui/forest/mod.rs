//! The Forest's page: a picture, the story, the controls, and the state of things at a glance.

mod actions;
mod command_line;
mod ending;
mod game;
mod guide;
mod keys;
mod links;
mod map;
mod page;
mod scene;
mod status;
mod story;
mod tools;
mod turns;

pub use guide::ForestGuide;
pub use page::ForestPage;
