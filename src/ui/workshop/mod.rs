//! The Workshop, where a story is written, checked and tried.

mod page;

pub use page::WorkshopPage;
