//! The commands about the game itself, and lines with several commands.

use engine::state::Phase;

use super::transcripts::walkthrough;
use crate::remarks::TIPS;
use crate::testing::forest::*;
use crate::{Adventure, Played, Request};

/// In forest 42, the way to the sword and into a fight whose first eight blows are all answered.
const INTO_THE_FIGHT: &str = "north; north; yes; east; attack dragon";

fn after(lines: &str) -> Adventure {
    let mut adventure = Adventure::new(42);
    play(&mut adventure, lines);
    adventure
}

fn play(adventure: &mut Adventure, lines: &str) {
    for line in lines.split("; ") {
        adventure.answer(line);
    }
}

fn dead() -> Adventure {
    let adventure = after(&format!(
        "{INTO_THE_FIGHT}; use sword; use sword; use sword"
    ));
    assert_eq!(adventure.state.phase, Phase::Lost);
    adventure
}

#[test]
fn undo_goes_back_a_hundred_turns_and_no_more() {
    let mut adventure = Adventure::new(42);
    let mut states = Vec::new();
    for line in ["north", "west", "south", "east"].repeat(30) {
        states.push(adventure.state.clone());
        adventure.answer(line);
    }
    for state in states.iter().rev().take(100) {
        adventure.answer("undo");
        assert_eq!(&adventure.state, state);
    }
    assert_eq!(adventure.answer("undo"), "There is nothing more to undo.");
}

#[test]
fn undo_takes_back_a_whole_line_and_skips_lines_that_changed_nothing() {
    let adventure = after("north, west; look; xyzzy; hint; undo");
    assert_eq!(adventure.state, start(42));
}

#[test]
fn undo_leads_out_of_death_and_restores_the_dice() {
    let mut adventure = dead();
    let death = adventure.state.clone();
    for _ in 0..20 {
        adventure.answer("undo");
        assert!(adventure.state.is_fighting() && adventure.state.health == 1);
        assert_eq!(adventure.state.dice_position, death.dice_position - 1);
        adventure.answer("use sword");
        assert_eq!(adventure.state, death);
    }
}

#[test]
fn restart_asks_first_and_any_other_line_withdraws_the_question() {
    for lines in [
        "restart",
        "restart; no",
        "restart; look; yes",
        "restart; xyzzy; yes",
        "restart, yes",
    ] {
        assert_eq!(
            after(&format!("west; {lines}")).state.place,
            place("glade"),
            "{lines}"
        );
    }
    let mut adventure = after("west; restart");
    assert_eq!(adventure.play("yes", 7), Played::BeganAgain);
    assert_eq!((adventure.state, adventure.past), (start(42), vec![]));
}

#[test]
fn f19_retry_is_the_same_forest_from_its_start() {
    for line in ["retry", "yes"] {
        let mut adventure = dead();
        assert_eq!(adventure.play(line, 7), Played::BeganAgain);
        assert_eq!(adventure.state, start(42));
    }
}

#[test]
fn f18_replay_is_a_new_forest_and_end_game_closes() {
    let mut adventure = after(&walkthrough().1.join("; "));
    assert_eq!(adventure.play("end game", 7), Played::Closed);
    assert_eq!(adventure.play("replay", 7), Played::BeganAgain);
    assert_eq!(adventure.state, start(7));
    assert_eq!(adventure.play("end game", 8), Played::OneTurn);
}

#[test]
fn restore_asks_returns_to_the_checkpoint_and_can_be_undone() {
    let mut adventure = after("north; save; west; restore");
    assert_eq!(adventure.state.place, place("crossroads"));
    adventure.answer("yes");
    assert_eq!(adventure.state, after("north").state);
    adventure.answer("undo");
    assert_eq!(adventure.state.place, place("crossroads"));
    play(&mut adventure, "restart; yes; restore; yes");
    assert_eq!(adventure.state, after("north").state);
}

#[test]
fn undoing_back_into_death_says_so() {
    let mut adventure = after(&format!(
        "{INTO_THE_FIGHT}; save; use sword; use sword; use sword; restore; yes"
    ));
    assert!(
        adventure
            .answer("undo")
            .contains("This adventure has ended.")
    );
}

#[test]
fn a_chain_stops_at_a_failure_or_a_danger() {
    for (line, id) in [
        ("north, west, west", "spring"),
        ("east, east, north", "gorge"),
        ("eat bread, north", "bridge"),
        ("take xylophone, north", "bridge"),
        ("east, south, west", "den"),
        ("north, north, east, west", "lair"),
    ] {
        assert_eq!(after(line).state.place, place(id), "{line}");
    }
    let fight = after(&format!(
        "{INTO_THE_FIGHT}; use sword, use sword, use sword"
    ));
    assert_eq!(fight.state.health, 2);
}

#[test]
fn a_walk_keeps_to_known_places_and_goes_round_danger_or_stops_at_it() {
    assert_eq!(after("go to bakery").state, start(42));
    let mut adventure = after("east; south; west");
    let reply = adventure.answer("go to gorge");
    assert!(reply.starts_with("You pass the Bridge.") && adventure.state.place == place("gorge"));

    let no_way_round = after("east; north; north; west; west; go to bridge");
    assert_eq!(no_way_round.state.place, place("lair"));
}

#[test]
fn help_and_the_map_fit_a_phone() {
    const COLUMNS: usize = 38;
    let mut adventure = after(&walkthrough().1[..40].join("; "));
    let help = adventure.answer("help");
    let rows: usize = help.lines().map(|line| line.len().div_ceil(COLUMNS)).sum();
    assert!(rows <= 14, "{help}");
    for place in world().places() {
        adventure.state.place = place;
        let map = adventure.answer("map");
        assert!(map.lines().take(4).all(|row| row.len() <= COLUMNS), "{map}");
    }
}

#[test]
fn each_tip_is_given_once_even_after_undo() {
    let text = after("west; undo; west; undo; east; west; west; north; south")
        .transcript
        .to_text();
    for tip in TIPS {
        assert_eq!(text.matches(&tip.line().plain()).count(), 1, "{text}");
    }
}

#[test]
fn a_yes_gives_way_to_another_wish_about_the_game_in_the_same_line() {
    let before_the_blow = dead().past.pop().unwrap();
    for line in [
        "yes, undo that",
        "yes undo that",
        "Yes! Undo!",
        "y, take that back",
        "yes and undo",
        "ok, undo",
        "ok undo",
        "yes please, undo it",
    ] {
        let mut adventure = dead();
        assert_eq!(adventure.play(line, 7), Played::OneTurn, "{line}");
        assert_eq!(adventure.state, before_the_blow, "{line}");
    }
    for lines in [
        "restart; yes, save",
        "replay; yes, no",
        "replay; yes, restart",
    ] {
        let adventure = after(&format!("west; {lines}"));
        assert_eq!(adventure.state.place, place("glade"), "{lines}");
    }
    for line in ["yes, start over", "yes, do it", "yes, go back"] {
        assert_eq!(after("west; restart").play(line, 7), Played::BeganAgain);
    }
    assert_eq!(dead().play("yes, try again", 7), Played::BeganAgain);
}

#[test]
fn only_the_next_line_answers_try_again() {
    for line in ["no", "look", "xyzzy", ""] {
        let mut adventure = dead();
        assert!(!adventure.answer(line).contains("goes on"));
        assert_eq!(adventure.play("yes", 7), Played::OneTurn, "{line}");
    }
}

#[test]
fn a_line_that_comes_to_a_hint_is_not_begun_without_an_adviser() {
    let mut adventure = Adventure::new(42);
    let (state, turns) = (adventure.state.clone(), adventure.transcript.numbers());
    let request = adventure.take_turn("north, hint", 0, false, None);
    assert_eq!(request, Request::NeedsAdviser);
    assert_eq!(
        (&adventure.state, adventure.transcript.numbers()),
        (&state, turns)
    );
    assert!(adventure.past.is_empty());

    assert_eq!(
        adventure.take_turn("north", 0, false, None),
        Request::OneTurn
    );
    assert_ne!(adventure.state, state);
}
