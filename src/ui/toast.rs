//! A short confirmation that shows for a moment and is read out once.

use std::time::Duration;

use leptos::prelude::*;

use super::browser::copy_address;

const SHOWN_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default)]
pub struct Toast {
    message: RwSignal<String>,
    /// Counts the messages, so that an old timer leaves a newer message alone.
    count: StoredValue<u32>,
}

impl Toast {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, message: &str) {
        self.message.set(message.to_owned());
        let count = self.count.get_value() + 1;
        self.count.set_value(count);
        let clear = move || {
            if self.count.get_value() == count {
                self.message.set(String::new());
            }
        };
        set_timeout(clear, SHOWN_FOR);
    }

    /// Copies the page's address, and says how that went.
    pub fn copy_link(self) {
        copy_address(move |copied| {
            self.show(match copied {
                true => "Link copied.",
                false => "This browser would not copy the link. Copy it from the address bar.",
            });
        });
    }

    pub fn view(self) -> impl IntoView {
        view! { <p class="toast" role="status">{move || self.message.get()}</p> }
    }
}
