//! The parser's tests. They play through an [`Adventure`], as a player does.

mod conversation;
mod phrases;
mod safety;
mod taps;

use crate::adventure::tests::forest::*;
use crate::adventure::{Adventure, State};
use crate::story::{Direction, Verb};

/// A player who has just walked into `place` with `things`.
fn arriving(at: &str, ids: &[&str]) -> State {
    arriving_from(start(1), at, ids)
}

fn arriving_from(mut state: State, at: &str, ids: &[&str]) -> State {
    state.place = place(at);
    let way_in = |way: &Direction| Some((view(&state).neighbour(way.opposite())?, *way));
    let (from, way) = Direction::COMPASS.iter().find_map(way_in).unwrap();
    state.backpack = things(ids);
    state
        .lying
        .retain(|lying| !state.backpack.contains(&lying.object));
    state.place = from;
    state.visited = vec![from];
    apply(&state, Verb::Go.on(way)).state
}

/// One of the scenes that the phrase files name.
fn scene(name: &str) -> Adventure {
    let mut start = start(1);
    let home = |id| &world()[whereabouts(&start, id)[0]].id;
    resume(match name {
        "start" => start,
        "sword" => arriving(home("sword"), &[]),
        "flute" => arriving(home("flute"), &[]),
        "armed" => arriving("crossroads", &["sword", "flute"]),
        "bakery" => arriving("bakery", &[]),
        "shop" => {
            start.coins = 1;
            start.remember(fact("free-loaf-given"));
            arriving_from(start, "bakery", &["bread"])
        }
        "lair" => arriving("lair", &["sword"]),
        "fight" => State {
            phase: fighting(2),
            health: 2,
            facts: vec![fact("dragon-woken")],
            ..arriving("lair", &["sword", "bread", "potion"])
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
