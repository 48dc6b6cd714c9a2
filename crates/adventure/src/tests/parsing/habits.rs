//! What players of the genre type by habit.

use engine::State;
use engine::state::Phase;
use story::shipped::LIGHTHOUSE;

use super::{after, assert_harmless, assert_same, last_reply, scene, scene_in};
use crate::Adventure;

pub fn lighthouse(steps: usize) -> Adventure {
    let walkthrough = "take fish / north / give fish to cat / use key on hatch / up";
    scene_in(
        &format!("{LIGHTHOUSE}\n# walkthrough: {walkthrough}"),
        steps,
    )
}

#[test]
fn u_and_d_are_up_and_down() {
    assert_same(&scene("armed"), "u", "north");
    assert_same(&scene("armed"), "d", "south");
    assert_same(&scene("armed"), "go up", "north");
    assert_same(&lighthouse(4), "u", "up");
    assert_same(&lighthouse(5), "d", "down");
    assert_same(&lighthouse(5), "go downstairs", "down");
    assert_same(
        &lighthouse(4),
        "go up and light the lamp",
        "up / light lamp",
    );
}

#[test]
fn in_and_out_take_the_only_way_or_ask() {
    assert_same(&lighthouse(0), "in", "north");
    assert_same(&lighthouse(2), "out", "south");
    assert_same(&lighthouse(2), "get out", "south");
    for line in ["in", "go inside", "out", "exit"] {
        assert_harmless(&scene("armed"), line, "Which way: north, east");
    }
}

#[test]
fn a_diagonal_says_which_ways_there_are() {
    for line in ["ne", "nw", "se", "sw", "southeast", "go north-west"] {
        assert_harmless(
            &scene("armed"),
            line,
            "Which way: north, east, south or west?",
        );
        assert_harmless(&scene("sword"), line, "Which way: ");
    }
}

#[test]
fn oops_mends_the_last_word_and_undoes_nothing() {
    let stones = after(&scene("stones"), "take crook");
    assert_harmless(
        &stones,
        "x runs / oops runes",
        &last_reply(&after(&stones, "x runes")),
    );
    assert_harmless(&stones, "oops runes", "no word to put right");
    assert_same(&scene("armed"), "drop zither / oops flute", "drop flute");
    assert!(after(&stones, "oops").state == scene("stones").state);
}

#[test]
fn about_credits_and_transcript_have_answers() {
    assert_harmless(&lighthouse(0), "about", "“The Dark Lighthouse”");
    assert_harmless(&scene("start"), "credits", "Lyrica");
    assert_harmless(&scene("start"), "transcript", "Save as text");
    assert_harmless(
        &scene("start"),
        "ｌｏｏｋ",
        &last_reply(&after(&scene("start"), "look")),
    );
}

#[test]
fn verbose_describes_a_place_in_full_again() {
    let armed = scene("armed");
    let in_full = last_reply(&after(&armed, "look"));
    assert!(last_reply(&after(&armed, "verbose / east / west")).starts_with(&in_full));
    assert!(!last_reply(&after(&armed, "verbose / brief / east / west")).starts_with(&in_full));
}

#[test]
fn n_answers_an_offer_unless_it_is_in_a_chain() {
    let offered = scene("sword");
    assert_same(&offered, "n", "no");
    assert_same(&offered, "n / n", "no / north");
    assert_same(&offered, "go n", "north");
    assert_same(&offered, "n, look", "north");
}

#[test]
fn a_death_can_be_taken_back_in_other_words() {
    let mut dead = scene("fight");
    dead.past.push(dead.state.clone());
    dead.state = State {
        phase: Phase::Lost,
        health: 0,
        ..dead.state
    };
    dead.question = Some(crate::Question::TryAgain);
    for line in ["take back my last move", "yes, undo that", "yes, go back"] {
        assert_same(&dead, line, "undo");
    }
}
