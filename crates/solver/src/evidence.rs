//! What a verdict points to: the seeds that it covers, a play that shows it, or what is in the way.

use story::{Command, Fact, Object, Place};

use crate::macro_action::Luck;

/// The games that a judgement is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seeds {
    All,
    /// The story's layouts may differ in ways that matter, and only the seeds below this were tried.
    Below(u64),
}

/// Something that the first winning rule is waiting for, and that never comes about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    NoWinningRule,
    NeverHad(Object),
    NeverSeen(Object),
    NeverRemembered(Fact),
    NeverReached(Place),
}

/// Commands from the start of a game, which have been played through the real rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub seed: u64,
    pub commands: Vec<Command>,
    /// How the dice must fall for each command, if the seed's own dice will not do.
    pub luck: Option<Vec<Luck>>,
}
