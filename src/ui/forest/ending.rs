//! Victory, defeat and the closing screen (F18, F19).

use leptos::prelude::*;

use super::game::Game;
use super::status::standing;
use super::tools::transcript_button;
use crate::forest::Verb;
use crate::forest::state::Phase;
use crate::forest::world::Deed;
use crate::ui::art::icon;
use crate::ui::widgets::{button, group, link, live, nothing, paragraph, text};

#[component]
pub fn Ending() -> impl IntoView {
    let game = Game::get();
    let phase = Memo::new(move |_| (game.state.with(|state| state.phase), game.is_closed.get()));
    let choice =
        move |class, label, line: &'static str| button(class, "", label, move || game.play(line));
    live(move || {
        let replay = || choice("button primary", "Replay", Verb::Replay.name());
        let (title, detail, choices) = match phase.get() {
            (Phase::Dead, _) => (
                "Night falls on Lyrica",
                paragraph(
                    "standing",
                    "Take back one move, or start from the beginning.",
                ),
                vec![
                    choice("button primary", "Undo last move", Verb::Undo.name()),
                    choice("button", "Retry", "retry"),
                ],
            ),
            (Phase::Won, false) => (
                "The dawn returns",
                standing(game),
                vec![replay(), choice("button", "End game", Verb::EndGame.name())],
            ),
            (Phase::Won, true) => (
                "The End",
                farewell(game),
                vec![
                    replay(),
                    transcript_button(game, "button"),
                    link("button", "#/", text("Home")),
                ],
            ),
            _ => return nothing(),
        };
        let heading = view! { <h2 id="ending-title" tabindex="-1">{title}</h2> };
        group(
            "ending",
            vec![heading.into_any(), detail, group("button-row", choices)],
        )
    })
}

/// The deeds that were done, and a tease for each that was missed.
fn farewell(game: Game) -> AnyView {
    let state = game.state.get_untracked();
    let deed = |&deed: &Deed| match state.has_done(deed) {
        true => group("deed", vec![icon("check"), text(deed.entry().title)]),
        false => group("deed missed", vec![icon("help"), text(deed.entry().tease)]),
    };
    let thanks = paragraph("", "The forest is singing again. Thank you for playing.");
    group(
        "farewell",
        vec![
            thanks,
            group("deeds", Deed::ALL.iter().map(deed).collect()),
            standing(game),
        ],
    )
}
