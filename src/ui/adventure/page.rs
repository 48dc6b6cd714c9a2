//! Fetches a story, and puts its page together.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::actions::{Pads, Suggestions};
use super::command_line::CommandLine;
use super::ending::Ending;
use super::game::{Game, Overlay};
use super::keys::obey_keys;
use super::links::{Links, open_adventure};
use super::scene::Scene;
use super::score::{ErrandsDialog, ScoreButton};
use super::status::Status;
use super::story::Story;
use super::tools::MapAndTools;
use crate::save::StoryId;
use crate::story::World;
use crate::ui::browser::has_focus;
use crate::ui::saves::{EarlierAdventures, Saves};
use crate::ui::widgets::{Button, Dialog, Notice, ScreenHeading};

#[component]
pub fn AdventurePage(story: StoryId) -> impl IntoView {
    let saves = Saves::get();
    let world = RwSignal::new(untrack(|| saves.world(story)));
    let failure = RwSignal::new(None::<String>);
    let fetch = move || {
        failure.set(None);
        leptos::task::spawn_local(async move {
            match saves.open_story(story).await {
                Ok(opened) => drop(world.try_set(Some(opened))),
                Err(error) => drop(failure.try_set(Some(error.to_string()))),
            }
        });
    };
    if world.read_untracked().is_none() {
        fetch();
    }
    view! {
        <ShowLet some=world let:world>
            <Console story world />
        </ShowLet>
        <Show when=move || world.read().is_none() && failure.read().is_none()>
            <p class="fetching aside" role="status">"Opening the story…"</p>
        </Show>
        <ShowLet some=failure let:message>
            <Notice message>
                <Button label="Try again" on:click=move |_| fetch() />
            </Notice>
        </ShowLet>
    }
}

#[component]
fn Console(story: StoryId, world: Arc<World>) -> impl IntoView {
    let (saves, title) = (Saves::get(), world.title.clone());
    untrack(|| open_adventure(saves, story));
    let game = Game::new(saves, story, world);
    provide_context(game);
    obey_keys(game);

    // A button or a word pressed while typing leaves the focus in the field. Otherwise a phone's
    // keyboard would close, and it would move from under the finger.
    let keep_keyboard_up = move |press: MouseEvent| {
        let pressed: Element = event_target(&press);
        let control = pressed.closest(".controls, .status button, [data-command]");
        if has_focus(game.field) && pressed.id() != "command" && matches!(control, Ok(Some(_))) {
            press.prevent_default();
        }
    };
    let shows = move |overlay| game.overlay.get() == Some(overlay);
    let close_overlay = move || game.overlay.set(None);
    view! {
        <ScreenHeading unseen=true>{title}</ScreenHeading>
        <Links />
        <div
            class="adventure"
            class:is-fighting=move || game.state.read().is_fighting()
            class:is-over=move || game.is_over()
            class:is-closed=game.is_closed
            on:mousedown=keep_keyboard_up
        >
            <Scene />
            <ScoreButton />
            <Status />
            <Story />
            <div class="controls">
                <Ending />
                <Suggestions />
                <Pads />
                <CommandLine />
            </div>
            <div class="side-panel"><MapAndTools /></div>
        </div>
        <Show when=move || shows(Overlay::Map)>
            <Dialog title="Map" on_dismiss=close_overlay><MapAndTools /></Dialog>
        </Show>
        <Show when=move || shows(Overlay::Errands)>
            <ErrandsDialog />
        </Show>
        <Show when=move || shows(Overlay::EarlierAdventures)>
            <EarlierAdventures story on_close=close_overlay />
        </Show>
    }
}
