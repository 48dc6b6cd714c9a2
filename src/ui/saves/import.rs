//! Reads a backup, and takes it in if the player agrees.

use backup::{Import, ImportError, Preview};
use leptos::html;
use leptos::prelude::*;
use store::Backup;
use web_sys::File;

use super::errors::news_of;
use super::preview::ImportQuestion;
use super::signals::Saves;
use crate::ui::browser::{after_render, bytes_of};
use crate::ui::stories;
use crate::ui::widgets::{FileButton, Notice, Toast};

/// The button, and after it why a file was refused.
#[component]
pub fn ImportButton(on_imported: Callback<()>) -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    let backup = RwSignal::new_local(None::<Import>);
    let refusal = RwSignal::new(None::<ImportError>);
    let refusal_box = NodeRef::<html::Div>::new();

    let choose_file = move |file: File| {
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
    let preview = Memo::new(move |_| {
        let backup = backup.read();
        (backup.as_ref()).map(|backup| saves.read(|store| backup.preview(store)))
    });
    let import = move |takes_settings: bool| {
        let Some(import) = backup.write().take() else {
            return;
        };
        saves.has_just_imported.set_value(true);
        let saved = saves.change(|store| import.apply(store, takes_settings));
        toast.show(news_of(saved, "Backup imported."));
        on_imported.run(());
    };

    view! {
        <FileButton label="Import" accept=".json,.txt,application/json" on_choose=Box::new(move |mut files| choose_file(files.remove(0))) />
        <ShowLet some=refusal let:refusal>
            <div class="refusal" node_ref=refusal_box>
                <Notice message=format!("{refusal} Nothing was changed.") />
            </div>
        </ShowLet>
        // Keyed, so that the question is put afresh if another tab changes what is here.
        <For each=move || preview.get() key=Preview::clone let:preview>
            <ImportQuestion preview on_import=import on_cancel=move || backup.set(None) />
        </For>
    }
}

async fn read_file(file: File, saves: Saves) -> Result<Import, ImportError> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let bytes = bytes_of(&file).await.ok_or(ImportError::Unopened)?;
    // The saves of a story that cannot be fetched now are checked when it is next opened.
    let worlds = saves.fetch_worlds(stories::shipped().collect()).await;
    Import::read(&bytes, worlds)
}
