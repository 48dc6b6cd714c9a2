//! Buttons for what can be done now, or for finishing the line being typed.

use leptos::prelude::*;

use super::game::Game;
use crate::forest::world::{Direction, Noun};
use crate::forest::{Command, Verb, complete};
use crate::ui::browser::{find, focus};
use crate::ui::widgets::{button, group, live};

#[component]
pub fn Actions() -> impl IntoView {
    let game = Game::get();
    let suggestions = Memo::new(move |_| {
        game.saves.track_adventure();
        game.saves
            .with_adventure(|adventure| adventure.suggestions())
            .unwrap_or_default()
    });
    let chips = move || {
        if let Some(row) = find("#actions") {
            row.set_scroll_left(0);
            row.set_scroll_top(0);
        }
        let completions = game
            .draft
            .with(|draft| game.state.with_untracked(|state| complete(draft, state)));
        let chips: Vec<AnyView> = if completions.is_empty() {
            let chip = |command: Command| {
                let class = if command.verb == Verb::Yes {
                    "chip primary"
                } else {
                    "chip"
                };
                button(class, "", &command.to_string(), move || game.tap(command))
            };
            suggestions.get().into_iter().map(chip).collect()
        } else {
            completions
                .into_iter()
                .map(|line| completion(game, line))
                .collect()
        };
        chips.into_any()
    };

    let step = |direction: Direction, class| {
        button(class, "arrow", Noun::from(direction).name(), move || {
            game.tap(Verb::Go.on(direction))
        })
    };
    let constant = vec![
        step(Direction::West, "pad west"),
        step(Direction::North, "pad north"),
        step(Direction::South, "pad south"),
        step(Direction::East, "pad east"),
        button("pad aid", "hint", "hint", move || {
            game.tap(Verb::Hint.alone())
        }),
        button("pad aid", "undo", "undo", move || {
            game.tap(Verb::Undo.alone())
        }),
    ];
    view! {
        <div id="actions" class="chips" role="group" aria-label="Suggestions" tabindex="-1">{live(chips)}</div>
        {group("pads", constant)}
    }
}

/// A completion fills the field, so that the player can still add to it.
fn completion(game: Game, line: String) -> AnyView {
    button("chip completion", "", &line.clone(), move || {
        game.draft.set(format!("{line} "));
        focus("#command");
    })
}
