//! Victory, defeat and the closing screen (F18, F19).

use leptos::prelude::*;

use super::game::Game;
use super::status::Standing;
use super::tools::TranscriptButton;
use crate::forest::Verb;
use crate::forest::state::Phase;
use crate::forest::world::Deed;
use crate::ui::widgets::{Button, Icon, Look};

#[component]
pub fn Ending() -> impl IntoView {
    let game = Game::get();
    let has_won = move || game.state.read().phase == Phase::Won;
    view! {
        <Show when=move || game.state.read().phase == Phase::Dead>
            <EndingCard title="Night falls on Lyrica">
                <p class="standing">"Take back one move, or start from the beginning."</p>
                <div class="button-row">
                    <Choice label="Undo last move" line=Verb::Undo.name() look=Look::Primary />
                    <Choice label="Retry" line="retry" />
                </div>
            </EndingCard>
        </Show>
        <Show when=move || has_won() && !game.is_closed.get()>
            <EndingCard title="The dawn returns">
                <Standing />
                <div class="button-row">
                    <Choice label="Replay" line=Verb::Replay.name() look=Look::Primary />
                    <Choice label="End game" line=Verb::EndGame.name() />
                </div>
            </EndingCard>
        </Show>
        <Show when=move || has_won() && game.is_closed.get()>
            <EndingCard title="The End">
                <Farewell />
                <div class="button-row">
                    <Choice label="Replay" line=Verb::Replay.name() look=Look::Primary />
                    <TranscriptButton />
                    <a class="button" href="#/">"Home"</a>
                </div>
            </EndingCard>
        </Show>
    }
}

#[component]
fn EndingCard(title: &'static str, children: Children) -> impl IntoView {
    let heading = Game::get().ending_title;
    view! {
        <div class="ending">
            <h2 tabindex="-1" node_ref=heading>{title}</h2>
            {children()}
        </div>
    }
}

/// A button that plays `line`.
#[component]
fn Choice(label: &'static str, line: &'static str, #[prop(optional)] look: Look) -> impl IntoView {
    let game = Game::get();
    view! { <Button label look on:click=move |_| game.play(line) /> }
}

/// The deeds that were done, and a tease for each that was missed.
#[component]
fn Farewell() -> impl IntoView {
    let state = Game::get().state.get_untracked();
    let deed = |&deed: &Deed| {
        let (is_done, entry) = (state.has_done(deed), deed.entry());
        view! {
            <div class="deed" class:missed=!is_done>
                <Icon name=if is_done { "check" } else { "help" } />
                {if is_done { entry.title } else { entry.tease }}
            </div>
        }
    };
    view! {
        <div class="farewell">
            <p>"The forest is singing again. Thank you for playing."</p>
            <div class="deeds">{Deed::ALL.iter().map(deed).collect_view()}</div>
            <Standing />
        </div>
    }
}
