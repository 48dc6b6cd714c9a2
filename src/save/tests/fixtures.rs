//! What each released format wrote. These files must open for ever: never edit or remake one.

use super::*;
use crate::adventure::state::{Offer, Phase, Rest};
use crate::adventure::tests::lullaby;
use crate::adventure::transcript::{Line, Tone};
use crate::adventure::{Progress, Summary};
use crate::arena::gauntlet::tests::begun;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Storage with a key for each file of a version, apart from its backup.
fn storage(version: &str) -> Memory {
    let memory = Memory::default();
    for entry in std::fs::read_dir(format!("{FOLDER}/{version}")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        if let Some(name) = file.strip_suffix(".json").filter(|name| *name != "backup") {
            let key = format!("lyrica:{}", name.replace('-', ":"));
            memory.put(&key, &fixture(&format!("{version}/{file}")));
        }
    }
    memory
}

/// Version 1's storage and backup hold the same game.
fn assert_version_1(contents: &Contents) {
    let (state, undo, turns) = kept(contents).adventure.unwrap();
    let mut expected = State {
        seed: 42,
        dice_position: 1,
        phase: fighting(2),
        place: place("lair"),
        came_from: Some(place("tower")),
        health: 2,
        coins: 0,
        backpack: things(&["sword", "potion"]),
        lying: start(42).lying,
        offer: None,
        visited: ["bridge", "stones", "tower", "pines", "lair"]
            .map(place)
            .into(),
        facts: vec![fact("dragon-woken")],
    };
    expected
        .lying
        .retain(|lying| lying.rest == Rest::OutOfReach);
    #[rustfmt::skip]
    let lying = [
        ("flute", "gorge"), ("potion", "oak"), ("crook", "stones"), ("dragon", "lair"),
        ("coin", "slope"), ("coin", "meadow"), ("coin", "orchard"),
    ];
    lying
        .into_iter()
        .for_each(|(id, at)| expected.lay(unfound(id, at)));
    assert_eq!(state, expected);
    assert_eq!((undo.len(), turns.len()), (8, 57));
    assert_eq!(undo[0], start(42));
    assert_eq!(turns[5].typed, "héllo 森 🐉");
    let blow = Line::new(Tone::Good, "You hit the dragon.");
    assert_eq!(turns[56].reply[0], blow);

    assert_eq!(kept(contents).checkpoint.as_ref(), Some(&undo[1]));
    assert_eq!(undo[1].place, place("stones"));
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
    let memory = storage("v1");
    let mut store = memory.open();
    assert_version_1(store.contents());
    play(&mut store, &["use sword", "drink potion", "use sword"]);
    let adventure = game(&store);
    assert_eq!(adventure.state.phase, Phase::Won);
    assert_saved(&store, &memory);
}

#[test]
fn version_1_storage_can_go_on_to_the_peaceful_win_and_the_full_score() {
    let memory = storage("v1");
    let mut store = memory.open();
    let escape = ["flee", "drink potion", "drop sword", "south", "south"];
    play(&mut store, &escape);
    play(&mut store, &lullaby::walkthrough());
    let adventure = game(&store);
    assert!(lullaby::is_peaceful_win(&adventure.state));
    assert_eq!(adventure.view().score(), 100);
    assert_saved(&store, &memory);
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

#[test]
fn a_version_1_backup_opens() {
    assert_version_1(&read_backup(fixture("v1/backup.json").as_bytes()).unwrap());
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

/// Version 2's storage and backup hold a game that has replaced the one of version 1.
fn assert_version_2(store: &mut Store) {
    let adventure = game(store);
    assert_eq!((adventure.state.seed, adventure.tips_given), (7, 1));
    assert_eq!(adventure.past, [start(7)]);
    assert_eq!(adventure.transcript.numbers(), 0..3);
    let summary = Summary {
        seed: 42,
        turns: 56,
        score: 0,
        progress: Progress::Playing,
    };
    assert_eq!(store.earlier(FOREST)[0].summary, summary);
    let version_1 = read_backup(fixture("v1/backup.json").as_bytes()).unwrap();
    assert_eq!(
        kept(store.contents()).earlier,
        Vec::from_iter(kept(&version_1).adventure)
    );
    let [(_, draft)] = store.drafts()[..] else {
        panic!("there is one draft");
    };
    let expected = Draft {
        text: "story: The Attic\nplace: Attic\n".to_owned(),
        given_name: Some("Zoë’s".to_owned()),
        edited: 1_798_215_000_000,
        used: 1_798_215_060_000,
        downloaded: Downloaded::AnEarlierVersion,
    };
    assert_eq!(*draft, expected);
    let logbook = &store.contents().gauntlet;
    let record = logbook.record(20_812);
    assert_eq!((record.runs, record.wins, record.streak), (1, 1, 1));
    assert_eq!(record.best_grade.map(|grade| grade.letter()), Some("A+"));
    assert_eq!(logbook.runs[0].name, Name::new("Zoë").ok());
    assert_eq!(logbook.current(), Some(&begun(7, "213")));
    play(store, &["yes"]);
    assert!(last_reply(store).starts_with("(south)"));
}

#[test]
fn version_2_storage_opens_and_plays_on() {
    let memory = storage("v2");
    let mut store = memory.open();
    assert_version_2(&mut store);
    assert_saved(&store, &memory);
}

#[test]
fn a_version_2_backup_opens() {
    let mut store = Memory::default().open();
    let backup = read_backup(fixture("v2/backup.json").as_bytes()).unwrap();
    store.import(backup).unwrap();
    assert_eq!(
        (store.contents().roster.len(), store.contents().settings),
        (3, DARK)
    );
    assert_version_2(&mut store);
}

/// Version 1 writes and cleans up nothing while the adventure's version is above 1. If the player
/// sets that save aside, it first copies that key and the keys of pages.
#[test]
fn version_1_would_call_our_adventure_newer_and_keep_all_of_it() {
    let memory = storage("v1");
    let mut store = memory.open();
    store.begin(FOREST, 7).unwrap().unwrap();
    play(&mut store, &["save"]);
    store.set_roster(Vec::new()).unwrap();
    store.set_settings(DARK).unwrap();
    for (key, text) in memory.entries() {
        let version = &serde_json::from_str::<Value>(&text).unwrap()["version"];
        let is_a_storys = [ADVENTURE.key(), CHECKPOINT.key()].contains(&key);
        let expected = if is_a_storys { 2 } else { 1 };
        assert!(
            key.starts_with("lyrica:page:") || *version == expected,
            "{key}"
        );
    }
}

#[test]
fn a_version_1_backup_cannot_name_too_many_pages() {
    let mut file: Value = serde_json::from_str(&fixture("v1/backup.json")).unwrap();
    file["adventure"]["pages"] = json!(vec!["a"; 41]);
    assert!(refusal(file.to_string()).contains("40 pages"));
}
