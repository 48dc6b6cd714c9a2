//! The saved settings, for the pages that follow them.

use leptos::prelude::*;
use settings::Settings;

use super::Saves;
use crate::ui::browser::after_render;

impl Saves {
    pub fn settings(self) -> Settings {
        self.read(|store| store.get(&Settings::key()).copied().unwrap_or_default())
    }

    /// Runs `action` whenever the page has been given another text size.
    pub fn after_text_resizes(self, action: impl Fn() + Copy + 'static) {
        let size = Memo::new(move |_| self.settings().text_size);
        Effect::watch(
            move || size.get(),
            move |_, _, _| after_render(action),
            false,
        );
    }
}
