//! The home page: both games, each one click away.

use leptos::prelude::*;

use super::art::picture;
use super::saves::Saves;
use super::widgets::{live, text};
use crate::forest::Adventure;

#[component]
pub fn HomePage() -> impl IntoView {
    let saves = Saves::get();
    // An import or another tab can change the adventure while this page is open.
    let invitation = live(move || {
        saves.track_adventure();
        text(match saves.with_adventure(Adventure::is_in_progress) {
            Some(true) => "Carry on",
            _ => "Set out",
        })
    });
    view! {
        <div class="home">
            <h1 tabindex="-1">
                {picture("wordmark", "wordmark")}
                <span class="visually-hidden">"Lyrica"</span>
            </h1>
            <p class="tagline">"Two small tales. Which will it be?"</p>
            <div class="covers">
                {cover("forest", "The Forest of Lyrica", "A dragon has swallowed the dawn. Go and get it back.", invitation)}
                {cover("arena", "The Arena", "Pick two warriors, know the odds, and watch every blow.", text("Step in"))}
            </div>
        </div>
    }
}

fn cover(
    game: &str,
    title: &'static str,
    pitch: &'static str,
    invitation: AnyView,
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
