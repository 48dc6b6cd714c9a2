//! The Workshop, where a story is written, checked and tried.

mod desk;
mod page;

pub use page::WorkshopPage;
