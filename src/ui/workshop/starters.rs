//! What a new story can start from.

use leptos::prelude::*;

use super::open_draft::OpenDraft;
use crate::ui::stories::{self, name_of};
use crate::ui::widgets::{Button, Dialog, Notice, Picture};

/// What the Workshop opens on, until there is a draft.
pub const FIRST: &str = "starter";

/// Each one's file in stories/, its picture, its name and what it teaches.
const STARTERS: [[&str; 4]; 4] = [
    [
        FIRST,
        "tile-meadow",
        "A first story",
        "Two places, a goose and a crown.",
    ],
    [
        "starter-door",
        "tile-tower",
        "A locked door",
        "Find the key, and ring the bell.",
    ],
    [
        "starter-market",
        "tile-lair",
        "A shop, a trade and a fight",
        "Buy a bun, and face a dragon.",
    ],
    [
        "starter-blank",
        "tile-signpost",
        "An empty page",
        "One place, and the rest is up to you.",
    ],
];

#[component]
pub fn StarterDialog(draft: OpenDraft, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let failure = RwSignal::new(None::<String>);
    let start = move |file: String| {
        leptos::task::spawn_local(async move {
            match stories::text_of(&file).await {
                _ if failure.is_disposed() => {}
                Ok(text) => {
                    draft.start(text);
                    on_close.run(());
                }
                Err(error) => failure.set(Some(error.to_string())),
            }
        });
    };
    let starter = move |[file, symbol, name, lesson]: [&'static str; 4]| {
        view! {
            <button type="button" class="starter" on:click=move |_| start(file.to_owned())>
                <Picture class="tile-art" symbol />
                <strong>{name}</strong>
                " "
                <span class="aside">{lesson}</span>
            </button>
        }
    };
    let copy = move |story| {
        view! { <Button label=name_of(story) on:click=move |_| start(story.as_str().to_owned()) /> }
    };
    view! {
        <Dialog title="Start a new story" on_dismiss=on_close>
            <Show when=move || failure.read().is_some()>
                <Notice message=move || failure.get().unwrap_or_default() />
            </Show>
            {STARTERS.map(starter)}
            <p>"Or open a copy of one of ours:"</p>
            <div class="button-row">{stories::shipped().map(copy).collect_view()}</div>
        </Dialog>
    }
}
