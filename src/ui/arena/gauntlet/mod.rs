//! The Gauntlet's screens: a choice, a battle, or the reckoning.

mod battle;
mod choosing;
mod ending;
mod guide;
mod ladder;
mod offers;
mod page;
mod parts;
mod practice;
mod reckoning;
mod record;
mod shown;

pub use guide::GauntletGuide;
pub use page::GauntletPage;
