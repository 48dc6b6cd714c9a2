//! The solver's tests, and the helpers that they share.

mod against_plain_search;
mod explanations;
mod following_hints;
mod plain_search;
mod random_stories;
mod realistic;
mod themed_stories;
mod verdicts;

use engine::State;
use story::World;

use crate::luck::Luck;
use crate::verdict::Play;

#[track_caller]
fn load(story: &str) -> World {
    World::load(story).unwrap_or_else(|mistakes| panic!("{mistakes:?} in\n{story}"))
}

/// One of the stories in `tests/data/stories/verdicts`.
fn story(name: &str) -> String {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/data/stories/verdicts"
    );
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

/// The start, and the state after each command.
fn replay(world: &World, play: &Play) -> Vec<State> {
    let mut states = vec![State::new(world, play.seed)];
    for (index, &command) in play.commands.iter().enumerate() {
        let luck = play.luck.as_ref().map_or(Luck::Seeded, |luck| luck[index]);
        let step = luck.play(world, &states[index], command);
        states.push(step.state);
    }
    states
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    holds.then_some(()).ok_or_else(fault)
}
