//! The Arena's page: the form, or the battle that the address names.

mod address;
mod battle;
mod form;
mod gauntlet;
mod guide;
mod habits;
mod lab;
mod odds_bar;
mod page;
mod parts;
mod roster;
mod stage;

pub use gauntlet::{GauntletGuide, GauntletPage};
pub use guide::ArenaGuide;
pub use lab::{LabGuide, LabPage};
pub use page::ArenaPage;
