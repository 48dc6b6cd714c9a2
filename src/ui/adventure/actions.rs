//! Buttons for what can be done now, or for finishing the line being typed.

use adventure::Adventure;
use adventure::display::chips::{Chip, ChipGroup, group};
use leptos::html;
use leptos::prelude::*;
use parser::complete;
use story::{Command, Direction, Verb};

use super::choices::Choices;
use super::game::Game;
use crate::ui::browser::focus;
use crate::ui::widgets::Icon;

#[component]
pub fn Suggestions() -> impl IntoView {
    let game = Game::get();
    let completions = Memo::new(move |_| game.see(|view| complete(&game.draft.read(), view)));
    let commands = Memo::new(move |_| game.with_adventure(Adventure::suggestions));
    // Questions get a row of their own, or on a phone they would push the rest far out of sight.
    let row = move |is_questions: bool| {
        let runs = Memo::new(move |_| {
            let mut commands = commands.get();
            commands.retain(|command| (command.verb == Verb::Ask) == is_questions);
            group(&commands, &game.world())
        });
        view! { <CommandRow runs /> }
    };
    view! {
        <div class="chips" role="group" aria-label="Suggestions" tabindex="-1" node_ref=game.suggestions>
            <Choices />
            <Show when=move || completions.read().is_empty() fallback=move || view! { <CompletionRow completions /> }>
                {row(true)}
                {row(false)}
            </Show>
        </div>
    }
}

#[component]
fn CommandRow(runs: Memo<Vec<ChipGroup>>) -> impl IntoView {
    let game = Game::get();
    let chip = move |Chip {
                         line,
                         label,
                         is_primary,
                     }| {
        view! {
            <button type="button" class="chip" class:primary=is_primary aria-label=line.clone() on:click=move |_| game.play(&line)>
                {label}
            </button>
        }
    };
    view! {
        <ChipRow changed=move || runs.track()>
            <For each=move || runs.get() key=Clone::clone let:run>
                <div class="chip-run" class:has-stem=run.stem.is_some()>
                    {run.stem.clone().map(|stem| view! { <p>{stem}</p> })}
                    {run.chips.into_iter().map(chip).collect_view()}
                </div>
            </For>
        </ChipRow>
    }
}

/// A completion fills the field, so that the player can still add to it.
#[component]
fn CompletionRow(completions: Memo<Vec<String>>) -> impl IntoView {
    let game = Game::get();
    let chip = move |line: String| {
        let draft = format!("{line} ");
        let take = move |_| {
            game.draft.set(draft.clone());
            focus(game.field);
        };
        view! { <button type="button" class="chip completion" translate="no" on:click=take>{line}</button> }
    };
    view! {
        <ChipRow changed=move || completions.track()>
            <For each=move || completions.get() key=Clone::clone children=chip />
        </ChipRow>
    }
}

/// A row that may scroll.
#[component]
fn ChipRow(
    /// Reads what the chips depend on. The row goes back to its first when they change.
    #[prop(into)]
    changed: Callback<()>,
    children: Children,
) -> impl IntoView {
    let row = NodeRef::<html::Div>::new();
    // Scrolling makes the browser lay the page out, so it is done only if there is need.
    let has_scrolled = StoredValue::new(false);
    Effect::new(move || {
        changed.run(());
        if let Some(row) = row.get().filter(|_| has_scrolled.get_value()) {
            has_scrolled.set_value(false);
            row.scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    view! {
        <div class="chip-row" node_ref=row on:scroll=move |_| has_scrolled.set_value(true)>{children()}</div>
    }
}

#[component]
pub fn Pads() -> impl IntoView {
    let step = |direction: Direction| {
        let class = direction.name();
        view! { <Pad class icon="arrow" command=Verb::Go.on(direction) /> }
    };
    let ways = [
        Direction::West,
        Direction::North,
        Direction::South,
        Direction::East,
    ];
    let world = Game::get().world();
    let mut exits = world.places().flat_map(|it| &world[it].exits);
    let has_exits = exits.any(|it| ways.contains(&it.direction));
    let has_compass = has_exits
        || ways
            .iter()
            .any(|it| !world.triggers_on(Some((*it).into())).is_empty());
    view! {
        <div class="pads">
            {has_compass.then(|| ways.map(step))}
            <Pad class="aid" icon="hint" command=Verb::Hint.alone() />
            <Pad class="aid" icon="undo" command=Verb::Undo.alone() />
        </div>
    }
}

#[component]
fn Pad(class: &'static str, icon: &'static str, command: Command) -> impl IntoView {
    let game = Game::get();
    view! {
        <button type="button" class=format!("pad {class}") on:click=move |_| game.tap(command)>
            <Icon name=icon />
            <span>{command.text(&game.world())}</span>
        </button>
    }
}
