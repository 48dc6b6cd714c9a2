//! The story's text: the browser's own text area, with numbered rows behind it.

use leptos::prelude::*;

use super::rows::{mark_rows, number_rows, reveal_row, update_rows};
use super::studio::Studio;

#[component]
pub fn Editor() -> impl IntoView {
    let studio = Studio::get();
    let (draft, check) = (studio.draft, studio.check);
    // Setting the value empties the browser's undo, so it is done only for a text from outside.
    Effect::new(move |shown: Option<Option<(u32, String)>>| {
        let (area, rows) = (studio.area.get()?, studio.rows.get()?);
        let (opened, text) = (draft.opened.get(), draft.text.get());
        let shown = shown.flatten();
        if shown.as_ref().is_none_or(|shown| shown.0 != opened) {
            area.set_value(&text);
            area.set_selection_range(0, 0).ok();
            reveal_row(studio.rows, 1);
        }
        let text = area.value();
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
    let on_input = move |event| {
        check.withdraw_verdict();
        draft.write(event_target_value(&event));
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
                    on:input=on_input
                ></textarea>
            </div>
        </div>
    }
}
