//! The Forest's parts by their ids, for tests that set up or check a state.

use engine::rules::{self, Transition};
use engine::state::{Lying, Phase, Rest};
use engine::transcript::Transcript;
use engine::{State, View};
use story::{Command, Fact, Noun, Object, Place, World, shipped};

use crate::Adventure;

impl Adventure {
    /// Starts the Forest of Lyrica, as `seed` lays it out.
    pub fn new(seed: u64) -> Self {
        Self::begin(shipped::forest().clone(), seed, None)
    }
}

pub fn world() -> &'static World {
    shipped::forest()
}

pub fn view(state: &State) -> View<'_> {
    View::new(world(), state)
}

pub fn start(seed: u64) -> State {
    State::new(world(), seed)
}

pub fn resume(state: State) -> Adventure {
    Adventure::resume(
        shipped::forest().clone(),
        state,
        Vec::new(),
        Transcript::default(),
    )
}

pub fn apply(state: &State, command: Command) -> Transition<'static> {
    rules::apply(world(), state, command)
}

#[track_caller]
pub fn place(id: &str) -> Place {
    world().places().find(|it| world()[*it].id == id).unwrap()
}

#[track_caller]
pub fn thing(id: &str) -> Object {
    world().objects().find(|it| world()[*it].id == id).unwrap()
}

pub fn things(ids: &[&str]) -> Vec<Object> {
    ids.iter().map(|id| thing(id)).collect()
}

#[track_caller]
pub fn noun(id: &str) -> Noun {
    world().noun(thing(id))
}

#[track_caller]
pub fn fact(id: &str) -> Fact {
    world().facts().find(|it| world()[*it] == id).unwrap()
}

pub fn fighting(health: u8) -> Phase {
    let foe = thing("dragon");
    Phase::Fighting { foe, health }
}

pub fn unfound(id: &str, at: &str) -> Lying {
    let (object, place, rest) = (thing(id), place(at), Rest::Unfound);
    Lying {
        place,
        object,
        rest,
    }
}

/// Each place where a copy of this thing is, in the order of their squares.
pub fn whereabouts(state: &State, id: &str) -> Vec<Place> {
    let object = thing(id);
    let copies = state.lying.iter().filter(|it| it.object == object);
    copies.map(|it| it.place).collect()
}
