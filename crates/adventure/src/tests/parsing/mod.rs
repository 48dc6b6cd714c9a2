//! The parser's tests. They play through an [`Adventure`], as a player does.

mod conversation;
mod habits;
mod intent;
mod odd_stories;
mod phrases;
mod promises;
mod reach;
mod safety;
mod taps;
mod wordings;

use parser::testing::vocabulary;

use crate::Adventure;
use crate::testing::phrases::story;
use crate::testing::scenes::{arriving, scene, scene_in};

/// Checks that the `typed` lines, parted by " / ", leave the state that the `plain` ones do.
#[track_caller]
fn assert_same(start: &Adventure, typed: &str, plain: &str) {
    let expected = after(start, plain).state;
    assert!(expected != start.state, "{plain} changes nothing");
    let game = after(start, typed);
    assert!(
        game.state == expected,
        "{typed} is not {plain}: {}",
        last_reply(&game)
    );
}

/// Checks that `typed` changes nothing, and that its reply has the words `expected`.
#[track_caller]
fn assert_harmless(start: &Adventure, typed: &str, expected: &str) {
    let game = after(start, typed);
    let reply = last_reply(&game);
    assert!(game.state == start.state, "{typed} did something: {reply}");
    assert!(reply.contains(expected), "{typed}: {reply}");
}

fn after(start: &Adventure, lines: &str) -> Adventure {
    let mut game = start.clone();
    for line in lines.split(" / ") {
        game.answer(line);
    }
    game
}

fn last_reply(game: &Adventure) -> String {
    game.transcript.last().unwrap().reply_text()
}
