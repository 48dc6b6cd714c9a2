//! Begins a try-out in any place, and with any dice.

use base::dice::parse_seed;
use leptos::prelude::*;
use web_sys::SubmitEvent;
use workshop::Trial;
use workshop::forms::Choice;
use workshop::verdict::Showing;

use super::form::Picker;
use super::studio::Studio;
use crate::ui::browser::fresh_seed;
use crate::ui::widgets::{Button, Dialog, Look, TextField};

/// Small enough to remember, and to type again.
const MOST_ROLLED: u64 = 10_000;

/// A story with mistakes closes it again, and the author is taken to the first.
#[component]
pub fn PlayFrom(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let studio = Studio::get();
    let Some(world) = studio.world() else {
        on_close.run(());
        return None;
    };
    let choice = |answer: &str, words: &str| Choice {
        answer: answer.to_owned(),
        words: words.to_owned(),
    };
    let places = world
        .places()
        .map(|it| choice(&world[it].id, &world[it].name));
    let choices = [choice("", "The beginning")]
        .into_iter()
        .chain(places)
        .collect();
    let last = studio
        .try_out
        .read_untracked()
        .as_ref()
        .map(|it| it.trial.beginning());
    let (from, seed) = last.unwrap_or_default();
    let (from, dice) = (
        RwSignal::new(from.unwrap_or_default()),
        RwSignal::new(seed.to_string()),
    );
    let (error, has_dice) = (RwSignal::new(None), world.uses_seed());
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match parse_seed(dice.get().trim()) {
            Ok(seed) => {
                let trial = Trial::begin_in(world.clone(), seed, Some(from.get()));
                on_close.run(());
                studio.play_trial(trial, Showing::default());
            }
            Err(cause) => error.set(Some(cause.to_string())),
        }
    };
    Some(view! {
        <Dialog title="Play from…" on_dismiss=on_close>
            <form class="addition" on:submit=play>
                <Picker id="play-from" label="Start in" value=from choices />
                <div class="field-row" hidden=!has_dice>
                    <TextField id="dice" value=dice error keyboard="numeric" node_ref=NodeRef::new()>"Dice"</TextField>
                    <Button label="Other dice" icon="dice" on:click=move |_| dice.set((fresh_seed() % MOST_ROLLED).to_string()) />
                </div>
                <p class="desk-note">
                    {match has_dice {
                        true => "The same number always gives the same luck.",
                        false => "Nothing in this story is left to chance, so it has no dice.",
                    }}
                </p>
                <div class="button-row"><Button label="Start" icon="play" look=Look::Primary submit=true /></div>
            </form>
        </Dialog>
    })
}
