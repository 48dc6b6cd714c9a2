//! The controls of a replay, and their keys.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::KeyboardEvent;

use super::replay::Replay;
use crate::ui::browser::{Taps, dialog_is_open, focus_in_place, focus_is_lost, has_focus, listen};
use crate::ui::widgets::{Button, Look};

/// None of the controls is ever removed or disabled, so none can lose the focus.
#[component]
pub fn Transport(replay: Replay) -> impl IntoView {
    let (taps, scrubber) = (Taps::get(), NodeRef::<html::Input>::new());
    listen(&window(), ev::keydown, move |key: KeyboardEvent| {
        if key.alt_key() || key.ctrl_key() || key.meta_key() || key.shift_key() || dialog_is_open()
        {
            return;
        }
        match key.key().as_str() {
            " " if !taps.space_is_for_focus() => {
                // Some browsers press a focused button as the key comes up, come what may.
                if !focus_is_lost() && !has_focus(scrubber) {
                    focus_in_place(replay.log);
                }
                replay.toggle();
            }
            "ArrowLeft" if !has_focus(scrubber) => replay.step_back(),
            "ArrowRight" if !has_focus(scrubber) => replay.step_forward(),
            _ => return,
        }
        key.prevent_default();
    });

    let play = move || match (replay.is_playing.get(), replay.is_over.get()) {
        (true, _) => ("pause", "Pause"),
        (_, true) => ("restart", "Watch again"),
        _ => ("play", "Play"),
    };
    view! {
        <div class="transport">
            <Scrubber replay node_ref=scrubber />
            <Button label="Step back" icon="step-back" look=Look::Quiet icon_only=true on:click=move |_| replay.step_back() />
            <Button label=move || play().1 icon=move || play().0 icon_only=true on:click=move |_| replay.toggle() />
            <Button label="Step forward" icon="step-forward" look=Look::Quiet icon_only=true on:click=move |_| replay.step_forward() />
            <Button
                label=move || replay.speed_label()
                look=Look::Quiet
                class:speed=true
                attr:aria-label=move || format!("Playback speed: {}", replay.speed_label())
                on:click=move |_| replay.change_speed()
            />
            <Button label="Skip to end" icon="skip-end" class:skip=true on:click=move |_| replay.skip_to_end() />
        </div>
    }
}

#[component]
fn Scrubber(replay: Replay, node_ref: NodeRef<html::Input>) -> impl IntoView {
    // Set together, because a slider cuts its value down to the maximum that it has at the time.
    Effect::new(move || {
        let (horizon, shown) = (replay.horizon.get(), replay.shown.get());
        if let Some(slider) = node_ref.get() {
            slider.set_max(&horizon.to_string());
            slider.set_value(&shown.to_string());
        }
    });
    let position = move || match replay.shown.get() {
        0 => "Before the first attack".to_owned(),
        count => format!("Attack {count}"),
    };
    view! {
        <input
            type="range"
            aria-label="Position"
            aria-valuetext=position
            node_ref=node_ref
            on:input=move |event| replay.scrub_to(event_target_value(&event).parse().unwrap_or_default())
            on:change=move |_| replay.move_horizon()
        />
    }
}
