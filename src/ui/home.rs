//! The home page: both games, each one click away.

use leptos::prelude::*;

use super::art::picture;
use super::saves::Saves;
use crate::forest::Adventure;

#[component]
pub fn HomePage() -> impl IntoView {
    let is_playing = Saves::get()
        .with_adventure(Adventure::is_in_progress)
        .unwrap_or(false);
    let invitation = if is_playing { "Carry on" } else { "Set out" };
    view! {
        <div class="home">
            <h1 tabindex="-1">
                {picture("wordmark", "wordmark")}
                <span class="visually-hidden">"Lyrica"</span>
            </h1>
            <p class="tagline">"Two small tales. Which will it be?"</p>
            <div class="covers">
                {cover("forest", "The Forest of Lyrica", "A dragon has swallowed the dawn. Go and get it back.", invitation)}
                {cover("arena", "The Arena", "Pick two warriors, know the odds, and watch every blow.", "Step in")}
            </div>
        </div>
    }
}

fn cover(
    game: &str,
    title: &'static str,
    pitch: &'static str,
    invitation: &'static str,
) -> impl IntoView + use<> {
    view! {
        <a class="cover" href=format!("#/{game}")>
            {picture("cover-art", &format!("cover-{game}"))}
            <h2>{title}</h2>
            <p>{pitch}</p>
            <span class="button primary">{invitation}</span>
        </a>
    }
}
