//! Writes the Forest as version 1 did, so that any play can be turned into an old save.

use engine::state::{Offer, Phase, Rest};
use story::{Object, Place};

use super::*;
use crate::testing::fixtures::{fixture, storage};
use crate::testing::random_play::random_states;
use crate::tests::lullaby;

pub fn state_json(state: &State) -> Value {
    let world = world();
    let (place_id, id) = (|it: &Place| &world[*it].id, |it: &Object| &world[*it].id);
    let lying = |rest: Rest| -> Vec<_> {
        let things = state
            .lying
            .iter()
            .filter(|it| it.rest == rest && world.noun(it.object).is_thing());
        things
            .map(|it| (id(&it.object), place_id(&it.place)))
            .collect()
    };
    let (phase, dragon_health) = match state.phase {
        Phase::Exploring => ("exploring", 0),
        Phase::Fighting { health, .. } => ("fighting", health),
        Phase::Won => ("won", 0),
        Phase::Lost => ("dead", 0),
    };
    let offer = state.offer.map(|offer| match offer {
        Offer::Take(thing) => format!("take-{}", id(&thing)),
        Offer::Talk(_) => "talk-to-baker".to_owned(),
        Offer::Buy(_) => "buy-bread".to_owned(),
    });
    json!({
        "seed": state.seed.to_string(), "dice": state.dice_position.to_string(),
        "phase": phase, "dragon_health": dragon_health,
        "place": place_id(&state.place), "came_from": state.came_from.as_ref().map(place_id),
        "health": state.health, "coins": state.coins,
        "backpack": Vec::from_iter(state.backpack.iter().map(id)),
        "unfound": lying(Rest::Unfound), "dropped": lying(Rest::Dropped),
        "loose_coins": Vec::from_iter(whereabouts(state, "coin").iter().map(place_id)),
        "offer": offer,
        "visited": Vec::from_iter(state.visited.iter().map(place_id)),
        "facts": Vec::from_iter(state.facts.iter().map(|fact| &world[*fact])),
    })
}

pub fn old_checkpoint(state: &State) -> String {
    json!({"version": 1, "state": state_json(state)}).to_string()
}

/// Storage as version 1 would have left `adventure`, in pages of 50 turns.
pub fn as_version_1(adventure: &Adventure) -> Memory {
    let memory = Memory::default();
    let turn = |turn: &Turn| {
        let lines = turn
            .reply
            .iter()
            .map(|line| (line.tone.entry(), &line.text));
        json!({"typed": turn.typed, "reply": lines.collect::<Vec<_>>()})
    };
    let turns: Vec<Value> = adventure.transcript.turns().map(turn).collect();
    let mut pages: Vec<&[Value]> = turns.chunks(50).collect();
    let loose = pages.pop();
    let mut keys = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        keys.push(format!("lyrica:page:{index}"));
        memory.put(&keys[index], &json!(page).to_string());
    }
    let state = state_json(&adventure.state);
    let undo: Vec<Value> = adventure.past.iter().map(state_json).collect();
    let head = json!({"version": 1, "state": state, "undo": undo, "pages": keys, "turns": loose});
    memory.put("lyrica:adventure", &head.to_string());
    memory
}

/// Version 1 had no lullaby, so it could not have reached a state that has one.
fn could_be_version_1(state: &State) -> bool {
    !state
        .facts
        .iter()
        .any(|fact| world()[*fact] == "lullaby-echoing")
}

#[test]
fn every_reachable_state_comes_back_whole_from_version_1() {
    for seed in 0..20 {
        let mut states = random_states(seed, 600);
        states.dedup();
        states.retain(could_be_version_1);
        for state in states {
            assert_eq!(restored(&old_checkpoint(&state)), Ok(state));
        }
    }
}

#[test]
fn an_old_save_is_summed_up_without_the_story() {
    let mut won = Adventure::new(42);
    for line in crate::tests::transcripts::walkthrough().1 {
        won.answer(line);
    }
    let played = [0, 3, 200, 400].map(|turns| {
        let mut games = (turns as u64..).map(|seed| random_play(seed, turns));
        let is_old = |game: &Adventure| {
            game.past
                .iter()
                .chain([&game.state])
                .all(could_be_version_1)
        };
        games.find(is_old).unwrap()
    });
    for adventure in played.iter().chain([&won]) {
        let mut store = as_version_1(adventure).tab();
        Shelf(FOREST).open(&mut store);
        let (_, game) = Shelf(FOREST).adventure(&store).unwrap();
        assert_eq!(game.summary(), adventure.summary());
    }
}

#[test]
fn an_old_save_is_converted_once_however_many_tabs_open_it() {
    let adventure = random_play(3, 160);
    let memory = as_version_1(&adventure);
    for _ in 0..2 {
        let tab = Tab::open(&memory);
        assert!(tab.kept() == (whole(&adventure), vec![], None));
        assert!(tab.store.leftovers().is_empty());
    }
}

#[test]
fn with_no_room_to_convert_it_an_old_save_is_played_and_left_in_place() {
    let adventure = random_play(3, 160);
    let memory = as_version_1(&adventure);
    let before = memory.entries();
    memory.refuse_writes();
    let tab = Tab::open(&memory);
    assert!(whole(tab.game()) == whole(&adventure));
    assert!(tab.store.unsaved_work().is_empty());
    assert_eq!(tab.store.leftovers(), []);
    assert!(memory.entries() == before);
}

#[test]
fn version_1_storage_can_go_on_to_the_peaceful_win_and_the_full_score() {
    let memory = storage("v1");
    let escape = ["flee", "drink potion", "drop sword", "south", "south"];
    let mut tab = Tab::after(&memory, &escape);
    tab.play(&lullaby::walkthrough());
    let adventure = tab.game();
    assert!(lullaby::is_peaceful_win(&adventure.state));
    assert_eq!(adventure.view().score(), 100);
    tab.assert_saved(&memory);
}

#[test]
fn every_version_1_checkpoint_outside_a_fight_can_reach_the_peaceful_win() {
    let lines = fixture("v1/checkpoints.jsonl");
    let states = lines.lines().map(|line| restored(line).unwrap());
    let exploring: Vec<State> = states.filter(|it| it.phase == Phase::Exploring).collect();
    assert_eq!(exploring.len(), 3);
    exploring
        .into_iter()
        .for_each(lullaby::assert_hints_lead_to_it);
}

/// Between them these states use every id of version 1, so renaming one fails here.
#[test]
fn every_version_1_id_opens() {
    let lines = fixture("v1/checkpoints.jsonl");
    let read = |line| restored(line).unwrap();
    let states: Vec<State> = lines.lines().map(read).collect();
    let count = |ids: fn(&State) -> Vec<usize>| {
        let all = states.iter().flat_map(ids);
        all.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(
        count(|state| state.facts.iter().map(|&fact| fact.index()).collect()),
        18
    );
    assert_eq!(
        count(|state| state.visited.iter().map(|&place| place.index()).collect()),
        16
    );
    assert_eq!(
        [states[0].phase, states[4].phase],
        [Phase::Lost, Phase::Won]
    );
    assert_eq!(
        [1, 2, 3, 7].map(|index| states[index].offer.unwrap()),
        [
            Offer::Take(thing("sword")),
            Offer::Take(thing("flute")),
            Offer::Talk(thing("baker")),
            Offer::Buy(thing("baker"))
        ]
    );
}
