//! The kept warriors: keeping, renaming, and deleting with undo.

mod changes;
mod keep;
mod panel;
mod rename;

pub use changes::Roster;
pub use keep::KeepButton;
pub use panel::RosterPanel;
