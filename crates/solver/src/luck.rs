//! What stands in for the dice in a search.

use base::dice::Dice;
use engine::State;
use engine::rules::{self, Transition};
use engine::state::Falls;
use story::{Command, World};

use crate::Solver;
use crate::work::Worked;

/// How the dice fall for one command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    Fixed {
        /// Whether a foe hits, if it ever does and ever misses.
        is_hit: bool,
        /// One bit for each of the story's chances.
        came_up: u64,
    },
    /// As the game's own seed has it.
    Seeded,
}

/// What a search expects of the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// They fall as is needed, so luck can stand in for health.
    Lucky,
    /// The same in a fight, but no chance is taken that could matter.
    Careful,
    /// A foe hits whenever it can.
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
            Outlook::Lucky | Outlook::Careful | Outlook::Wary => Luck::GOOD,
            Outlook::Unlucky => Luck::BAD,
            Outlook::Seeded => Luck::Seeded,
        }
    }

    pub fn is_lucky_in_fights(self) -> bool {
        matches!(self, Outlook::Lucky | Outlook::Careful)
    }
}

impl Luck {
    pub const GOOD: Luck = Luck::Fixed {
        is_hit: false,
        came_up: 0,
    };
    pub const BAD: Luck = Luck::Fixed {
        is_hit: true,
        came_up: 0,
    };

    pub fn is_hit(self) -> bool {
        matches!(self, Luck::Fixed { is_hit: true, .. })
    }

    pub fn play<'a>(self, world: &'a World, state: &State, command: Command) -> Transition<'a> {
        let Luck::Fixed { is_hit, came_up } = self else {
            return rules::apply(world, state, command);
        };
        let mut dice = Loaded(if is_hit { 0 } else { u32::MAX });
        if world.chances().len() == 0 {
            return rules::step(world, state, command, &mut dice);
        }
        let mut state = state.clone();
        state.falls = Falls {
            known: u64::MAX,
            came_up,
        };
        rules::step(world, &state, command, &mut dice)
    }
}

impl Solver<'_> {
    /// Each way in which the `chances` can fall for `command`, and how likely it is. The rest is as
    /// `luck` has it.
    pub(crate) fn falls(
        &self,
        state: &State,
        command: Command,
        luck: Luck,
        chances: u64,
    ) -> Worked<Vec<(Luck, f64)>> {
        let (Luck::Fixed { is_hit, .. }, 1..) = (luck, chances) else {
            return Ok(vec![(luck, 1.0)]);
        };
        let (mut ways, mut waiting) = (Vec::new(), vec![(Falls::default(), 1.0)]);
        while let Some((mut falls, mut share)) = waiting.pop() {
            let luck = Luck::Fixed {
                is_hit,
                came_up: falls.came_up,
            };
            let asked = self.play(state, command, luck)?.chances & chances & !falls.known;
            for chance in self
                .world
                .chances()
                .filter(|it| asked & Falls::bit(*it) != 0)
            {
                let odds = f64::from(self.world[chance].times) / f64::from(self.world[chance].of);
                let mut other = falls;
                other.add(chance, true);
                waiting.push((other, share * odds));
                falls.add(chance, false);
                share *= 1.0 - odds;
            }
            ways.push((luck, share));
        }
        Ok(ways)
    }
}

/// Dice that always show the face nearest to this one.
struct Loaded(u32);

impl Dice for Loaded {
    fn below(&mut self, sides: u32) -> u32 {
        self.0.min(sides - 1)
    }
}
