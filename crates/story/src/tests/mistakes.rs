//! Each mistake is reported once, at its line, with its likely mend.

use super::*;
use crate::MAX_BYTES;

fn mistakes(story: &str) -> Vec<String> {
    let found = World::load(&text(story)).err().unwrap_or_default();
    found.iter().map(ToString::to_string).collect()
}

/// A sound story of five lines, for the wrong lines to follow.
const START: &str = "place: Hall / thing: key / scenery: door / person: cat / place: Lamp Room";

#[rustfmt::skip]
const WRONG: &[&str] = &[
    "plaec: Yard / text: Fine.", "room: Yard", "Warning: it is / very dark", "north:", "north: Hal",     "north: Room / place: Boot Room",

    "north: Attic", "north: key", "north: Hall / north: Hall", "place: Yard / north: Hall / place: Shed / north: Hall",
    "place: the hall", "place: Yard / Grey waves drag at the cold wet shingle.", "thing: ???", "thing: north", "thing: Key",
    "scenery: lamp / scenery: lamp", "text: One. / text: Two.", "say: Hello.", "if: carrying key", "hint: Look.",
    "person: dog / starts: carried", "scenery: sky / starts: everywhere / when: sing / remove: sky",
    "when: sing / text: La.", "when: ,", "when: light lmap", "when: use kye on door", "when: give cat key",
    "number: die / when: sing / set: die to random 1 to 6", "scenery: peg / is: surface / scenery: hat / starts: on peg", "thing: gem / win: Hooray.", "when: type 1 on door, type 1 on cat", "person: dog / say: Woof.", "when: fill door with key", "thing: drop", "when: push door to cat", "when: undo", "when: the door",
    "when: sing / if: door open", "when: sing / remember: door open / if: door opne",
    "when: sing / remember: door open / if: door not open", "when: sing / if: holding key", "when: sing / if: at Hall",
         "when: sing / if: door open or won",
 "when: sing / if: carrying door",
    "when: sing / get: cat", "when: sing / move: Atic", "when: sing / calm: cat", "when: sing / hurt: lots",
    "when: sing / say: La. / means: jump", "scenery: door / when: sing / remove: door",
    "later: (won) Done.", "text: Hi. / later: Done.", "text: Hi. / tap: jump", "title: One / later: (won) Two",
    "reply: (push the door) No.", "nearby: (push) No.", "message: (farwell) Bye.", "about: (key) Mine.", "verb: frob, nob",
    "thing: hat / is: ofered", "thing: hat / weapon: key", "person: cook / sells: key", "person: cook / sells: key for 1",
    "money: coin / money: bead", "scatter: key", "among: Hall", "scatter: key, key / among: Hall", "deed: Sang", "points: 3",
        "north: Hall (locked)",
    "north: Hall (locked with cat)",
    "north: Hall if chance 1 in 2",
    "thing: red key / thing: blue hat / thing: red hat / when: rub red",
    "number: fuel / number: Fuel",
    "number: fuel is 1000",
    "when: sing / add: 1 to fuel",
    "number: fuel / when: sing / add: -1 to fuel",
    "number: fuel / when: sing / set: fuel",
    "number: fuel / when: sing / if: fule over 3",
    "number: fuel / when: sing / if: fuel over three",
    "when: sing / if: chance 7 in 6",
    "when: sing / if: chance of rain",
    "when: sing / if: wearing key",
    "when: sing / if: key is in door",
    "when: sing / put: key in Atic",
    "event: at dawn",
    "event: arriving in Atic",
    "event: 0 turns after the start",
    "event: every turn / means: sing",
    "choice: -> Hall",
    "choice: Run -> Atic",
    "answer: one two three four five six seven",
    "name: My Story",
    "thing: box / is: container / starts: in box",
    "scenery: rug / is: wearable",
    "scenery: safe / is: locked",
    "timer: 10",
 "locked: yes", "fixed: yes", "when: sing / else: No.", "when: sing / if: examined key",
    "downstairs: Hall", "when: sing / if: you have the key",
    "ending: draw", "backpack: 1 / thing: a1 / starts: carried / thing: a2 / starts: carried", "story: One / story: Two",
];

#[test]
fn each_mistake_reads_as_it_did() {
    let stories = WRONG.iter().map(|lines| format!("{START} / {lines}"));
    let alone = [
        "",
        "Once upon / a time / place: Hall",
        "thing: key / place: Hall",
        "north: Hall / place: Hall",
    ];
    let mut report = String::new();
    for story in stories.chain(alone.map(str::to_owned)) {
        let [mistake] = &mistakes(&story)[..] else {
            panic!("{story}: {:#?}", mistakes(&story));
        };
        report += &format!("{}\n    {mistake}\n", story.replace(START, "…"));
    }
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("mistakes", report);
    });
}

#[test]
fn one_mistake_hides_no_other() {
    let story = "place: Hall / north: Attic if door open / txet: Hi. / when: use kye on dor / get: hat / thing: it";
    let found = World::load(&text(story)).unwrap_err();
    let lines: Vec<usize> = found.iter().map(|mistake| mistake.line).collect();
    assert_eq!(lines, [2, 2, 3, 4, 4, 5, 6]);
}

#[test]
fn a_file_over_a_megabyte_is_refused_whole() {
    let padded = |size: usize| format!("place: Hall\n#{}", "x".repeat(size - 13));
    assert!(World::load(&padded(MAX_BYTES)).is_ok());
    let [mistake] = &mistakes(&padded(MAX_BYTES + 1))[..] else {
        panic!("one mistake is enough");
    };
    assert!(mistake.contains("over 1 MB"));
}

#[test]
fn a_story_with_too_much_in_it_is_refused() {
    let places: String = (0..10_001)
        .map(|number| format!("place: p{number}\n"))
        .collect();
    let doors: String = (0..400)
        .map(|number| format!("place: p{number}\nscenery: door\nthing: t{number}, bit\n"))
        .collect();
    for story in [places, doors + "when: use bit on door"] {
        assert!(mistakes(&story)[0].contains("than I can keep track of"));
    }
}

#[test]
fn a_mistake_quotes_only_a_little_of_the_file() {
    let long = "x".repeat(100_000);
    for story in [
        format!("{long}: a"),
        format!("place: {long}"),
        format!("place: a / when: sing / if: {long}"),
    ] {
        assert!(mistakes(&story).iter().all(|mistake| mistake.len() < 250));
    }
}
