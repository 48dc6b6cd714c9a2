//! The Workshop, where a story is written, checked and tried.

mod add;
mod check;
mod desk;
mod drawings;
mod editor;
mod exports;
mod gallery;
mod manual;
mod map;
mod open_draft;
mod page;
mod rows;
mod starters;
mod studio;
mod toolbar;
mod try_out;
mod verdict;

pub use page::WorkshopPage;
