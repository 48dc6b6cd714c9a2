//! Begins a try-out in any place, with any things and any dice.

use base::dice::parse_seed;
use leptos::prelude::*;
use story::{Kind, ObjectEntry, Start};
use web_sys::SubmitEvent;
use workshop::forms::choice;
use workshop::verdict::Showing;
use workshop::{Skip, Trial};

use super::form::Picker;
use super::studio::Studio;
use crate::ui::browser::fresh_seed;
use crate::ui::widgets::{Button, Dialog, Look, Name, TextField};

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
    let places = world
        .places()
        .map(|it| choice(&world[it].id, &world[it].title));
    let choices = [choice("", "The beginning")]
        .into_iter()
        .chain(places)
        .collect();
    let last = studio
        .try_out
        .read_untracked()
        .as_ref()
        .map(|it| it.trial.beginning());
    let (skip, seed) = last.unwrap_or_default();
    let (from, dice) = (
        RwSignal::new(skip.place.unwrap_or_default()),
        RwSignal::new(seed.to_string()),
    );
    let things = RwSignal::new(skip.things);
    let tick = |thing: &ObjectEntry| {
        let (id, is_ticked) = (
            thing.id.clone(),
            things.read_untracked().contains(&thing.id),
        );
        let toggle = move |event| match event_target_checked(&event) {
            true => things.write().push(id.clone()),
            false => things.write().retain(|it| *it != id),
        };
        view! { <label class="tick"><input type="checkbox" checked=is_ticked on:change=toggle /><Name value=thing.name.clone() /></label> }
    };
    let objects = world.objects().map(|it| &world[it]);
    let ticks = Vec::from_iter(
        objects
            .filter(|it| it.kind == Kind::Thing && it.start != Start::Carried)
            .map(tick),
    );
    let has_things = !ticks.is_empty();
    let (error, has_dice) = (RwSignal::new(None), world.uses_seed());
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        match parse_seed(dice.get().trim()) {
            Ok(seed) => {
                let trial = Trial::begin_in(
                    world.clone(),
                    seed,
                    Skip {
                        place: Some(from.get()),
                        things: things.get(),
                    },
                );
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
                <fieldset class="carrying" hidden=!has_things><legend>"Carrying"</legend>{ticks}</fieldset>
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
