//! The game that everyone gets on one date, and its result to pass on.

use adventure::day_of_seed;
use leptos::prelude::*;

use super::game::Game;
use super::links::address_of;
use crate::ui::stories::name_of;
use crate::ui::widgets::{Button, Text, Toast, copy_result};

fn date_of(game: Game) -> Option<String> {
    day_of_seed(game.state.read().seed).filter(|_| game.world().uses_seed())
}

#[component]
pub fn DateLabel() -> impl IntoView {
    let game = Game::get();
    view! {
        <Show when=move || date_of(game).is_some()>
            <p class="scene-date"><Text value=move || date_of(game).unwrap_or_default() /></p>
        </Show>
    }
}

/// Nothing, unless this is the game of some day.
#[component]
pub fn CopyResult(
    /// The ending's title, which says how it went but not how it was done.
    ending: String,
) -> impl IntoView {
    let (game, toast) = (Game::get(), Toast::get());
    let date = untrack(|| date_of(game))?;
    let copy = move |_| {
        let (summary, moves) = game.with_adventure(|it| (it.summary(), it.moves));
        let result = format!(
            "Lyrica · {} of {date}\n{ending} · {} of {} points · {moves} moves",
            name_of(game.id),
            summary.score,
            game.world().full_score(),
        );
        copy_result(result, &address_of(game, summary.seed), toast);
    };
    Some(view! { <Button label="Copy result" icon="link" on:click=copy /> })
}
