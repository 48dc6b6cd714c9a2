//! A grid to draw on, by finger, mouse or keyboard.

use leptos::prelude::*;
use story::{PALETTE, Picture};
use web_sys::{Element, KeyboardEvent, PointerEvent};
use workshop::canvas::{CLEAR, Canvas, Square, colour_name};

use super::easel::Easel;
use crate::ui::adventure::Art;
use crate::ui::widgets::{Button, Look, Notice, Text};

#[component]
pub fn Drawing(easel: Easel, pick: Callback<Picture>) -> impl IntoView {
    let (colour, fills) = (RwSignal::new('k'), RwSignal::new(false));
    let is_refused = RwSignal::new(false);
    let clear = move |_| {
        easel.mark();
        easel.canvas.set(Canvas::of(None));
    };
    let finish = move |_| match easel.canvas.get() {
        canvas if canvas.is_blank() => is_refused.set(true),
        canvas => pick.run(canvas.picture()),
    };
    let swatch = move |(letter, name, value): (char, &'static str, &'static str)| {
        view! {
            <label class="swatch" class:is-chosen=move || colour.get() == letter title=name style=("--swatch", value)>
                <input
                    class="visually-hidden"
                    type="radio"
                    name="colour"
                    aria-label=name
                    prop:checked=move || colour.get() == letter
                    on:change=move |_| colour.set(letter)
                />
                {(letter == CLEAR).then_some("Rub out")}
            </label>
        }
    };
    let swatches = PALETTE
        .into_iter()
        .chain([(CLEAR, "Rub out", "var(--card)")]);
    view! {
        <div class="easel">
            <Paper easel colour fills />
            <fieldset class="palette" aria-label="Colour">{swatches.map(swatch).collect_view()}</fieldset>
            <div class="button-row">
                <Button label="Fill" attr:aria-pressed=move || fills.get().to_string() on:click=move |_| fills.set(!fills.get()) />
                <Button label="Undo the last stroke" icon="undo" icon_only=true on:click=move |_| easel.undo() />
                <Button label="Start again" icon="trash" icon_only=true on:click=clear />
                <Button label="Use it" look=Look::Primary on:click=finish />
            </div>
            <p id="drawing-keys" class="desk-note">
                "With a keyboard: arrows move, Space paints, and Shift with an arrow draws a line."
            </p>
        </div>
        <Show when=move || is_refused.get() && easel.canvas.read().is_blank()>
            <Notice message="Draw something first." />
        </Show>
    }
}

#[component]
fn Paper(easel: Easel, colour: RwSignal<char>, fills: RwSignal<bool>) -> impl IntoView {
    let canvas = easel.canvas;
    let wanted = RwSignal::new((0, 0));
    // Another canvas may be smaller.
    let cursor = Memo::new(move |_| canvas.read().beside(wanted.get(), (0, 0)));
    let paint = move |square: Square| {
        easel.mark();
        wanted.set(square);
        match fills.get() {
            true => canvas.write().fill(square, colour.get()),
            false => canvas.write().stroke(square, square, colour.get()),
        }
    };
    let draw_to = move |square: Square| {
        let from = cursor.get();
        canvas.write().stroke(from, square, colour.get());
        wanted.set(square);
    };
    let square_under = move |event: &PointerEvent| {
        let paper = event_target::<Element>(event).get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - paper.left()) / paper.width();
        let down = (f64::from(event.client_y()) - paper.top()) / paper.height();
        canvas.read().square_at(across, down)
    };
    let press = move |event: PointerEvent| {
        if event.is_primary() && event.button() == 0 {
            (event_target::<Element>(&event).set_pointer_capture(event.pointer_id())).ok();
            paint(square_under(&event));
        }
    };
    let drag = move |event: PointerEvent| {
        let is_held = event_target::<Element>(&event).has_pointer_capture(event.pointer_id());
        if is_held && event.is_primary() && !fills.get() {
            draw_to(square_under(&event));
        }
    };
    let on_key = move |key: KeyboardEvent| {
        let way = match key.key().as_str() {
            "ArrowLeft" => Some((-1, 0)),
            "ArrowRight" => Some((1, 0)),
            "ArrowUp" => Some((0, -1)),
            "ArrowDown" => Some((0, 1)),
            " " | "Enter" => None,
            _ => return,
        };
        key.prevent_default();
        match way.map(|way| canvas.read_untracked().beside(cursor.get(), way)) {
            None => paint(cursor.get()),
            Some(next) if key.shift_key() => {
                easel.mark();
                draw_to(next);
            }
            Some(next) => wanted.set(next),
        }
    };
    let spoken = move || {
        let (column, row) = cursor.get();
        let name = colour_name(canvas.read().colour_at((column, row)));
        format!("Row {}, column {}: {name}", row + 1, column + 1)
    };
    view! {
        <div
            class="paper"
            role="application"
            aria-label="Drawing"
            aria-describedby="drawing-keys"
            tabindex="0"
            style=("--side", move || canvas.read().side().to_string())
            style=("--column", move || cursor.get().0.to_string())
            style=("--row", move || cursor.get().1.to_string())
            on:pointerdown=press
            on:pointermove=drag
            on:keydown=on_key
        >
            <Art picture=Signal::derive(move || canvas.read().picture()) />
        </div>
        <p class="visually-hidden" role="status"><Text value=spoken /></p>
    }
}
