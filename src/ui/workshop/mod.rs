//! The Workshop, where a story is written, checked and tried.

mod check;
mod desk;
mod drawings;
mod editor;
mod exports;
mod form;
mod handout;
mod library;
mod manual;
mod map;
mod misses;
mod open_draft;
mod page;
mod picture;
mod play_from;
mod printout;
mod rows;
mod starters;
mod studio;
mod toolbar;
mod try_out;
mod verdict;

pub use page::WorkshopPage;
