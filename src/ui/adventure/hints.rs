//! Downloads the solver once the story is up, and keeps a hint that is asked for sooner waiting.

use adventure::Adviser;
use leptos::prelude::*;

use super::game::Game;
use crate::ui::browser::after_paint;
use crate::ui::widgets::{Button, Download, Look, PartLoader, in_part};

pub const ADVISER: Download<Adviser> = in_part!(hints, Adviser, Adviser::SOLVER);

#[component]
pub fn WaitingHint() -> impl IntoView {
    let game = Game::get();
    let play_waiting = move |skipped: usize| {
        let lines = game.waiting_lines.try_update(std::mem::take);
        for line in lines.iter().flatten().skip(skipped) {
            untrack(|| game.play(line));
        }
    };
    let download = async move {
        game.adviser.try_set(Some(ADVISER.value().await));
        play_waiting(0);
    };
    after_paint(|| leptos::task::spawn_local(download));
    view! {
        <Show when=move || !game.waiting_lines.read().is_empty()>
            <div class="waiting-hint">
                <PartLoader part=ADVISER.part />
                <Button label="Go on without the hint" look=Look::Quiet on:click=move |_| play_waiting(1) />
            </div>
        </Show>
    }
}
