//! Victory, defeat and the closing screen (F18, F19).

use engine::state::Phase;
use leptos::prelude::*;
use story::{Deed, Prose, Verb, World};

use super::daily::CopyResult;
use super::game::Game;
use super::score::Standing;
use super::tools::TranscriptButton;
use crate::ui::browser::is_game_file;
use crate::ui::widgets::{Button, Icon, Look};

#[component]
pub fn Ending() -> impl IntoView {
    let game = Game::get();
    let has_won = move || game.state.read().phase == Phase::Won;
    let title = move |of: fn(&World) -> &Prose, otherwise: &'static str| {
        untrack(|| game.see(|view| view.words(of(view.world)).unwrap_or(otherwise.to_owned())))
    };
    let defeat = move || title(|world| &world.defeat.title, "That did not end well");
    let victory = move || title(|world| &world.victory.title, "You did it!");
    view! {
        <Show when=move || game.state.read().phase == Phase::Lost>
            <EndingCard title=defeat()>
                <p class="standing">"Take back one move, or start from the beginning."</p>
                <div class="button-row">
                    <Choice label="Undo last move" line=Verb::Undo.name() look=Look::Primary />
                    <Choice label="Retry" line="retry" />
                    <CopyResult ending=defeat() />
                </div>
            </EndingCard>
        </Show>
        <Show when=move || has_won() && !game.is_closed.get()>
            <EndingCard title=victory()>
                <Standing />
                <div class="button-row">
                    <Choice label="Replay" line=Verb::Replay.name() look=Look::Primary />
                    <Choice label="End game" line=Verb::EndGame.name() />
                    <Choice label="Undo" line=Verb::Undo.name() />
                    <CopyResult ending=victory() />
                </div>
            </EndingCard>
        </Show>
        <Show when=move || has_won() && game.is_closed.get()>
            <EndingCard title="The End">
                <Farewell />
                <div class="button-row">
                    <Choice label="Replay" line=Verb::Replay.name() look=Look::Primary />
                    <Choice label="Undo last move" line=Verb::Undo.name() />
                    <CopyResult ending=victory() />
                    <TranscriptButton />
                    {(!is_game_file()).then(|| view! { <a class="button" href="#/">"Home"</a> })}
                </div>
            </EndingCard>
        </Show>
    }
}

#[component]
fn EndingCard(#[prop(into)] title: String, children: Children) -> impl IntoView {
    let heading = Game::get().ending_title;
    view! {
        <div class="ending">
            <h2 dir="auto" tabindex="-1" node_ref=heading>{title}</h2>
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
    let (thanks, deeds) = untrack(|| {
        Game::get().see(|view| {
            let deed = |deed: &Deed| {
                let is_done = view.has_done(deed);
                let tease = view.words(&deed.missed).filter(|_| !is_done);
                view! {
                    <div class="deed" class:missed=!is_done>
                        <Icon name=if is_done { "check" } else { "help" } />
                        {tease.unwrap_or(deed.title.clone())}
                    </div>
                }
            };
            let thanks = view
                .words(&view.world.victory.text)
                .unwrap_or("Thank you for playing.".to_owned());
            (thanks, view.world.deeds.iter().map(deed).collect_view())
        })
    });
    view! {
        <div class="farewell">
            <p dir="auto">{thanks}</p>
            <div class="deeds">{deeds}</div>
            <Standing />
        </div>
    }
}
