//! The picture of the place.

use adventure::display::pictures;
use leptos::prelude::*;

use super::art::Art;
use super::daily::DateLabel;
use super::game::Game;
use crate::ui::widgets::Figure;

const MOST_FIGURES: usize = 4;

#[component]
pub fn Scene() -> impl IntoView {
    let game = Game::get();
    let picture = Memo::new(move |_| game.see(pictures::of_scene));
    let figures = move || {
        game.see(pictures::in_scene)
            .into_iter()
            .take(MOST_FIGURES)
            .enumerate()
    };
    // style/art.css shows and hides details of the scene by these.
    let facts = move || {
        game.see(|view| {
            let ids = view.facts.iter().map(|fact| view.world[*fact].as_str());
            ids.collect::<Vec<_>>().join(" ")
        })
    };
    view! {
        <div class="scene">
            <Art picture attr:data-facts=facts />
            <div class="scene-figures">
                <For each=figures key=Clone::clone let((_, picture))><Art picture /></For>
            </div>
            <p class="scene-caption" dir="auto">
                <Figure
                    test_id="square"
                    value=move || game.state.read().place.index().to_string()
                    words=move || game.see(|view| view.world[view.place].title.clone())
                />
            </p>
            <DateLabel />
        </div>
    }
}
