//! The picture of the place.

use leptos::prelude::*;

use super::game::Game;
use crate::forest::state::Phase;
use crate::ui::widgets::Figure;

#[component]
pub fn Scene() -> impl IntoView {
    let state = Game::get().state;
    let place = move || state.read().place;
    let picture = move || match state.read().phase {
        Phase::Exploring => format!("#place-{}", place().entry().id),
        Phase::Fighting { .. } => "#place-lair-awake".to_owned(),
        Phase::Won => "#ending-victory".to_owned(),
        Phase::Dead => "#ending-defeat".to_owned(),
    };
    // style/art.css shows and hides details of the scene by these.
    let facts = move || {
        let ids: Vec<&str> = state.read().facts.iter().map(|it| *it.entry()).collect();
        ids.join(" ")
    };
    view! {
        <div class="scene">
            <svg aria-hidden="true" data-facts=facts>
                <use href=picture />
            </svg>
            <p class="scene-caption">
                <Figure
                    test_id="square"
                    value=move || place().square().to_string()
                    words=move || place().entry().title
                />
            </p>
        </div>
    }
}
