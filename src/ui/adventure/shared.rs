//! Plays the story that is in a link, and says that it is someone else's.

use std::sync::Arc;

use adventure::saves::StoryId;
use leptos::prelude::*;
use story::World;
use workshop::drafts::{self, Draft};
use workshop::sharing::{SharedStory, file_name};

use super::page::SavedAdventure;
use crate::ui::browser::{download, is_game_file, now};
use crate::ui::route::{Route, navigate};
use crate::ui::saves::Saves;
use crate::ui::widgets::{Button, Name, Notice, ScreenHeading, Toast};

/// It reads the address once, so put it in a `<For>` of one.
#[component]
pub fn SharedPage() -> impl IntoView {
    let story = match SharedStory::read(&Route::get().0.read_untracked().address.query) {
        Ok(story) => story,
        Err(cause) => return refusal(cause.to_string(), None),
    };
    let text = story.text.clone();
    let copy_button = match is_game_file() {
        true => view! { <DownloadText text /> }.into_any(),
        false => view! { <OpenCopy text /> }.into_any(),
    };
    let world = match World::load(&story.text) {
        Ok(world) => Arc::new(world),
        Err(mistakes) => {
            let first: String = mistakes.iter().take(1).map(ToString::to_string).collect();
            let cause = format!(
                "Someone else wrote this story, and it has a mistake, so it cannot be played yet. \
                 {first}"
            );
            return refusal(cause, Some(copy_button));
        }
    };
    let id = StoryId::shared(&story.fingerprint()).expect("a fingerprint is 32 hexadecimal digits");
    let title = format!("{} (shared) · Lyrica", world.title);
    Effect::new(move || document().set_title(&title));
    view! {
        <div class="byline">
            <p><Name value=world.title.clone() />" Someone else wrote this story."</p>
            {copy_button}
        </div>
        <SavedAdventure story=id world shared=story />
    }
    .into_any()
}

fn refusal(message: String, way_on: Option<AnyView>) -> AnyView {
    view! {
        <div class="unplayable">
            <ScreenHeading>"This story will not open"</ScreenHeading>
            <Notice message />
            <div class="button-row">
                {(!is_game_file()).then(|| view! { <a class="button" href="#/">"Play something else"</a> })}
                {way_on}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn OpenCopy(text: String) -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    let open = move |_| match saves.change(|store| drafts::open_text(store, &text, now())) {
        Ok(_) => navigate("#/workshop"),
        Err(cause) => toast.show(cause.to_string()),
    };
    view! { <Button label="Open a copy" icon="pencil" on:click=open /> }
}

/// The file opens in any Workshop.
#[component]
fn DownloadText(text: String) -> impl IntoView {
    let save = move |_| download(&file_name(&Draft::name_for(&text), "txt"), text.as_bytes());
    view! { <Button label="Download story" icon="download" on:click=save /> }
}
