//! The story in the player's own console: to be played, watched, or carried on after an edit.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;
use workshop::verdict::Showing;
use workshop::{Move, Trial};

use super::misses::Misses;
use super::play_from::PlayFrom;
use super::studio::{Studio, TryOut};
use crate::ui::adventure::{Console, Game};
use crate::ui::browser::{after_render, after_waiting, focus, focus_is_lost, has_keyboard};
use crate::ui::widgets::{Button, Look, Text};

const MOST_MISSES: usize = 12;
const TIME_TO_READ_A_MOVE: Duration = Duration::from_millis(1800);

#[component]
pub fn GamePane() -> impl IntoView {
    let try_out = Studio::get().try_out;
    view! {
        <For each=move || try_out.get() key=|it| it.number let:try_out>
            <Table try_out />
        </For>
    }
}

#[component]
fn Table(try_out: TryOut) -> impl IntoView {
    let studio = Studio::get();
    let TryOut {
        trial,
        text,
        showing,
        ..
    } = try_out;
    let trial = RwSignal::new(trial);
    let game = Game::on_trial(trial);
    provide_context(game);

    let is_outdated = Memo::new(move |_| studio.draft.text.with(|now| *now != text));
    let carry_on = move || {
        if let Some(world) = studio.world() {
            let carried = trial.read().carried_into(world);
            studio.play_trial(carried, Showing::default());
        }
    };
    let is_watching = RwSignal::new(!showing.moves.is_empty());
    let (moves, ends_stuck) = (
        StoredValue::new(showing.moves),
        RwSignal::new(showing.ends_stuck),
    );
    // A tap on a word takes the game over.
    Effect::watch(
        move || game.played.track(),
        move |(), _, _| {
            is_watching.set(false);
            ends_stuck.set(false);
            if let Some(miss) = trial.read_untracked().miss() {
                let mut misses = studio.misses.write();
                misses.retain(|it| it.words != miss.words);
                misses.insert(0, miss);
                misses.truncate(MOST_MISSES);
            }
        },
        false,
    );
    Effect::new(move |before: Option<()>| {
        if !is_watching.get() {
            after_render(move || match before.is_none() || focus_is_lost() {
                true if before.is_none() && has_keyboard() => focus(game.field),
                true => focus(game.story),
                false => {}
            });
        }
    });
    let (is_skipping, shows_misses) = (RwSignal::new(false), RwSignal::new(false));
    let is_stuck = move || !is_watching.get() && !is_outdated.get() && ends_stuck.get();
    let is_crowded = move || is_stuck() || game.see(|it| it.choices().len() > 2);
    view! {
        <div class="try-out-tools">
            <Button label="Play from…" icon="map" look=Look::Quiet on:click=move |_| is_skipping.set(true) />
            <Show when=move || !studio.misses.read().is_empty()>
                <Button
                    label=move || format!("Not understood: {}", studio.misses.read().len())
                    icon="help"
                    look=Look::Quiet
                    class:has-misses=true
                    on:click=move |_| shows_misses.set(true)
                />
            </Show>
        </div>
        <Show when=move || is_skipping.get()>
            <PlayFrom on_close=move || is_skipping.set(false) />
        </Show>
        <Show when=move || shows_misses.get()>
            <Misses on_taught=carry_on on_close=move || shows_misses.set(false) />
        </Show>
        <div class="try-out" class:is-crowded=is_crowded class:is-held=move || is_outdated.get() || is_watching.get()>
            <Console />
            <Show when=move || is_outdated.get()>
                <div class="try-out-bar">
                    <p>"You have changed the story."</p>
                    <Button label="Carry on from here" icon="step-forward" look=Look::Primary on:click=move |_| carry_on() />
                </div>
            </Show>
            <Show when=move || is_watching.get() && !is_outdated.get()>
                <Watching trial moves is_watching />
            </Show>
            <div class="try-out-news" role="status">
                <Show when=is_stuck><p class="try-out-bar">"Now the player is stuck. This game can no longer be won."</p></Show>
            </div>
        </div>
    }
}

#[component]
fn Watching(
    trial: RwSignal<Trial>,
    moves: StoredValue<Vec<Move>>,
    is_watching: RwSignal<bool>,
) -> impl IntoView {
    let count = moves.read_value().len();
    let made = move || trial.read().adventure().transcript.lines_played();
    let make_moves_until = move |last: usize| {
        for step in moves.read_value().iter().take(last).skip(made()) {
            trial.write().make(step);
        }
        is_watching.set(last < count);
    };
    let is_paused = RwSignal::new(false);
    Effect::new(move || {
        let next = made() + 1;
        if !is_paused.get() {
            after_waiting(TIME_TO_READ_A_MOVE, move || make_moves_until(next));
        }
    });
    let pause = NodeRef::<html::Button>::new();
    // Not when undoing an edit brings this bar back, since the author is still typing.
    if untrack(made) == 0 {
        after_render(move || focus(pause));
    }
    view! {
        <div class="try-out-bar">
            <p><Text value=move || format!("Move {} of {count}", made()) /></p>
            <Button
                label=move || if is_paused.get() { "Go on" } else { "Pause" }
                icon=move || if is_paused.get() { "play" } else { "pause" }
                icon_only=true
                node_ref=pause
                on:click=move |_| is_paused.set(!is_paused.get())
            />
            <Button label="Next move" icon="step-forward" icon_only=true on:click=move |_| make_moves_until(made() + 1) />
            <Button label="Skip to end" icon="skip-end" icon_only=true on:click=move |_| make_moves_until(count) />
        </div>
    }
}
