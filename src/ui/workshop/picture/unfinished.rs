//! The drawings that no story has yet, one for each story. They outlast the Workshop, and the
//! browser asks before the page is closed on them.

use std::cell::RefCell;

use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;
use workshop::canvas::Canvas;

pub struct Unfinished {
    /// The story's title. A starter that has not been changed has nothing else to go by.
    pub story: String,
    pub sitter: String,
    pub canvas: Canvas,
}

thread_local! {
    static KEPT: RefCell<Vec<Unfinished>> = {
        window_event_listener(ev::Custom::new("beforeunload"), |event: Event| {
            if !KEPT.with_borrow(Vec::is_empty) {
                event.prevent_default();
            }
        });
        RefCell::default()
    };
}

impl Unfinished {
    pub fn keep(self) {
        KEPT.with_borrow_mut(|kept| kept.push(self));
    }

    pub fn take(story: &str) -> Option<Self> {
        KEPT.with_borrow_mut(|kept| kept.extract_if(.., |it| it.story == story).last())
    }
}
