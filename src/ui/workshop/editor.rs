//! The story's text: the browser's own text area, with numbered rows behind it.

use leptos::prelude::*;
use web_sys::{InputEvent, KeyboardEvent};
use workshop::UndoStack;

use super::rows::{mark_rows, number_rows, reveal_row, update_rows};
use super::studio::Studio;
use crate::ui::browser::has_focus;

#[component]
pub fn Editor() -> impl IntoView {
    let studio = Studio::get();
    let (draft, check) = (studio.draft, studio.check);
    // Setting the value moves the caret, so it is done only for a text from outside.
    Effect::new(move |shown: Option<Option<(u32, String)>>| {
        let (area, rows) = (studio.area.get()?, studio.rows.get()?);
        let (opened, mut text) = (draft.opened.get(), draft.text.get());
        let shown = shown.flatten();
        if shown.as_ref().is_none_or(|shown| shown.0 != opened) {
            area.set_value(&text);
            area.set_selection_range(0, 0).ok();
            // The text area has its own line ends.
            text = area.value();
            studio.undo_stack.set_value(UndoStack::new(text.clone()));
            reveal_row(studio.rows, 1);
        }
        update_rows(&rows, shown.as_ref().map(|shown| shown.1.as_str()), &text);
        mark_rows(&rows, "is-sought", &[]);
        check.begin(&text);
        Some((opened, text))
    });
    Effect::new(move || {
        let lines: Vec<usize> = check.notes().iter().map(|note| note.line).collect();
        if let Some(rows) = studio.rows.get() {
            mark_rows(&rows, "is-noted", &lines);
        }
    });
    let on_key = move |key: KeyboardEvent| {
        // Windows reports AltGr, which types letters, as Ctrl with Alt.
        let is_command = (key.ctrl_key() || key.meta_key()) && !key.alt_key();
        let direction = match (key.key().to_lowercase().as_str(), key.shift_key()) {
            ("z", false) if is_command => UndoStack::undo,
            ("z", true) | ("y", false) if is_command => UndoStack::redo,
            _ => return,
        };
        key.prevent_default();
        studio.step(direction);
    };
    // A menu or a shake asks for the browser's own undo, and so may a key in another field.
    let before_input = move |input: InputEvent| {
        let direction = match input.input_type().as_str() {
            "historyUndo" => UndoStack::undo,
            "historyRedo" => UndoStack::redo,
            _ => return,
        };
        input.prevent_default();
        if has_focus(studio.area) {
            studio.step(direction);
        }
    };
    let on_scroll = move |_| {
        if let Some(rows) = studio.rows.get() {
            number_rows(&rows);
        }
    };
    view! {
        <div class="editor" on:scroll=on_scroll>
            <div class="editor-sheet" translate="no">
                <div class="rows" aria-hidden="true" node_ref=studio.rows></div>
                <textarea
                    aria-label="Story text"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="true"
                    node_ref=studio.area
                    on:keydown=on_key
                    on:beforeinput=before_input
                    on:input=move |_| studio.note_edit()
                ></textarea>
            </div>
        </div>
    }
}
