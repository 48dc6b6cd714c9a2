//! The Arena's page.

use leptos::prelude::*;

use super::widgets::paragraph;

#[component]
pub fn ArenaPage(
    /// The address's query, or `None` once the player has left for another page.
    query: Signal<Option<String>>,
) -> impl IntoView {
    view! { <h1 tabindex="-1">"The Arena"</h1> {move || query.get()} }
}

pub fn how_to_play() -> AnyView {
    paragraph("", "Pick two warriors.")
}
