//! A short message that shows for a moment and is read out once.

use std::time::Duration;

use leptos::prelude::*;

use super::text::Text;
use crate::ui::browser::after_waiting;

/// A message stays for this long, and longer for each of its letters.
const SHOWN_FOR: Duration = Duration::from_secs(4);
const PER_LETTER: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Default)]
pub struct Toast(RwSignal<String>);

impl Toast {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, message: impl Into<String>) {
        self.0.set(message.into());
    }
}

/// Shows the [`Toast`]'s message.
#[component]
pub fn Toaster() -> impl IntoView {
    let Toast(message) = Toast::get();
    Effect::new(move || {
        let letters = message.read().len() as u32;
        if letters > 0 {
            after_waiting(SHOWN_FOR + PER_LETTER * letters, move || {
                message.set(String::new())
            });
        }
    });
    view! { <p class="toast" role="status"><Text value=message /></p> }
}
