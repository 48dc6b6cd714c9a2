//! Everything that a story is played with, for the [`Game`] in the context.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::actions::{Pads, Suggestions};
use super::command_line::CommandLine;
use super::ending::Ending;
use super::game::{Game, Overlay};
use super::hints::WaitingHint;
use super::scene::Scene;
use super::score::{ErrandsDialog, ScoreButton};
use super::status::Status;
use super::story::Story;
use super::tools::MapAndTools;
use crate::ui::browser::has_focus;
use crate::ui::widgets::Dialog;

#[component]
pub fn Console() -> impl IntoView {
    let game = Game::get();
    // A button or a word pressed while typing leaves the focus in the field. Otherwise a phone's
    // keyboard would close, and it would move from under the finger.
    let keep_keyboard_up = move |press: MouseEvent| {
        let pressed: Element = event_target(&press);
        let control = pressed.closest(".controls, .status button, [data-command]");
        if has_focus(game.field) && pressed.id() != "command" && matches!(control, Ok(Some(_))) {
            press.prevent_default();
        }
    };
    let shows = move |overlay| game.overlay.get() == Some(overlay);
    let close_overlay = move || game.overlay.set(None);
    view! {
        <div
            class="adventure"
            class:is-gamebook=game.world().is_gamebook
            class:is-talking=move || !game.world().is_gamebook && game.see(|it| !it.choices().is_empty())
            class:is-fighting=move || game.state.read().is_fighting()
            class:is-over=move || game.is_over()
            class:is-closed=game.is_closed
            on:mousedown=keep_keyboard_up
        >
            <Scene />
            <ScoreButton />
            <Status />
            <Story />
            <div class="controls">
                <WaitingHint />
                <Ending />
                <Suggestions />
                <Pads />
                <CommandLine />
            </div>
            <div class="side-panel"><MapAndTools /></div>
        </div>
        <Show when=move || shows(Overlay::Map)>
            <Dialog title="Map" on_dismiss=close_overlay><MapAndTools /></Dialog>
        </Show>
        <Show when=move || shows(Overlay::Errands)>
            <ErrandsDialog />
        </Show>
    }
}
