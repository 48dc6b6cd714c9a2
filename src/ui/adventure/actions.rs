//! Buttons for what can be done now, or for finishing the line being typed.

use leptos::html;
use leptos::prelude::*;

use super::game::Game;
use crate::adventure::{Adventure, complete};
use crate::story::{Command, Direction, Noun, Verb, World};
use crate::ui::browser::focus;
use crate::ui::widgets::Icon;

/// A suggested line.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Chip {
    line: String,
    /// The part of the line that its run's stem does not say.
    label: String,
    is_primary: bool,
}

/// Commands that differ in one noun share their other words: "ask about: dragon, song, bell".
#[derive(Clone, PartialEq, Eq, Hash)]
struct Run {
    stem: Option<String>,
    chips: Vec<Chip>,
}

impl Run {
    fn of(commands: &[Command], world: &World) -> Self {
        let first = commands[0];
        let (verb, joiner) = (first.verb_name(world), first.joiner(world));
        let (stem, differing): (_, fn(&Command) -> Option<Noun>) = match (commands, first.target) {
            ([_, second, ..], Some(target)) if second.target == Some(target) => (
                Some(format!("{verb} {joiner} {}:", world.name(target))),
                |it| it.object,
            ),
            ([_, _, ..], _) => (Some(format!("{verb} {joiner}:")), |it| it.target),
            _ => (None, |_| None),
        };
        let chip = |command: &Command| Chip {
            line: command.text(world),
            label: differing(command)
                .map_or(command.text(world), |noun| world.name(noun).to_owned()),
            is_primary: command.verb == Verb::Yes,
        };
        let chips = commands.iter().map(chip).collect();
        Self { stem, chips }
    }
}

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
            let alike = |a: &Command, b: &Command| {
                (a.verb, a.word) == (b.verb, b.word) && a.target.is_some() && b.target.is_some()
            };
            commands
                .chunk_by(alike)
                .map(|run| Run::of(run, &game.world()))
                .collect()
        });
        view! { <CommandRow runs /> }
    };
    view! {
        <div class="chips" role="group" aria-label="Suggestions" tabindex="-1" node_ref=game.suggestions>
            <Show when=move || completions.read().is_empty() fallback=move || view! { <CompletionRow completions /> }>
                {row(true)}
                {row(false)}
            </Show>
        </div>
    }
}

#[component]
fn CommandRow(runs: Memo<Vec<Run>>) -> impl IntoView {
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
    view! {
        <div class="pads">
            {[Direction::West, Direction::North, Direction::South, Direction::East].map(step)}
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
