//! Holds the Forest to how version 1 played it. Shared links and old saves depend on that.
//!
//! tests/data/forest-recording.tsv has the moves of seeded random play that changed something, in
//! their plain wording. Beside each is what it changes in the state, as it did in version 1. Prose is
//! pinned by the transcripts in snapshots/, and buttons by `tapping`. After a change that is meant,
//! `RERECORD=1 cargo test recording` writes the file again, and its diff is the review.

use engine::View;
use engine::state::{Offer, Phase, Rest};
use story::Place;

use crate::Adventure;
use crate::testing::forest::{start, things, view};

const RECORDING: &str = include_str!("../../../../tests/data/forest-recording.tsv");
const FNV_START: u32 = 0x811c_9dc5;

fn fnv(hash: u32, text: &str) -> u32 {
    (text.bytes()).fold(hash, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// Everything that version 1 kept in a state.
fn fields(view: View) -> [(&'static str, String); 12] {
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
    [
        ("seed", view.seed.to_string()),
        ("dice", view.dice_position.to_string()),
        ("phase", phase),
        ("place", id(&view.place).to_owned()),
        ("from", format!("{:?}", view.came_from.as_ref().map(id))),
        ("health", view.health.to_string()),
        ("coins", view.coins.to_string()),
        ("backpack", format!("{backpack:?}")),
        ("lying", format!("{lying:?}")),
        ("offer", offer),
        ("visited", format!("{visited:?}")),
        ("facts", format!("{facts:?}")),
    ]
}

/// Such as "place tower; from stones; visited +tower". The backpack is given whole, in its order.
fn changes(before: View, after: View) -> String {
    let items = |list: &str| -> Vec<String> {
        let quoted = list.split('"').skip(1).step_by(2);
        quoted.map(str::to_owned).collect()
    };
    let beyond = |mut ours: Vec<String>, theirs: Vec<String>| {
        for item in theirs {
            if let Some(at) = ours.iter().position(|it| *it == item) {
                ours.remove(at);
            }
        }
        ours.into_iter()
    };
    let describe = |((name, old), (_, new)): ((&str, String), (&str, String))| {
        let words = match name {
            _ if old == new => return None,
            "from" | "backpack" if items(&new).is_empty() => vec!["none".to_owned()],
            "from" | "backpack" => items(&new),
            "lying" | "visited" | "facts" => {
                let gone = beyond(items(&old), items(&new)).map(|it| format!("-{it}"));
                let come = beyond(items(&new), items(&old)).map(|it| format!("+{it}"));
                gone.chain(come).collect()
            }
            _ => vec![new],
        };
        Some(format!("{name} {}", words.join(" ")))
    };
    let pairs = fields(before).into_iter().zip(fields(after));
    pairs.filter_map(describe).collect::<Vec<_>>().join("; ")
}

#[test]
fn five_thousand_seeds_keep_their_layouts() {
    // The story may gain things, but these must stay where they are.
    let original = things(&["sword", "flute", "potion", "coin", "crook"]);
    let layout = |seed| {
        let mut state = start(seed);
        state.lying.retain(|it| original.contains(&it.object));
        fields(view(&state)).map(|(_, value)| value).join(" ")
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
fn recorded_play_gives_the_same_states() {
    let mut game = Adventure::new(u64::MAX);
    let mut fresh = std::env::var_os("RERECORD").map(|_| String::new());
    for (index, row) in RECORDING.lines().enumerate() {
        let (line, recorded) = row.split_once('\t').unwrap_or((row, ""));
        let before = game.state.clone();
        match line.strip_prefix("seed ") {
            Some(seed) => game = Adventure::new(seed.parse().unwrap()),
            None => drop(game.answer(line)),
        }
        let now = changes(view(&before), game.view());
        match &mut fresh {
            Some(rows) => *rows += &format!("{}\n", format!("{line}\t{now}").trim_end()),
            None => assert_eq!(now, recorded, "row {}, {line:?}", index + 1),
        }
    }
    if let Some(rows) = fresh {
        let path = "../../tests/data/forest-recording.tsv";
        std::fs::write(path, rows).unwrap();
    }
    assert!(RECORDING.lines().count() > 1400);
}
