//! Keeps the adventure and the address in step, without a link ever costing a game.

use adventure::saves::StoryId;
use adventure::{Adventure, read_link};
use leptos::prelude::*;

use super::game::Game;
use super::keeper::Saved;
use crate::ui::browser::{after_render, focus, has_keyboard};
use crate::ui::route::{Route, Visit, path_of, replace_address};
use crate::ui::widgets::{Notice, Question};

/// The address of the game of `seed`, which it names only if that makes a difference.
pub fn address_of(game: Game, seed: u64) -> String {
    let seed = game.world().uses_seed().then_some(seed);
    match (&*game.shared.read_value(), seed) {
        (Some(story), _) => story.hash(seed),
        (None, Some(seed)) => format!("#/{}?seed={seed}", path_of(game.id)),
        (None, None) => format!("#/{}", path_of(game.id)),
    }
}

/// Obeys each link that is followed, or says why not.
#[component]
pub fn Links(saved: Saved) -> impl IntoView {
    let (route, game) = (Route::get(), Game::get());
    let page = untrack(|| route.page());
    let mistake = RwSignal::new(None::<String>);
    // The seed of a link that is waiting for the player's answer.
    let proposed = RwSignal::new(None::<u64>);

    // The address names the game being played, so that a reload never has to ask.
    let follow_game = move || {
        if route.page() == page {
            mistake.set(None);
            replace_address(&address_of(game, game.state.read().seed));
        }
    };
    let settle = move |new_seed: Option<u64>| {
        proposed.set(None);
        if let Some(seed) = new_seed {
            saved.begin(seed);
        }
        follow_game();
        if has_keyboard() {
            after_render(move || focus(game.field));
        }
    };
    let obey = move |visit: &Visit| {
        game.overlay.set(None);
        proposed.set(None);
        match read_link(&visit.address.query) {
            Err(error) => mistake.set(Some(error.to_string())),
            Ok(seed) => {
                let new_seed =
                    seed.filter(|seed| game.world().uses_seed() && *seed != game.state.read().seed);
                if new_seed.is_some() && game.with_adventure(Adventure::is_played) {
                    proposed.set(new_seed);
                } else {
                    settle(new_seed);
                }
            }
        }
    };
    Effect::new(move || {
        if let Some(visit) = route.visit_to(page) {
            untrack(|| obey(&visit));
        }
    });
    Effect::watch(
        move || (game.played.track(), game.edition.get()),
        move |_, _, _| follow_game(),
        false,
    );

    let is_forest = game.id == StoryId::FOREST;
    view! {
        <Show when=move || mistake.read().is_some()>
            <Notice message=move || mistake.get().unwrap_or_default() />
        </Show>
        <Show when=move || proposed.get().is_some()>
            <Question
                title="Leave your adventure?"
                yes=if is_forest { "Start the new forest" } else { "Start the new game" }
                no="Keep my game"
                on_answer=move |agreed: bool| settle(proposed.get().filter(|_| agreed))
            >
                <p>"This link is for a different game. If you start it, undo brings back the one that you have now."</p>
            </Question>
        </Show>
    }
}
