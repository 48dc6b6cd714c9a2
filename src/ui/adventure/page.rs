//! Fetches a story, and puts its page together.

use std::sync::Arc;

use adventure::read_link;
use adventure::saves::{SharedText, Shelf, StoryId};
use leptos::prelude::*;
use store::Store;
use story::World;
use workshop::sharing::SharedStory;

use super::console::Console;
use super::earlier::EarlierAdventures;
use super::game::{Game, Overlay};
use super::keeper::Saved;
use super::keys::obey_keys;
use super::links::Links;
use crate::ui::browser::fresh_seed;
use crate::ui::route::Route;
use crate::ui::saves::Saves;
use crate::ui::widgets::{Button, Lazy, Notice, ScreenHeading, in_part};

/// It reads the address once, so put it in a `<For>` of one.
#[component]
pub fn AdventurePage() -> impl IntoView {
    untrack(|| Route::get().story()).map(|story| view! { <ShippedStory story /> })
}

#[component]
fn ShippedStory(story: StoryId) -> impl IntoView {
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
            <SavedAdventure story world />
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

/// Few players have saves from an older release, so what converts them is in the `saves` part.
#[component]
pub fn SavedAdventure(
    story: StoryId,
    world: Arc<World>,
    #[prop(optional)] shared: Option<SharedStory>,
) -> impl IntoView {
    let (saves, shelf) = (Saves::get(), Shelf(story));
    if !untrack(|| saves.read(|store| shelf.has_old_saves(store))) {
        return view! { <Resumed story world shared /> }.into_any();
    }
    let download = in_part!(saves, fn(Shelf, &mut Store), Shelf::open);
    let convert_and_resume = move |open: fn(Shelf, &mut Store)| {
        saves.change(|store| open(shelf, store));
        view! { <Resumed story world=world.clone() shared=shared.clone() /> }.into_any()
    };
    view! { <Lazy download children=convert_and_resume /> }.into_any()
}

#[component]
fn Resumed(story: StoryId, world: Arc<World>, shared: Option<SharedStory>) -> impl IntoView {
    let title = world.title.clone();
    let text = (shared.as_ref()).map(|it| SharedText::new(title.clone(), it.text.clone()));
    let asked_for = read_link(&Route::get().0.read_untracked().address.query).unwrap_or_default();
    let saved = Saved::open((story, text), world, asked_for.unwrap_or_else(fresh_seed));
    let game = Game::new(saved, story);
    game.shared.set_value(shared);
    provide_context(game);
    obey_keys(game);

    view! {
        <ScreenHeading unseen=true>{title}</ScreenHeading>
        <Links saved />
        <Console />
        <Show when=move || game.overlay.get() == Some(Overlay::EarlierAdventures)>
            <EarlierAdventures saved on_close=move || game.overlay.set(None) />
        </Show>
    }
}
