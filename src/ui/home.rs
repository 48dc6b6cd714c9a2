//! The home page: both games, each one click away.

use leptos::prelude::*;

use super::saves::{KeepingAdvice, Saves};
use super::widgets::{Picture, ScreenHeading, Text, Unseen};
use crate::forest::Adventure;

#[component]
pub fn HomePage() -> impl IntoView {
    let saves = Saves::get();
    let into_the_forest = move || match saves.with_adventure(Adventure::is_in_progress) {
        Some(true) => "Carry on",
        _ => "Set out",
    };
    view! {
        <div class="home">
            <ScreenHeading>
                <Picture class="wordmark" symbol="wordmark" />
                <Unseen>"Lyrica"</Unseen>
            </ScreenHeading>
            <p class="tagline">"Two small tales. Which will it be?"</p>
            <div class="covers">
                <Cover game="forest" title="The Forest of Lyrica" invitation=into_the_forest>
                    "A dragon has swallowed the dawn. Go and get it back."
                </Cover>
                <Cover game="arena" title="The Arena" invitation="Step in">
                    "Pick two warriors, know the odds, and watch every blow."
                </Cover>
            </div>
            <Show when=move || saves.has_something_to_lose()>
                <KeepingAdvice />
            </Show>
        </div>
    }
}

#[component]
fn Cover(
    /// The game's route, which also names its picture.
    game: &'static str,
    title: &'static str,
    #[prop(into)] invitation: TextProp,
    /// What the game is about.
    children: Children,
) -> impl IntoView {
    view! {
        <a class="cover" href=format!("#/{game}")>
            <Picture class="cover-art" symbol=format!("cover-{game}") />
            <h2>{title}</h2>
            <p>{children()}</p>
            <span class="button primary"><Text value=invitation /></span>
        </a>
    }
}
