//! The parser's tests. They play through an [`Adventure`], as a player does.

mod conversation;
mod phrases;
mod safety;
mod taps;

use crate::forest::state::{Lying, Phase, State};
use crate::forest::transcript::Transcript;
use crate::forest::world::{Direction, Fact, Place, Thing};
use crate::forest::{Adventure, Verb, rules};

fn resume(state: State) -> Adventure {
    Adventure::resume(state, Vec::new(), Transcript::default())
}

/// A player who has just walked into `place` with `things`.
fn arriving(place: Place, things: &[Thing]) -> State {
    arriving_from(State::new(1), place, things)
}

fn arriving_from(mut state: State, place: Place, things: &[Thing]) -> State {
    let way_in = |way: &Direction| {
        let is_behind = |from: &&Place| from.neighbour(*way) == Some(place);
        Some((*Place::ALL.iter().find(is_behind)?, *way))
    };
    let (from, way) = Direction::ALL.iter().find_map(way_in).unwrap();
    state.lying.retain(|lying| !things.contains(&lying.thing));
    state.backpack = things.to_vec();
    state.place = from;
    state.visited = vec![from];
    rules::apply(&state, Verb::Go.on(way)).0
}

/// One of the scenes that the phrase files name.
fn scene(name: &str) -> Adventure {
    use Thing::*;
    let mut start = State::new(1);
    let home = |thing| {
        let is_it = |lying: &&Lying| lying.thing == thing;
        start.lying.iter().find(is_it).unwrap().place
    };
    resume(match name {
        "start" => start,
        "sword" => arriving(home(Sword), &[]),
        "flute" => arriving(home(Flute), &[]),
        "armed" => arriving(Place::Crossroads, &[Sword, Flute]),
        "bakery" => arriving(Place::Bakery, &[]),
        "shop" => {
            start.coins = 1;
            start.facts.push(Fact::FreeLoafGiven);
            arriving_from(start, Place::Bakery, &[Bread])
        }
        "lair" => arriving(Place::Lair, &[Sword]),
        "fight" => State {
            phase: Phase::Fighting { dragon_health: 2 },
            health: 2,
            facts: vec![Fact::DragonWoken],
            ..arriving(Place::Lair, &[Sword, Bread, Potion])
        },
        _ => panic!("there is no scene called {name}"),
    })
}

/// Whether a line of a reply is the parser's reading, such as "(take sword)".
fn is_reading(line: &str) -> bool {
    line.starts_with('(') && line.ends_with(')')
}

/// Plays `typed`, and gives the reply without any readings.
fn story(game: &mut Adventure, typed: &str) -> String {
    let reply = game.answer(typed);
    let lines: Vec<&str> = reply.lines().filter(|line| !is_reading(line)).collect();
    lines.join("\n")
}
