//! The solver's tests, and the helpers that they share.

mod against_plain_search;
mod plain_search;
mod random_stories;
mod verdicts;

use engine::{State, rules};
use story::World;

use crate::verdict::Play;

#[track_caller]
fn load(story: &str) -> World {
    World::load(story).unwrap_or_else(|mistakes| panic!("{mistakes:?} in\n{story}"))
}

/// The start, and the state after each command.
fn replay(world: &World, play: &Play) -> Vec<State> {
    let mut states = vec![State::new(world, play.seed)];
    for (index, &command) in play.commands.iter().enumerate() {
        let step = match &play.luck {
            Some(luck) => rules::step(world, &states[index], command, &mut { luck[index] }),
            None => rules::apply(world, &states[index], command),
        };
        states.push(step.state);
    }
    states
}
