//! Lines that load, but are likely to mean something else, get a note.

use super::text;
use crate::note::Note;
use crate::outline::Outline;

/// Each of `expected` is the line of a note and some of its words. There must be no others.
#[track_caller]
fn assert_notes(story: &str, expected: &[(usize, &str)]) {
    let notes = Outline::of(&text(story)).notes;
    let fits = |(note, (line, words)): (&Note, &(usize, &str))| {
        note.line == *line && note.words.contains(words)
    };
    assert!(
        notes.len() == expected.len() && notes.iter().zip(expected).all(fits),
        "{notes:#?}"
    );
}

#[test]
fn prose_that_is_read_as_a_statement_or_a_note() {
    assert_notes(
        include_str!("../../../../tests/data/stories/frozen/prose-swallowed.txt"),
        &[(5, "“remember:”"), (6, "“hint:”"), (7, "starts with #")],
    );
    assert_notes(
        "place: Hall / text: A sign says: / Title: The Big Book",
        &[(3, "“title:”")],
    );
}

#[test]
fn the_capitals_that_a_phone_adds_and_true_notes_are_left_alone() {
    assert_notes(
        "Place: Hall / Text: It is cold. / # Warm it up later / Thing: hat / When: sing / Say: La. / Win: Done.",
        &[],
    );
}

#[test]
fn money_that_is_nowhere() {
    let story = "place: Hall / money: coin";
    assert_notes(story, &[(2, "starts: Hall")]);
    assert_notes(&format!("{story} / starts: Hall"), &[]);
    assert_notes(&format!("{story} / when: sing / get: coin"), &[]);
}

#[test]
fn a_put_that_can_take_a_thing_back() {
    let story = "place: Hall / thing: key / starts: nowhere / when: dig / put: key";
    assert_notes(story, &[(5, "takes the key back")]);
    assert_notes(&format!("{story} / if: not dug / remember: dug"), &[]);
}

#[test]
fn a_rule_for_entering_a_place() {
    assert_notes(
        "place: Hall / north: Outside / place: Outside / when: enter Outside / win: Free.",
        &[(4, "event: arriving in Outside")],
    );
}

#[test]
fn a_rule_that_keeps_a_lamp_from_being_lit() {
    let story = "place: Hall / thing: lamp / is: light / when: light lamp / say: It glows.";
    assert_notes(story, &[(4, "remember: lamp on")]);
    assert_notes(&format!("{story} / remember: lamp on"), &[]);
}

#[test]
fn a_letter_that_is_no_colour() {
    assert_notes("place: Hall / picture: kk.. kk.. ..rr ..rr", &[]);
    assert_notes(
        "place: Hall / picture: kk.. kx.. ..rr ..rr",
        &[(2, "“x” is no colour")],
    );
}
