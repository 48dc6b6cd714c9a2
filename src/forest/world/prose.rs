//! Text that notices what the player has done.

use super::Fact;

/// A passage, and the versions that replace it once certain facts hold.
#[derive(Debug, PartialEq, Eq)]
pub struct Prose {
    pub first: &'static str,
    /// The last version whose fact holds is the one told.
    pub later: &'static [(Fact, &'static str)],
}

pub const fn prose(first: &'static str) -> Prose {
    Prose { first, later: &[] }
}

impl Prose {
    pub const fn later(mut self, later: &'static [(Fact, &'static str)]) -> Self {
        self.later = later;
        self
    }

    pub fn given(&self, facts: &[Fact]) -> &'static str {
        let version = self.later.iter().rfind(|(fact, _)| facts.contains(fact));
        version.map_or(self.first, |(_, text)| text)
    }
}
