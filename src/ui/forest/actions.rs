//! Buttons for what can be done now, or for finishing the line being typed.

use leptos::prelude::*;

use super::game::Game;
use crate::forest::world::{Direction, Noun};
use crate::forest::{Command, Verb, complete};
use crate::ui::browser::{after_render, find, focus};
use crate::ui::widgets::{button, group, live, paragraph};

#[component]
pub fn Actions() -> impl IntoView {
    let game = Game::get();
    let chips = move || {
        game.saves.track_adventure();
        after_render(scroll_to_first_chip);
        let completions = complete(&game.draft.read(), &game.state.read_untracked());
        if !completions.is_empty() {
            let chips = completions.iter().map(|line| completion(game, line));
            return group("chip-row", chips.collect());
        }
        let commands = game
            .saves
            .with_adventure(|adventure| adventure.suggestions())
            .unwrap_or_default();
        // Questions get a row of their own, or on a phone they would push the rest far out of sight.
        let (questions, others): (Vec<Command>, Vec<Command>) = commands
            .iter()
            .partition(|command| command.verb == Verb::Ask);
        let rows = [questions, others].map(|row| group("chip-row", suggestions(game, &row)));
        Vec::from(rows).into_any()
    };

    let step = |direction: Direction, class| {
        button(class, "arrow", Noun::from(direction).name(), move || {
            game.tap(Verb::Go.on(direction))
        })
    };
    let pads = vec![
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
        <div id="actions" class="chips" role="group" aria-label="Suggestions" tabindex="-1">
            {live(chips)}
        </div>
        {group("pads", pads)}
    }
}

fn scroll_to_first_chip() {
    let rows = [".chip-row:first-of-type", ".chip-row:last-of-type"].map(find);
    for row in rows.into_iter().flatten() {
        row.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Commands that differ in one noun share their other words: "ask about: dragon, song, bell".
fn suggestions(game: Game, commands: &[Command]) -> Vec<AnyView> {
    let alike =
        |a: &Command, b: &Command| a.verb == b.verb && a.target.is_some() && b.target.is_some();
    let mut chips = Vec::new();
    for run in commands.chunk_by(alike) {
        match (run, run[0].target) {
            ([first, second, ..], Some(target)) => {
                let (verb, joiner) = (first.verb.name(), first.verb.entry().joiner);
                let targets_differ = first.target != second.target;
                let stem = match targets_differ {
                    true => format!("{verb} {joiner}:"),
                    false => format!("{verb} {joiner} {}:", target.name()),
                };
                let differing = |command: &Command| {
                    if targets_differ {
                        command.target
                    } else {
                        command.object
                    }
                };
                let nouns = run
                    .iter()
                    .map(|command| chip(game, *command, differing(command)));
                chips.push(group(
                    "chip-run",
                    [paragraph("", &stem)].into_iter().chain(nouns).collect(),
                ));
            }
            _ => chips.push(chip(game, run[0], None)),
        }
    }
    chips
}

/// Shows only `noun` if one is given, but is always named by its whole command.
fn chip(game: Game, command: Command, noun: Option<Noun>) -> AnyView {
    let line = command.to_string();
    let shown = noun.map_or(line.clone(), |noun| noun.name().to_owned());
    view! {
        <button
            type="button"
            class=if command.verb == Verb::Yes { "chip primary" } else { "chip" }
            aria-label=line
            on:click=move |_| game.tap(command)
        >
            {shown}
        </button>
    }
    .into_any()
}

/// A completion fills the field, so that the player can still add to it.
fn completion(game: Game, line: &str) -> AnyView {
    let draft = format!("{line} ");
    button("chip completion", "", line, move || {
        game.draft.set(draft.clone());
        focus("#command");
    })
}
