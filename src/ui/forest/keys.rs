//! Makes the whole page answer the keyboard as a console does, wherever the focus has got to.

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::game::Game;
use crate::ui::browser::{Taps, dialog_is_open, focus, listen};

pub fn obey_keys(game: Game) {
    let taps = Taps::get();
    listen(&window(), ev::keydown, move |key| {
        if dialog_is_open() || key.is_composing() {
            return;
        }
        match key.key().as_str() {
            "PageUp" => turn_page(game, &key, -1),
            "PageDown" => turn_page(game, &key, 1),
            " " if taps.space_is_for_focus() => {}
            // The key goes on to do its work in the field.
            _ if is_typing(&key) => focus(game.field),
            _ => {}
        }
    });
}

/// Whether a key would write or rub out something in a text field.
fn is_typing(key: &KeyboardEvent) -> bool {
    let name = key.key();
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    if key.meta_key() || (key.ctrl_key() && !key.alt_key()) {
        return name.eq_ignore_ascii_case("v");
    }
    name.chars().count() == 1 || matches!(name.as_str(), "Backspace" | "Dead" | "Process")
}

fn turn_page(game: Game, key: &KeyboardEvent, direction: i32) {
    // With Ctrl, these keys change the browser's tab.
    if let Some(story) = game.story.get().filter(|_| !key.ctrl_key()) {
        key.prevent_default();
        // A little less than a page, so that the reader keeps their place.
        let page = story.client_height() * 7 / 8;
        story.set_scroll_top(story.scroll_top() + direction * page);
    }
}
