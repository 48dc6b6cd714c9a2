//! The screen on which a battle is shown.

mod chart;
mod ending;
mod log;
mod notes;
mod poses;
mod replay;
mod screen;
mod transport;
mod way_back;

pub use ending::Ending;
pub use replay::Replay;
pub use screen::{BattleScreen, BattleView};
pub use way_back::is_from_lab;
