//! The controls of a replay, and their keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::fields::named_button;
use super::replay::Replay;
use crate::ui::browser::{find, listen};
use crate::ui::widgets::{button, group, live};

pub fn transport(replay: Replay) -> AnyView {
    listen(&window(), "keydown", move |event| {
        obey_key(replay, event.unchecked_ref());
    });
    let control =
        move |class, icon, label, act: fn(Replay)| button(class, icon, label, move || act(replay));
    let play = move || {
        let (icon, label) = match replay.playback() {
            playback if playback.is_playing => ("pause", "Pause"),
            playback if playback.is_over => ("restart", "Watch again"),
            _ => ("play", "Play"),
        };
        control("button icon-only", icon, label, Replay::toggle)
    };
    let speed = move || {
        let speed = replay.playback().speed_label();
        let change = Box::new(move || replay.change_speed());
        let name = format!("Playback speed: {speed}");
        named_button("button quiet icon-only", name, speed.to_owned(), change)
    };
    let quiet = "button quiet icon-only";
    // None of these is ever removed or disabled, so none can lose the focus.
    let controls = vec![
        live(move || scrubber(replay)),
        control(quiet, "step-back", "Step back", Replay::step_back),
        live(play),
        control(quiet, "step-forward", "Step forward", Replay::step_forward),
        live(speed),
        control(
            "button skip",
            "skip-end",
            "Skip to end",
            Replay::skip_to_end,
        ),
    ];
    group("transport", controls)
}

fn scrubber(replay: Replay) -> AnyView {
    let playback = replay.playback();
    let position = match playback.shown {
        0 => "Before the first attack".to_owned(),
        count => format!("Attack {count}"),
    };
    let scrub = move |event: Event| {
        replay.scrub_to(event_target_value(&event).parse().unwrap_or_default());
    };
    view! {
        <input
            type="range"
            aria-label="Position"
            aria-valuetext=position
            max=playback.horizon.to_string()
            prop:value=playback.shown.to_string()
            on:input=scrub
            on:change=move |_| replay.move_horizon()
        />
    }
    .into_any()
}

fn obey_key(replay: Replay, event: &KeyboardEvent) {
    let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    // `unless` matches whatever has its own use for the key.
    let (act, unless): (fn(Replay), _) = match event.key().as_str() {
        " " => (Replay::toggle, "dialog[open], :is(button, summary):focus"),
        "ArrowLeft" => (Replay::step_back, "dialog[open], input:focus"),
        "ArrowRight" => (Replay::step_forward, "dialog[open], input:focus"),
        _ => return,
    };
    if !has_modifier && find(unless).is_none() {
        event.prevent_default();
        act(replay);
    }
}
