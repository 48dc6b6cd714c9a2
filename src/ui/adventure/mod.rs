//! The page of any story: a picture, the story, the controls, and the state of things at a glance.

mod actions;
mod art;
mod backpack;
mod choices;
mod command_line;
mod console;
mod daily;
mod earlier;
mod ending;
mod game;
mod guide;
mod hints;
mod keeper;
mod keys;
mod links;
mod map;
mod page;
mod scene;
mod score;
mod shared;
mod status;
mod story;
mod tools;
mod turns;

pub use art::Art;
pub use console::Console;
pub use game::Game;
pub use guide::AdventureGuide;
pub use page::AdventurePage;
pub use shared::SharedPage;
