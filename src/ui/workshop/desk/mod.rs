//! The bar above the editor: which story is open, how safe it is, and the ways to keep and share it.

mod bar;
mod link;
mod share;
mod versions;

pub use bar::Desk;
