//! Reads a line once, into clauses whose words keep everything that they might mean.

pub mod acts;
pub mod clause;
pub mod mood;
pub mod phrases;
pub mod spelling;
pub mod split;
pub mod words;
