//! Downloads the solver once the story is up, and keeps a hint that is asked for sooner waiting.

use adventure::Adviser;
use leptos::prelude::*;
use web_sys::Event;

use super::game::Game;
use crate::ui::browser::{after_paint, after_render, focus, focus_is_lost};
use crate::ui::widgets::{Button, Download, Look, PartLoader, Text, in_part};

pub const ADVISER: Download<Adviser> = in_part!(hints, Adviser, Adviser::SOLVER);

#[component]
pub fn WaitingHint() -> impl IntoView {
    let game = Game::get();
    let download = async move {
        game.adviser.try_set(Some(ADVISER.value().await));
        let lines = game.waiting_lines.try_update(std::mem::take);
        for line in lines.iter().flatten() {
            untrack(|| game.play(line));
        }
    };
    after_paint(|| leptos::task::spawn_local(download));
    let cancel = move |_| {
        game.waiting_lines.set(Vec::new());
        after_render(move || {
            if focus_is_lost() {
                focus(game.suggestions);
            }
        });
    };
    let waiting = move || match game.waiting_lines.read().get(1..) {
        None | Some([]) => "Getting your hint".to_owned(),
        Some(later) => format!("Your hint, then: {}", later.join("; ")),
    };
    // A hint that is asked for after a failure gets a new loader, which tries again.
    let tries = Memo::new(move |before: Option<&u32>| {
        before.unwrap_or(&0) + u32::from(!game.adviser_has_failed.get())
    });
    view! {
        <Show when=move || !game.waiting_lines.read().is_empty()>
            <div class="waiting-hint" on:failed=move |_: Event| game.adviser_has_failed.set(true)>
                <p role="status"><Text value=waiting /></p>
                <Button label="Never mind" look=Look::Quiet on:click=cancel />
                <For each=move || [tries.get()] key=|it| *it children=|_| view! { <PartLoader part=ADVISER.part /> } />
            </div>
        </Show>
    }
}
