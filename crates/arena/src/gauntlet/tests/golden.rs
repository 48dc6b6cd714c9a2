//! Version 1 links, pinned for ever. The file holds stats and events, and no wording.

use std::fmt::Write;

use super::*;
use crate::{Stat, Warrior};

const GOLDEN: &str = include_str!("../../../../../tests/data/gauntlet-golden.txt");

fn describe(warrior: &Warrior) -> String {
    let stats = Stat::ALL.map(|stat| warrior.stats[stat]);
    format!("{} {} {stats:?}", warrior.name, warrior.class.id())
}

/// The ladder, then each battle: the player, both healths after every attack, and the outcome.
fn transcript(seed: u64, digits: &str) -> Result<String, std::fmt::Error> {
    let climb = Climb::new(seed, None, &picks(digits));
    let mut text = format!("v=1&seed={seed} {digits}\n");
    for warrior in &climb.ladder.warriors {
        writeln!(text, "warrior {}", describe(warrior))?;
    }
    for rival in &climb.ladder.rivals {
        let promise = |change: Change| (change.stat, change.promised);
        let gifts =
            (rival.gifts).map(|it| Vec::from_iter(it.changes(None).into_iter().map(promise)));
        writeln!(text, "rival {} {gifts:?}", describe(&rival.warrior))?;
    }
    for battle in &climb.battles {
        write!(text, "battle {}", describe(&battle.warriors[0]))?;
        for [p1, p2] in battle.attacks.iter().map(|attack| attack.after) {
            write!(text, " {}:{}", p1.health, p2.health)?;
        }
        writeln!(text, " {}", battle.outcome.id())?;
    }
    Ok(text + if climb.is_won() { "won" } else { "lost" })
}

#[test]
fn links_replay_for_ever() {
    let pinned: Vec<&str> = GOLDEN.trim().split("\n\n").collect();
    assert_eq!(pinned.len(), 5);
    for run in pinned {
        let link = run
            .lines()
            .next()
            .unwrap()
            .strip_prefix("v=1&seed=")
            .unwrap();
        let (seed, digits) = link.split_once(' ').unwrap();
        assert_eq!(transcript(seed.parse().unwrap(), digits).unwrap(), run);
    }
}

/// Five runs do not meet every rival on every rung.
#[test]
fn a_thousand_more_ladders_keep_their_checksum() {
    let text: String = (0..1000)
        .flat_map(|seed| transcript(seed, "1231231231"))
        .collect();
    let add = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
    assert_eq!(text.bytes().fold(0, add), 1_701_768_362);
}
