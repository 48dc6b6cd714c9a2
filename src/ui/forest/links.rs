//! Keeps the adventure and the address in step, without a link ever costing a game.

use leptos::prelude::*;

use super::game::{Game, has_keyboard};
use crate::forest::read_link;
use crate::forest::state::Phase;
use crate::ui::browser::{after_render, focus, fresh_seed};
use crate::ui::dialog::Question;
use crate::ui::route::replace_address;
use crate::ui::saves::{Arrival, Saves};

/// Opens the saved adventure or a new one, and from then on obeys each link that is followed.
pub fn open_game(query: Signal<Option<String>>) -> Game {
    let saves = Saves::get();
    if saves.with_adventure(|_| ()).is_some() {
        saves.adventure_replaced.set(Arrival::Resumed);
    } else {
        let asked_for = query
            .get_untracked()
            .and_then(|query| read_link(&query).ok()?);
        saves.begin_adventure(asked_for.unwrap_or_else(fresh_seed));
    }
    let game = Game::new(saves);

    Effect::new(move || match query.get().map(|query| read_link(&query)) {
        Some(Ok(seed)) => {
            game.link_problem.set(None);
            untrack(|| open_forest(game, seed));
        }
        Some(Err(problem)) => {
            // An earlier link's question would hide the message.
            game.dialog.close();
            game.link_problem.set(Some(problem.to_string()));
        }
        None => {}
    });
    Effect::new(move |ran_before: Option<()>| {
        saves.adventure_replaced.track();
        if ran_before.is_some() && query.get_untracked().is_some() {
            game.is_closed.set(false);
            follow_game(saves);
        }
    });
    game
}

fn open_forest(game: Game, seed: Option<u64>) {
    let saves = game.saves;
    let (current, is_won) = game
        .state
        .with(|state| (state.seed, state.phase == Phase::Won));
    let settle = move |new_seed: Option<u64>| {
        if let Some(seed) = new_seed {
            saves.begin_adventure(seed);
        }
        follow_game(saves);
        if has_keyboard() {
            after_render(|| focus("#command"));
        }
    };

    let new_seed = seed.filter(|seed| *seed != current);
    let would_lose_play =
        !is_won && saves.with_adventure(|adventure| adventure.is_in_progress()) == Some(true);
    if new_seed.is_none() || !would_lose_play {
        game.dialog.close();
        return settle(new_seed);
    }
    let question = Question {
        title: "Leave your adventure?",
        detail: "This link is for a different forest. If you start it, you will lose the game that you are playing now.".to_owned(),
        yes: "Start the new forest",
        no: "Keep my game",
    };
    game.dialog
        .ask(question, move |agreed| settle(new_seed.filter(|_| agreed)));
}

/// Makes the address name the forest being played, so that a reload never has to ask.
pub fn follow_game(saves: Saves) {
    saves.with_adventure(|adventure| replace_address(&address_of(adventure.state.seed)));
}

pub fn address_of(seed: u64) -> String {
    format!("#/forest?seed={seed}")
}
