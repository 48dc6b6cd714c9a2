//! The screen on which the warriors are picked.

mod class_table;
mod corner;
mod entry;
mod lengths;
mod screen;
mod sheet;

pub use screen::FormScreen;
