//! The score, the deeds that are done and the errands that are waiting.

use adventure::Adviser;
use base::text::capitalised;
use leptos::prelude::*;
use story::{Noun, Verb};

use super::game::{Game, Overlay};
use super::hints::ADVISER;
use crate::ui::widgets::{Button, Dialog, Icon, Look, PartLoader, Text};

/// "A rank · 30 of 100 points", in a story that has a score.
#[component]
pub fn Standing() -> impl IntoView {
    let game = Game::get();
    let standing = move || {
        game.see(|view| {
            let points = format!("{} of {} points", view.score(), view.world.full_score());
            match view.world.rank(view.score()) {
                Some(rank) => format!("{rank} · {points}"),
                None => points,
            }
        })
    };
    (game.world().full_score() > 0)
        .then(|| view! { <p class="standing"><Text value=standing /></p> })
}

/// The score, on the picture. It opens the errands.
#[component]
pub fn ScoreButton() -> impl IntoView {
    let game = Game::get();
    let score = move || game.see(|view| view.score());
    let full = game.world().full_score();
    (full > 0).then(|| {
        view! {
            <Button
                label=move || format!("{} of {full}", score())
                icon="star"
                class:score-button=true
                attr:aria-label=move || format!("{} of {full} points. Score and errands", score())
                on:click=move |_| game.overlay.set(Some(Overlay::Errands))
            />
        }
    })
}

#[component]
pub fn ErrandsDialog() -> impl IntoView {
    let game = Game::get();
    let done: Vec<String> = untrack(|| {
        game.see(|view| {
            let done = view.world.deeds.iter().filter(|deed| view.has_done(deed));
            done.map(|deed| format!("{} (+{})", deed.title, deed.points))
                .collect()
        })
    });
    view! {
        <Dialog title="Score and errands" on_dismiss=move || game.overlay.set(None)>
            <Standing />
            <div class="deeds">
                {done.into_iter().map(|deed| view! { <div class="deed"><Icon name="check" /> {deed}</div> }).collect_view()}
            </div>
            <ShowLet some=game.adviser let:adviser fallback=|| view! { <PartLoader part=ADVISER.part /> }>
                <Errands adviser />
            </ShowLet>
        </Dialog>
    }
}

/// Names only what the player has met, so it spoils nothing.
#[component]
fn Errands(adviser: Adviser) -> impl IntoView {
    let game = Game::get();
    let errand = move |topic: Noun| {
        let world = game.world();
        let name = match topic {
            Noun::Place(place) => world[place].title.clone(),
            _ => capitalised(world.written(topic)),
        };
        let place = world
            .home(topic)
            .filter(|_| !matches!(topic, Noun::Place(_)));
        let place =
            place.map(|place| view! { <span class="aside">{world[place].title.clone()}</span> });
        view! {
            <li>
                <p><strong>{name}</strong> " " {place}</p>
                <Button
                    label="Hint"
                    icon="hint"
                    look=Look::Quiet
                    attr:aria-label=format!("Hint: {}", world.written(topic))
                    on:click=move |_| game.tap(Verb::Hint.on(topic))
                />
            </li>
        }
    };
    let errands = untrack(|| game.see(adviser.open_topics));
    let note = match errands.is_empty() {
        true => "No errand is waiting where you have been. Explore, and talk to whoever you meet.",
        false => "There is still something to do here:",
    };
    view! {
        <p>{note}</p>
        <ul class="choices">{errands.into_iter().map(errand).collect_view()}</ul>
    }
}
