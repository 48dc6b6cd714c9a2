//! The story's numbered choices, as buttons.

use adventure::NAMELESS;
use leptos::prelude::*;

use super::game::Game;

#[component]
pub fn Choices() -> impl IntoView {
    let game = Game::get();
    // Each is its number, its words and the line that it types.
    let choices = move || {
        game.with_adventure(|adventure| {
            let world = &adventure.world;
            let numbered = (1..).zip(adventure.choices());
            let choices = numbered.map(|(number, it)| {
                (
                    number.to_string(),
                    it.verb_name(world).to_owned(),
                    it.text(world),
                )
            });
            let skip = adventure
                .awaits_name()
                .then(|| (String::new(), NAMELESS.to_owned(), NAMELESS.to_owned()));
            Vec::from_iter(choices.chain(skip))
        })
    };
    let button = move |(number, words, line): (String, String, String)| {
        view! {
            <button type="button" dir="auto" on:click=move |_| game.play(&line)>
                <b>{number}</b> " " <span>{words}</span>
            </button>
        }
    };
    view! {
        <div class="story-choices">
            <For each=choices key=Clone::clone children=button />
        </div>
    }
}
