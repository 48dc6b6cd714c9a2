//! What a new story can start from.

use leptos::prelude::*;
use story::Picture;
use workshop::Genre;

use super::open_draft::OpenDraft;
use crate::ui::adventure::Art;
use crate::ui::stories::{self, name_of};
use crate::ui::widgets::{Button, Dialog, Notice};

/// More adventures to start from: each one's file in stories/, and what it shows.
const OTHERS: [(&str, &str); 3] = [
    ("starter-door", "A locked door"),
    ("starter-market", "A shop, a trade and a fight"),
    ("starter-blank", "An empty page"),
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
    let starter = move |genre: &Genre| {
        let entry = genre.entry();
        view! {
            <button type="button" class="starter" on:click=move |_| start(entry.starter.to_owned())>
                <Art class="tile-art" picture=Picture::read(entry.emoji) />
                <strong>{entry.name}</strong>
                " "
                <span class="aside">{entry.lesson}</span>
            </button>
        }
    };
    let other = move |(file, label): (&'static str, &'static str)| {
        view! { <Button label on:click=move |_| start(file.to_owned()) /> }
    };
    let copy = move |story| {
        view! { <Button label=name_of(story) on:click=move |_| start(story.as_str().to_owned()) /> }
    };
    view! {
        <Dialog title="Start a new story" on_dismiss=on_close>
            <Show when=move || failure.read().is_some()>
                <Notice message=move || failure.get().unwrap_or_default() />
            </Show>
            <p class="desk-note">"Which kind?"</p>
            {Genre::ALL.iter().map(starter).collect_view()}
            <p class="desk-note">"Or start from one of these:"</p>
            <div class="button-row">{OTHERS.map(other)} {stories::shipped().map(copy).collect_view()}</div>
        </Dialog>
    }
}
