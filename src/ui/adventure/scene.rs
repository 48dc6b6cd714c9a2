//! The picture of the place.

use leptos::prelude::*;

use super::daily::DateLabel;
use super::game::Game;
use crate::adventure::View;
use crate::adventure::state::Phase;
use crate::ui::widgets::Figure;

#[component]
pub fn Scene() -> impl IntoView {
    let game = Game::get();
    let picture = Memo::new(move |_| game.see(picture));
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

/// The id of the ending's picture, or else the place's, or else one that suits any story.
fn picture(view: View) -> String {
    let world = view.world;
    let ending = match view.phase {
        Phase::Won => view.words(&world.victory.picture),
        Phase::Lost => view.words(&world.defeat.picture),
        _ => None,
    };
    match (ending, view.words(&world[view.place].picture)) {
        (Some(ending), _) => format!("ending-{ending}"),
        (_, Some(place)) => format!("place-{place}"),
        _ => "place-storybook".to_owned(),
    }
}
