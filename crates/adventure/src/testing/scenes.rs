//! The moments at which the parser's tests and phrases are typed.

use engine::State;
use story::{Direction, Verb, World};

use super::forest::*;
use crate::Adventure;

/// A player who has just walked into `place` with `things`.
pub fn arriving(at: &str, ids: &[&str]) -> State {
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
pub fn scene(name: &str) -> Adventure {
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
        "rope" => with_facts(arriving("tower", &["sword"]), &["clapper-hung"]),
        "stones" => with_facts(
            arriving("stones", &["flute"]),
            &["tune-learnt", "spectacles-returned"],
        ),
        // "den+bread": hurt, in that place, with the sword and those things.
        _ => {
            let mut parts: Vec<&str> = name.split('+').collect();
            let place = std::mem::replace(&mut parts[0], "sword");
            State {
                health: 2,
                ..arriving(place, &parts)
            }
        }
    })
}

fn with_facts(mut state: State, ids: &[&str]) -> State {
    ids.iter().for_each(|id| state.remember(fact(id)));
    state
}

/// A story of tests/data/phrases, after the first `steps` of the walkthrough in its last line.
pub fn scene_in(text: &str, steps: usize) -> Adventure {
    let world = World::load(text).unwrap_or_else(|mistakes| panic!("{mistakes:?}"));
    let mut game = Adventure::begin(world.into(), 1, None);
    let (_, walkthrough) = text.rsplit_once("# walkthrough: ").unwrap();
    for line in walkthrough.split(" / ").take(steps) {
        game.answer(line);
    }
    game
}
