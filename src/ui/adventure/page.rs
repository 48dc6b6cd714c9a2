//! Fetches a story, and puts its page together.

use std::sync::Arc;

use leptos::prelude::*;

use super::console::Console;
use super::game::{Game, Overlay};
use super::keys::obey_keys;
use super::links::{Links, open_adventure};
use crate::save::StoryId;
use crate::sharing::SharedStory;
use crate::story::World;
use crate::ui::saves::{EarlierAdventures, Saves};
use crate::ui::widgets::{Button, Notice, ScreenHeading};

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
            <SavedGame story world />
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
pub fn SavedGame(
    story: StoryId,
    world: Arc<World>,
    #[prop(optional)] shared: Option<SharedStory>,
) -> impl IntoView {
    let (saves, title) = (Saves::get(), world.title.clone());
    untrack(|| open_adventure(saves, story));
    let game = Game::new(saves, story, world);
    game.shared.set_value(shared);
    provide_context(game);
    obey_keys(game);

    view! {
        <ScreenHeading unseen=true>{title}</ScreenHeading>
        <Links />
        <Console />
        <Show when=move || game.overlay.get() == Some(Overlay::EarlierAdventures)>
            <EarlierAdventures story on_close=move || game.overlay.set(None) />
        </Show>
    }
}
