//! What the home page says of the games that have been begun.

use adventure::saves::{StoryId, has_begun};
use arena::is_climbing;
use leptos::prelude::*;
use store::Store;

use super::shared::SharedStories;
use crate::ui::browser::place;
use crate::ui::saves::{KeepingAdvice, Saves};

#[component]
pub fn Bookmarks() -> impl IntoView {
    invite("invitation-forest", |store| {
        has_begun(store, StoryId::FOREST)
    });
    invite("invitation-gauntlet", is_climbing);
    invite("invitation-lost-property", |store| {
        StoryId::new("lost-property").is_some_and(|story| has_begun(store, story))
    });
    view! {
        <SharedStories />
        <KeepingAdvice />
    }
}

/// Gives a card's button its `data-begun` words while its game is under way.
fn invite(id: &str, is_begun: fn(&Store) -> bool) {
    let (saves, button) = (Saves::get(), place(id));
    let is_begun = Memo::new(move |_| saves.read(is_begun));
    Effect::new(move || {
        let words = if is_begun.get() {
            "data-begun"
        } else {
            "data-fresh"
        };
        button.set_text_content(button.get_attribute(words).as_deref());
    });
}
