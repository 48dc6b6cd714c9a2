//! The picture of the place.

use adventure::display::pictures;
use leptos::prelude::*;

use super::daily::DateLabel;
use super::game::Game;
use crate::ui::widgets::Figure;

#[component]
pub fn Scene() -> impl IntoView {
    let game = Game::get();
    let picture = Memo::new(move |_| game.see(pictures::of_scene));
    // style/art.css shows and hides details of the scene by these.
    let facts = move || {
        game.see(|view| {
            let ids = view.facts.iter().map(|fact| view.world[*fact].as_str());
            ids.collect::<Vec<_>>().join(" ")
        })
    };
    view! {
        <div class="scene">
            <svg aria-hidden="true" data-facts=facts>
                <use href=move || format!("#{}", picture.read()) />
            </svg>
            <p class="scene-caption">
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
