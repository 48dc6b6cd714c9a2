//! What a search may leave out, worked out afresh for each position from what the actions declare.
//!
//! Each module says why its shortcut is safe. A fact or a thing is there *for good* only if no
//! action that is still possible takes it away, so a lamp that switches off costs only the
//! shortcuts that depend on that lamp.
//!
//! Every command is searched, with `relaxed` alone, where a full backpack could do lasting harm or
//! one `means:` could be a way round another. While a clock ticks, every step is searched.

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
