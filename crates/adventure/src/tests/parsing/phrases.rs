//! Scores the parser on the files of tests/data/phrases. docs/parser.md gives the method.

use std::collections::BTreeSet;
use std::fs;

use super::{scene, scene_in, story};
use crate::Adventure;

/// Phrases that are not understood yet. They change nothing: a wrong action is never excused.
const KNOWN_MISSES: &str = include_str!("../../../../../tests/data/phrases-missed.txt");

#[derive(Debug, PartialEq)]
enum Verdict {
    Understood,
    Missed,
    WrongAction,
}

fn judge(before: &Adventure, typed: &str, means: &str) -> (Verdict, String) {
    let (mut game, mut model) = (before.clone(), before.clone());
    let reply = story(&mut game, typed);
    let is_same_reply = means == "-" || reply == story(&mut model, means);
    let verdict = if game.state == model.state && game.checkpoint.is_none() && is_same_reply {
        Verdict::Understood
    } else if game.state == before.state && game.checkpoint.is_none() {
        Verdict::Missed
    } else {
        Verdict::WrongAction
    };
    (verdict, reply)
}

#[test]
fn the_scorer_tells_misses_from_wrong_actions() {
    let verdict = |typed, means| judge(&scene("start"), typed, means).0;
    assert_eq!(verdict("n", "north"), Verdict::Understood);
    assert_eq!(verdict("map", "look"), Verdict::Missed);
    assert_eq!(verdict("south", "north"), Verdict::WrongAction);
    assert_eq!(verdict("south", "-"), Verdict::WrongAction);
}

#[test]
fn every_phrase_is_understood_or_a_known_miss() {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/phrases");
    let folder = std::env::var("PHRASES").unwrap_or(usual.to_owned());
    let known_misses: BTreeSet<&str> = KNOWN_MISSES.lines().collect();
    let mut mended = known_misses.clone();
    let mut faults = Vec::new();
    let mut total = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().unwrap() != "tsv" {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let own_story = fs::read_to_string(path.with_extension("txt"));
        let rows: Vec<Vec<&str>> = text
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect())
            .collect();
        let (mut understood, mut wrong) = (0, 0);
        for row in &rows {
            let before = match &own_story {
                Ok(story) => scene_in(story, row[0].parse().unwrap()),
                Err(_) => scene(row[0]),
            };
            let (verdict, reply) = judge(&before, row[1], row[2]);
            wrong += usize::from(verdict == Verdict::WrongAction);
            match verdict {
                Verdict::Understood => understood += 1,
                Verdict::Missed if known_misses.contains(row[1]) => {
                    mended.remove(row[1]);
                }
                _ => faults.push(format!("{verdict:?} {row:?}: {reply:.90?}")),
            }
        }
        let name = path.file_name().unwrap().display();
        println!(
            "{name}: {understood} of {} understood, {wrong} wrong actions",
            rows.len()
        );
        total += rows.len();
    }
    assert!(total > 0, "no phrases were found");
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(mended.is_empty(), "no longer missed: {mended:?}");
}
