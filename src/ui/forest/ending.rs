//! Victory, defeat and the closing screen (F18, F19).

use leptos::prelude::*;

use super::game::Game;
use super::status::standing;
use super::tools::transcript_button;
use crate::forest::state::Phase;
use crate::forest::world::Deed;
use crate::forest::{State, Verb};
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
        let (title, choices) = match phase.get() {
            (Phase::Dead, _) => (
                "Night falls on Lyrica",
                vec![
                    choice("button primary", "Retry", "retry"),
                    choice("button", "Undo last move", Verb::Undo.name()),
                ],
            ),
            (Phase::Won, false) => (
                "The dawn returns",
                vec![replay(), choice("button", "End game", Verb::EndGame.name())],
            ),
            (Phase::Won, true) => (
                "The End",
                vec![
                    replay(),
                    transcript_button(game, "button"),
                    link("button", "#/", text("Home")),
                ],
            ),
            _ => return nothing(),
        };
        let farewell = phase.get().1.then(|| game.state.with_untracked(farewell));
        view! {
            <div class="ending">
                <h2 id="ending-title" tabindex="-1">{title}</h2>
                {farewell}
                {live(move || paragraph("standing", &game.state.with(standing)))}
                {group("button-row", choices)}
            </div>
        }
        .into_any()
    })
}

/// The deeds that were done, and a tease for each that was missed.
fn farewell(state: &State) -> AnyView {
    let deed = |&deed: &Deed| match state.has_done(deed) {
        true => group("deed", vec![icon("check"), text(deed.entry().title)]),
        false => group("deed missed", vec![icon("help"), text(deed.entry().tease)]),
    };
    let thanks = paragraph("", "The forest is singing again. Thank you for playing.");
    group(
        "farewell",
        vec![thanks, group("deeds", Deed::ALL.iter().map(deed).collect())],
    )
}
