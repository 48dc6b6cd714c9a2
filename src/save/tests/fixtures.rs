//! What each released format wrote. These files must open for ever: never edit or remake one.

use super::*;
use crate::forest::state::{Lying, Offer, Phase};
use crate::forest::transcript::{Line, Tone};
use crate::forest::world::{Fact, Place, Thing};
use crate::save::formats::checkpoint;

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/data/saves/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// Version 1's storage and backup hold the same game.
fn assert_version_1(contents: &Contents) {
    let (state, undo, turns) = kept(contents).adventure.unwrap();
    let unfound = |(thing, place)| Lying {
        thing,
        place,
        dropped: false,
    };
    let expected = {
        use {Place::*, Thing::*};
        State {
            seed: 42,
            dice_position: 1,
            phase: Phase::Fighting { dragon_health: 2 },
            place: Lair,
            came_from: Some(Tower),
            health: 2,
            coins: 0,
            backpack: vec![Sword, Potion],
            lying: [(Flute, Gorge), (Potion, Oak), (Crook, Stones)]
                .map(unfound)
                .into(),
            loose_coins: vec![Slope, Meadow, Orchard],
            offer: None,
            visited: vec![Bridge, Stones, Tower, Pines, Lair],
            facts: vec![Fact::DragonWoken],
        }
    };
    assert_eq!(state, expected);
    assert_eq!((undo.len(), turns.len()), (8, 57));
    assert_eq!(undo[0], State::new(42));
    assert_eq!(turns[5].typed, "héllo 森 🐉");
    let blow = Line::new(Tone::Good, "You hit the dragon.");
    assert_eq!(turns[56].reply[0], blow);

    assert_eq!(contents.checkpoint.as_ref(), Some(&undo[1]));
    assert_eq!(undo[1].place, Place::Stones);
    let [ninja, samurai, brawler] = &contents.roster[..] else {
        panic!("the roster has three warriors");
    };
    assert_eq!(*ninja, warrior("Zoë"));
    assert_eq!(samurai.name.as_str(), "愛子");
    assert_eq!([samurai.class, brawler.class], Class::ALL[1..]);
    assert_eq!(Ok(brawler.stats), Stats::new([1, 0, 0, 0, 0]));
    assert_eq!(contents.settings, DARK);
}

#[test]
fn version_1_storage_opens_and_plays_on() {
    let memory = Memory::default();
    for name in Slot::ALL
        .map(Slot::name)
        .iter()
        .chain(&["page-3491641494802454527"])
    {
        let key = format!("lyrica:{}", name.replace('-', ":"));
        memory.put(&key, &fixture(&format!("v1/{name}.json")));
    }
    let mut store = memory.open();
    assert_version_1(store.contents());
    play(&mut store, &["use sword", "drink potion", "use sword"]);
    let adventure = store.contents().adventure.as_ref().unwrap();
    assert_eq!(adventure.state.phase, Phase::Won);
    assert_saved(&store, &memory);
}

#[test]
fn a_version_1_backup_opens() {
    assert_version_1(&backup::read(fixture("v1/backup.json").as_bytes()).unwrap());
}

/// Between them these states use every id of version 1, so renaming one fails here.
#[test]
fn every_version_1_id_opens() {
    let lines = fixture("v1/checkpoints.jsonl");
    let read = |line| checkpoint::read(line).unwrap();
    let states: Vec<State> = lines.lines().map(read).collect();
    let count = |ids: fn(&State) -> Vec<usize>| {
        let all = states.iter().flat_map(ids);
        all.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(
        count(|state| state.facts.iter().map(|&fact| fact as usize).collect()),
        18
    );
    assert_eq!(
        count(|state| state.visited.iter().map(|&place| place as usize).collect()),
        16
    );
    assert_eq!(
        [states[0].phase, states[4].phase],
        [Phase::Dead, Phase::Won]
    );
    assert_eq!(
        [1, 2, 3, 7].map(|index| states[index].offer.unwrap()),
        [
            Offer::Take(Thing::Sword),
            Offer::Take(Thing::Flute),
            Offer::TalkToBaker,
            Offer::BuyBread
        ]
    );
}
