//! The files of tests/data/phrases, as regression tests.
//!
//! No row may be wrong, and tests/data/phrases-missed.txt lists those that are not acted on.

use std::collections::BTreeSet;

use super::scene;
use crate::testing::phrases::{FOLDER, Row, Verdict, sets};

/// Phrases that are not acted on yet. They change nothing: a wrong action is never excused.
const KNOWN_MISSES: &str = include_str!("../../../../../tests/data/phrases-missed.txt");

#[test]
fn the_scorer_tells_each_verdict_from_the_others() {
    for (typed, means, verdict) in [
        ("n", Some("north"), Verdict::Acted),
        ("best", Some("west"), Verdict::Offered),
        ("best", Some("north"), Verdict::Missed),
        ("go", Some("north"), Verdict::Missed),
        ("map", Some("look"), Verdict::Missed),
        ("map", None, Verdict::Held),
        ("south", Some("north"), Verdict::Wrong),
        ("south", None, Verdict::Wrong),
    ] {
        let row = Row {
            scene: String::new(),
            before: scene("armed"),
            typed: typed.to_owned(),
            means: means.map(str::to_owned),
        };
        assert_eq!(row.judge().0, verdict, "{typed}");
    }
}

#[test]
fn every_phrase_is_acted_on_or_a_known_miss() {
    let known_misses: BTreeSet<&str> = KNOWN_MISSES.lines().collect();
    let mut mended = known_misses.clone();
    let mut faults = Vec::new();
    let sets = sets(FOLDER.as_ref());
    assert!(!sets.is_empty(), "no phrases were found");
    for row in sets.iter().flat_map(|set| &set.rows) {
        match row.judge() {
            (Verdict::Acted | Verdict::Held, _) => {}
            (Verdict::Offered | Verdict::Missed, _) if known_misses.contains(&*row.typed) => {
                mended.remove(&*row.typed);
            }
            (verdict, reply) => faults.push(format!("{verdict:?} {:?}: {reply:.90?}", row.typed)),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(mended.is_empty(), "no longer missed: {mended:?}");
}
