//! My stories: every draft, to open, play, print or delete, and the way in for files.

mod deleted;
mod intake;
mod list;
mod rename;
mod row;
mod shelf;

pub use list::Library;
pub use shelf::Shelf;
