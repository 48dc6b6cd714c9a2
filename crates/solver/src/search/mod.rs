//! Searches of a story's positions: for a win, for a trap, and for the best chance.

pub mod chance;
mod doubt;
mod endless;
mod fuse;
mod goal;
mod graph;
pub mod layouts;
mod macro_action;
mod packing;
mod plain;
mod position;
mod reach;
mod step;
pub mod traps;
mod winning;

pub use goal::Goal;
pub use graph::{Graph, Path};
pub use macro_action::{MacroAction, macro_actions};
pub use position::Position;
pub use winning::Winning;
