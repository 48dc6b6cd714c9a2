//! How to play a story.

use leptos::prelude::*;

use crate::ui::route::Route;
use crate::ui::saves::Saves;

#[component]
pub fn AdventureGuide() -> impl IntoView {
    let world = untrack(|| Saves::get().world(Route::get().story()?));
    let goal = world
        .as_ref()
        .and_then(|world| world.intro.first())
        .filter(|it| !it.contains('{'));
    let is_gamebook = world.as_ref().is_some_and(|world| world.is_gamebook);
    let has_deeds = world.as_ref().is_some_and(|world| world.deeds.len() > 1);
    view! {
        <div class="guide">
            {goal.map(|goal| view! { <p dir="auto">{goal.to_owned()}</p> })}
            <p hidden=!is_gamebook>"Read each page, and then tap a choice, or type its number or your answer."</p>
            <p hidden=is_gamebook>
                "Type what you want to do, such as “go north”, “look around” or “take everything”. \
                Talk to whoever you meet, and try giving them things. Spelling does not matter much."
            </p>
            <p hidden=is_gamebook>
                "Or just tap. Underlined words can be looked at, and then the buttons show what \
                you might try. Tap a thing in your backpack to use or drop it, and a place on the \
                map to walk there."
            </p>
            {has_deeds.then(|| view! { <p>"Winning is only part of the story. Other good deeds earn more points."</p> })}
            <p>"Stuck? Ask for a hint, up to three times. Made a mistake? Undo it."</p>
            <p>"A game that you leave for a new one is kept. “Earlier adventures”, under the map, brings it back."</p>
        </div>
    }
}
