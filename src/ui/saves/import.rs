//! Reads a backup, and takes it in if the player agrees.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File, HtmlInputElement};

use super::comparison::{ImportQuestion, rows};
use super::signals::{Arrival, Saves};
use super::wording::news_of;
use crate::arena::Warrior;
use crate::save::Contents;
use crate::save::backup::{ImportError, MAX_BYTES};
use crate::ui::browser::after_render;
use crate::ui::stories;
use crate::ui::widgets::{Icon, Notice, Toast};

/// The button, and after it why a file was refused.
#[component]
pub fn ImportButton(on_imported: Callback<()>) -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    let backup = RwSignal::new_local(None::<Contents>);
    let refusal = RwSignal::new(None::<ImportError>);
    let refusal_box = NodeRef::<html::Div>::new();

    let choose_file = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Emptied, so that choosing the same file again is a change too.
        input.set_value("");
        refusal.set(None);
        leptos::task::spawn_local(async move {
            match read_file(file, saves).await {
                Ok(contents) => drop(backup.try_set(Some(contents))),
                Err(error) => drop(refusal.try_set(Some(error))),
            }
        });
    };
    Effect::new(move || {
        if let Some(refusal_box) = refusal_box.get() {
            after_render(move || refusal_box.scroll_into_view_with_bool(false));
        }
    });
    let comparison = Memo::new(move |_| {
        let backup = backup.read();
        (backup.as_ref()).map(|backup| saves.with_store(|store| store.compare(backup)))
    });
    let import = move |roster: Option<Vec<Warrior>>| {
        let stories = comparison.get().map(|it| it.stories).unwrap_or_default();
        let Some(mut contents) = backup.write().take() else {
            return;
        };
        contents.roster = roster.unwrap_or(contents.roster);
        for taken in stories.iter().filter(|story| story.takes_adventure) {
            saves.announce(taken.story, Arrival::Imported);
        }
        let saved = saves.change_all(|store| store.import(contents));
        toast.show(news_of(saved, "Backup imported."));
        on_imported.run(());
    };

    view! {
        <label class="button">
            <Icon name="upload" />
            "Import"
            <input class="visually-hidden" type="file" accept=".json,.txt,application/json" on:change=choose_file />
        </label>
        <ShowLet some=refusal let:refusal>
            <div class="refusal" node_ref=refusal_box>
                <Notice message=format!("{refusal} Nothing was changed.") />
            </div>
        </ShowLet>
        // Keyed, so that the question is put afresh if another tab changes what is here.
        <For each=move || comparison.get() key=rows let:comparison>
            <ImportQuestion comparison on_import=import on_cancel=move || backup.set(None) />
        </For>
    }
}

async fn read_file(file: File, saves: Saves) -> Result<Contents, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| ImportError::Unopened)?;
    // The saves of a story that cannot be fetched now are checked when it is next opened.
    for story in stories::shipped() {
        saves.open_story(story).await.ok();
    }
    let bytes = js_sys::Uint8Array::new(&buffer).to_vec();
    untrack(|| saves.with_store(|store| store.read_backup(&bytes)))
}
