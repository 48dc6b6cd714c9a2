//! What a search may leave out, worked out afresh for each position from what the actions declare.

pub mod clock;
pub mod holders;
pub mod inert;
pub mod partial_order;
pub mod relaxed;
pub mod relevance;
pub mod things;
pub mod travel;
pub mod ways;
pub mod zones;
