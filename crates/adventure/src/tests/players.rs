//! Two players of any story: one who only taps, and one who does only what the hints say.

use engine::transcript::Span;

use super::tapping::{buttons, closer_looks};
use crate::Adventure;

/// Plays `lines`, each of which must be a button after `look` and at most two closer looks.
#[track_caller]
pub fn tap_through(mut game: Adventure, lines: &[&str]) -> Adventure {
    for line in lines {
        game.answer("look");
        game = with_button(&game, line, 2).unwrap_or_else(|| panic!("no button for {line}"));
        game.answer(line);
    }
    game
}

fn with_button(game: &Adventure, line: &str, looks: usize) -> Option<Adventure> {
    if offers(game, line) {
        return Some(game.clone());
    }
    let looks = looks.checked_sub(1)?;
    closer_looks(game).into_iter().find_map(|look| {
        let mut looked = game.clone();
        looked.answer(&look);
        with_button(&looked, line, looks)
    })
}

pub fn offers(game: &Adventure, line: &str) -> bool {
    (buttons(game).iter()).any(|button| button.text(&game.world).eq_ignore_ascii_case(line))
}

/// Types `ask` until it gives an exact move, makes that move, and so on until the story ends.
#[track_caller]
pub fn follow_hints(mut game: Adventure, ask: &str) -> Adventure {
    for _ in 0..600 {
        if game.state.is_over() {
            return game;
        }
        game.answer(ask);
        if let Some(line) = exact_move(&game) {
            game.answer(&line);
        }
    }
    panic!("{ask} leads nowhere:\n{}", game.answer(ask));
}

fn exact_move(game: &Adventure) -> Option<String> {
    let reply = &game.transcript.last()?.reply;
    let line = reply.iter().find(|line| line.text.starts_with("Try: "))?;
    line.spans().into_iter().find_map(|span| match span {
        Span::Command(typed) => Some(typed.to_owned()),
        _ => None,
    })
}
