//! Holds the Forest to how version 1 played it. Shared links and old saves depend on that.
//!
//! tests/data/forest-recording.tsv is seeded random play, typed and tapped. Beside each line is a
//! hash of the state, the reply and the buttons that version 1 gave for it. After a change that is
//! meant, `RERECORD=1 cargo test recording` writes new hashes, and the diff shows the lines affected.
//! The states are all still version 1's. Lines that it acted on without understanding, such as
//! "undo potion", stand here as the commands that it took them for.

use super::forest::{start, things, view, world};
use crate::adventure::state::{Offer, Phase, Rest};
use crate::adventure::{Adventure, View};
use crate::story::Place;

const RECORDING: &str = include_str!("../../../tests/data/forest-recording.tsv");
const FNV_START: u32 = 0x811c_9dc5;

fn fnv(hash: u32, text: &str) -> u32 {
    (text.bytes()).fold(hash, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// Everything that version 1 kept in a state.
fn spelt_out(view: View) -> String {
    let world = view.world;
    let id = |place: &Place| world[*place].id.as_str();
    let loose = view.lying.iter().filter(|it| {
        matches!(it.rest, Rest::Unfound | Rest::Dropped) && world[it.object].foe.is_none()
    });
    let mut lying: Vec<String> = loose
        .map(|it| {
            format!(
                "{}@{}{}",
                world[it.object].id,
                id(&it.place),
                if it.rest == Rest::Dropped { "!" } else { "" }
            )
        })
        .collect();
    lying.sort();
    let mut facts: Vec<&str> = view
        .facts
        .iter()
        .map(|fact| world[*fact].as_str())
        .collect();
    facts.sort_unstable();
    let phase = match view.phase {
        Phase::Fighting { health, .. } => format!("fighting {health}"),
        other => format!("{other:?}").to_lowercase(),
    };
    let offer = match view.offer {
        None => "none".to_owned(),
        Some(Offer::Take(it)) => format!("take {}", world[it].id),
        Some(Offer::Talk(it)) => format!("talk {}", world[it].id),
        Some(Offer::Buy(it)) => format!("buy {}", world[it].id),
    };
    let backpack: Vec<&str> = view
        .backpack
        .iter()
        .map(|it| world[*it].id.as_str())
        .collect();
    let visited: Vec<&str> = view.visited.iter().map(id).collect();
    let (seed, dice, health, coins) = (view.seed, view.dice_position, view.health, view.coins);
    let (place, before) = (id(&view.place), view.came_from.as_ref().map(id));
    format!(
        "{seed} {dice} {phase} {place} {before:?} {health} {coins} {backpack:?} {lying:?} {offer} {visited:?} {facts:?}"
    )
}

#[test]
fn five_thousand_seeds_keep_their_layouts() {
    // The story may gain things, but these must stay where they are.
    let original = things(&["sword", "flute", "potion", "coin", "crook"]);
    let layout = |seed| {
        let mut state = start(seed);
        state.lying.retain(|it| original.contains(&it.object));
        spelt_out(view(&state))
    };
    let hash = |thousand: u64| {
        let seeds = thousand * 1000..(thousand + 1) * 1000;
        seeds.fold(FNV_START, |hash, seed| fnv(hash, &layout(seed)))
    };
    let recorded = [
        0x22fa_fb50,
        0x590c_b361,
        0xb782_760a,
        0x4f08_9f8a,
        0xa7de_6ce4,
    ];
    assert_eq!([0, 1, 2, 3, 4].map(hash), recorded);
}

#[test]
fn recorded_play_gives_the_same_states_replies_and_buttons() {
    let mut game = Adventure::new(0);
    let mut fresh = std::env::var_os("RERECORD").map(|_| String::new());
    for (index, row) in RECORDING.lines().enumerate() {
        let (line, recorded) = row.rsplit_once('\t').unwrap();
        match line.strip_prefix("seed ") {
            Some(seed) => game = Adventure::new(seed.parse().unwrap()),
            None => drop(game.answer(line)),
        }
        let buttons: Vec<String> = game
            .suggestions()
            .iter()
            .map(|it| it.text(world()))
            .collect();
        let reply = game.transcript.last().unwrap().reply_text();
        let now = format!(
            "{}\n{reply}\n{}",
            spelt_out(game.view()),
            buttons.join(", ")
        );
        let hash = format!("{:04x}", fnv(FNV_START, &now) >> 16);
        match &mut fresh {
            Some(rows) => *rows += &format!("{line}\t{hash}\n"),
            None => assert_eq!(
                hash,
                recorded,
                "row {}, {line:?}, now gives:\n{now}",
                index + 1
            ),
        }
    }
    if let Some(rows) = fresh {
        std::fs::write(
            concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/data/forest-recording.tsv"
            ),
            rows,
        )
        .unwrap();
    }
    assert!(RECORDING.lines().count() > 3000);
}
