//! Reads a line once, into clauses whose words keep everything that they might mean.

pub mod acts;
pub mod naming;
pub mod phrases;
pub mod sentence;
pub mod spelling;
pub mod split;
pub mod token;
mod words;
