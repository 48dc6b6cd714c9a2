//! What stands in for the dice in a search.

use base::dice::Dice;
use engine::State;
use engine::rules::{self, Transition};
use story::{Command, World};

/// How the dice fall for one command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    /// A foe misses, if it ever does.
    Good,
    /// A foe hits, if it ever does.
    Bad,
    /// As the game's own seed has it.
    Seeded,
}

/// What a search expects of the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// They fall as is needed, so luck can stand in for health.
    Lucky,
    /// They fall as badly as they can.
    Unlucky,
    /// They may fall either way.
    Wary,
    /// They fall as the game's own seed has it.
    Seeded,
}

impl Outlook {
    /// The luck that a search counts on.
    pub fn luck(self) -> Luck {
        match self {
            Outlook::Lucky | Outlook::Wary => Luck::Good,
            Outlook::Unlucky => Luck::Bad,
            Outlook::Seeded => Luck::Seeded,
        }
    }
}

impl Luck {
    pub fn play<'a>(self, world: &'a World, state: &State, command: Command) -> Transition<'a> {
        match self {
            Luck::Good => rules::step(world, state, command, &mut Loaded(u32::MAX)),
            Luck::Bad => rules::step(world, state, command, &mut Loaded(0)),
            Luck::Seeded => rules::apply(world, state, command),
        }
    }
}

/// Dice that always show the face nearest to this one.
struct Loaded(u32);

impl Dice for Loaded {
    fn below(&mut self, sides: u32) -> u32 {
        self.0.min(sides - 1)
    }
}
