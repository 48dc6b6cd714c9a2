//! Commands from the start of a game, which have been played through the real rules.

use engine::{State, rules};
use story::{Command, World};

use crate::luck::Luck;
use crate::plays::Route;

/// Enough for even a chance of 1 in 100 to come up.
const ROLLS_TRIED: u64 = 5_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub seed: u64,
    pub commands: Vec<Command>,
    /// How the dice must fall for each command, if the seed's own dice will not do.
    pub luck: Option<Vec<Luck>>,
}

impl Play {
    pub(super) fn along(route: &Route, seed: u64) -> Play {
        let world = route.solver.world;
        let commands: Vec<Command> = route.legs.iter().map(|leg| leg.command).collect();
        let position = |state| route.solver.catalogue.inert.position(world, state);
        let needs_luck = (route.has_fight() || route.takes_a_chance()) && {
            let play =
                |state: State, command: &Command| rules::apply(world, &state, *command).state;
            let with_own_dice = commands.iter().fold(State::new(world, seed), play);
            position(with_own_dice) != position(route.state().clone())
        };
        Play {
            seed,
            commands,
            luck: needs_luck.then(|| route.legs.iter().map(|leg| leg.luck).collect()),
        }
    }

    /// For each command that needs luck, a place in the seed's dice that brings it.
    pub fn dice_positions(&self, world: &World) -> Vec<Option<u64>> {
        let mut state = State::new(world, self.seed);
        let position_for = |(index, &command): (usize, &Command)| {
            let luck = self.luck.as_ref()?[index];
            let mut before = state.clone();
            state = luck.play(world, &before, command).state;
            (0..ROLLS_TRIED).find(|&position| {
                before.dice_position = position;
                let after = rules::apply(world, &before, command).state;
                rules::position(world, after) == rules::position(world, state.clone())
            })
        };
        self.commands.iter().enumerate().map(position_for).collect()
    }
}
