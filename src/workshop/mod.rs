//! What the Workshop knows and does, apart from showing it.

mod trial;

pub use trial::Trial;
