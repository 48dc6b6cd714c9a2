//! The Forest's page: a picture, the story, the controls, and the state of things at a glance.

mod actions;
mod command_line;
mod ending;
mod game;
mod links;
mod map;
mod status;
mod story;
mod tools;

use leptos::prelude::*;

use super::browser::{find, listen};
use super::widgets::{alert, group, live, nothing, paragraph};
use game::Game;

#[component]
pub fn ForestPage(
    /// The address's query, or `None` once the player has left for another page.
    query: Signal<Option<String>>,
) -> impl IntoView {
    let game = links::open_game(query);
    provide_context(game);
    fit_above_keyboard(game);

    let link_problem = move || {
        game.link_problem
            .get()
            .map_or_else(nothing, |problem| alert(&problem, Vec::new()))
    };
    let class = move || match (
        game.is_closed.get(),
        game.state.with(|state| state.is_over()),
    ) {
        (true, _) => "forest is-closed",
        (_, true) => "forest is-over",
        _ => "forest",
    };
    view! {
        <h1 class="visually-hidden" tabindex="-1">"The Forest of Lyrica"</h1>
        {live(link_problem)}
        <div class=class on:mousedown=keep_keyboard_up>
            {status::Scene()}
            {status::Status()}
            {story::Story()}
            <div class="controls">
                {ending::Ending()}
                {actions::Actions()}
                {command_line::CommandLine()}
            </div>
            <div class="side-panel">{tools::map_and_tools(game)}</div>
        </div>
    }
}

/// A button or a word pressed while typing leaves the focus in the field. Otherwise a phone's
/// keyboard would close, and it would move from under the finger.
fn keep_keyboard_up(event: web_sys::MouseEvent) {
    let pressed: web_sys::Element = event_target(&event);
    let control = pressed.closest(".controls, .status button, .noun, .typed-command");
    if find("#command:focus").is_some()
        && pressed.id() != "command"
        && matches!(control, Ok(Some(_)))
    {
        event.prevent_default();
    }
}

/// iOS lays its keyboard over the page, so the page is sized to the part that can still be seen.
fn fit_above_keyboard(game: Game) {
    let (Some(viewport), Some(app)) = (window().visual_viewport(), find("#app")) else {
        return;
    };
    for event in ["resize", "scroll"] {
        let (seen, app) = (viewport.clone(), app.clone());
        listen(&viewport, event, move |_| {
            // Pinching also shrinks the viewport, and must not move the page.
            if seen.scale() > 1.01 {
                return;
            }
            let set = |name, pixels: f64| {
                app.style()
                    .set_property(name, &format!("{}px", pixels as i32))
            };
            set("--visible-height", seen.height()).ok();
            set("--visible-top", seen.offset_top()).ok();
            game.log.with_value(story::Log::scroll_to_latest);
        });
    }
}

pub fn how_to_play() -> AnyView {
    let steps = [
        "Find the sword, bring something to eat, and defeat the dragon.",
        "Type what you want to do, such as “go north”, “talk to the owl” or “give apple to bees”. Spelling does not matter much.",
        "Or just tap. Underlined words can be looked at, and then the buttons show what you might try. Tap a thing in your backpack to use or drop it, and a place on the map to walk there.",
        "The dragon is only part of the story. Helping the forest's folk earns a higher rank.",
        "Stuck? Ask for a hint, up to three times. Made a mistake? Undo it. The game saves itself.",
    ];
    group("guide", steps.map(|step| paragraph("", step)).into())
}
