//! What no line may do: panic, run on without limit, forge a mark, or lose a game by a slip.

use engine::state::{Phase, State};
use engine::transcript::Span;
use parser::complete;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use story::Direction;

use super::{arriving, scene, vocabulary};
use crate::Played;
use crate::testing::forest::*;

#[test]
fn an_overlong_line_changes_nothing() {
    let padded = |length| format!("{:length$}", "south");
    for (line, is_refused) in [
        (padded(500), false),
        (padded(501), true),
        ("e, w, ".repeat(10), false),
        ("e, w, ".repeat(10) + "s", true),
        ("s n ".repeat(11), true),
    ] {
        let mut game = scene("armed");
        let reply = game.answer(&line);
        assert_eq!(reply.contains("Keep it to"), is_refused, "{line}");
        assert_eq!(game.state == scene("armed").state, is_refused, "{line}");
    }
}

#[test]
fn a_command_of_too_many_words_is_refused() {
    let reply = scene("armed").answer(&format!("drop sword{}", " up down".repeat(24)));
    assert!(reply.contains("fewer words"), "{reply}");
}

#[test]
fn a_line_may_have_twelve_unknown_words() {
    for (count, is_refused) in [(12, false), (13, true)] {
        let reply = scene("armed").answer(&"exmaine sword, ".repeat(count));
        assert_eq!(reply.contains("too many words"), is_refused, "{reply}");
    }
}

#[test]
fn no_slip_or_repeat_does_what_undo_cannot_take_back() {
    let dead = State {
        phase: Phase::Lost,
        health: 0,
        ..scene("fight").state
    };
    let won = State {
        phase: Phase::Won,
        ..scene("fight").state
    };
    let offered = scene("sword").state;
    for (state, lines) in [
        (&dead, &["yse", "yess", "restrat", "rerty", "g"][..]),
        (&won, &["repaly", "end gmae", "should i replay"]),
        (&offered, &["svae", "save me", "save the forest"]),
        (
            &offered,
            &["restart", "yse", "restart", "again", "restart", "n"],
        ),
    ] {
        let mut game = resume(state.clone());
        for line in lines {
            assert_eq!(game.play(line, 2), Played::OneTurn, "{line}");
            assert!(game.state == *state && game.checkpoint.is_none(), "{line}");
        }
    }
}

#[test]
fn n_means_no_just_while_the_game_asks_if_you_are_sure() {
    for asking in ["restart", "replay", "restore"] {
        let mut game = scene("start");
        let north = game.view().neighbour(Direction::North);
        game.answer("save");
        game.answer(asking);
        assert_eq!(game.answer("n"), "The adventure goes on.", "{asking}");

        game.answer(asking);
        game.answer("thanks");
        game.answer("n");
        assert_eq!(Some(game.state.place), north, "{asking}");
    }
}

#[test]
fn calling_someone_who_is_not_in_the_gorge_does_not_wake_its_echo() {
    let state = arriving("gorge", &[]);
    let mut game = resume(state.clone());
    assert_eq!(game.answer("talk to baker"), "The baker is not here.");
    game.answer("ask dragon about bread");
    assert_eq!(game.state, state);
}

#[test]
fn a_quoted_word_is_short_and_holds_no_marks() {
    let mut game = scene("start");
    game.answer(&format!("[`{}`]", "ж".repeat(400)));
    let line = &game.transcript.last().unwrap().reply[0];
    let Span::Text(quoted) = line.spans()[0] else {
        panic!("{line:?} starts with a mark");
    };
    assert!(quoted.contains(&format!("\"{}…\"", "ж".repeat(24))));
}

/// Known words, known words with their ends cut off, punctuation, and any Unicode at all.
fn any_line() -> impl Strategy<Value = String> {
    let known: Vec<&str> = vocabulary(world()).collect();
    let word = prop_oneof![
        6 => select(known.clone()).prop_map(str::to_owned),
        2 => select(known).prop_map(|word| word[..word.len() - 1].to_owned()),
        1 => select(&[",", "and", "then", "it", "to", "all"][..]).prop_map(str::to_owned),
        1 => prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter),
    ];
    prop::collection::vec(word, 0..7).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_line_gets_an_answer(
        name in select(&["start", "sword", "shop", "fight"][..]),
        lines in prop::collection::vec(any_line(), 12),
    ) {
        let mut game = scene(name);
        for line in lines {
            prop_assert!(complete(&line, game.view()).len() <= 5);
            prop_assert!(!game.answer(&line).is_empty(), "{line}");
        }
    }
}

#[test]
fn every_known_phrase_can_be_typed() {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'?';
    for phrase in vocabulary(world()) {
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(is_plain);
        assert!(phrase.split(' ').all(is_word), "{phrase:?}");
    }
}
