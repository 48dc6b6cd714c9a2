//! What the Workshop knows and does, apart from showing it.
//!
//! The text is the story. `outline` and `verdict` say what is in it, `forms`, `pictures` and
//! `misses` work out [`Edit`]s to it, and a [`Trial`] plays it.

pub mod canvas;
pub mod check;
pub mod drafts;
mod edit;
pub mod forms;
mod genre;
mod manuscript;
pub mod misses;
mod note;
pub mod outline;
pub mod pictures;
mod renaming;
pub mod sharing;
mod slips;
pub mod story_file;
#[cfg(test)]
mod tests;
mod trial;
mod undo;
pub mod verdict;

pub use edit::{Edit, line_at, span_of_lines};
pub use genre::Genre;
pub use note::Note;
pub use trial::{Move, Skip, Trial};
pub use undo::UndoStack;
