//! Reads a backup, and takes it in if the player agrees.

use leptos::html;
use leptos::prelude::*;
use web_sys::File;

use super::comparison::{ImportQuestion, rows};
use super::signals::{Arrival, Saves};
use super::wording::news_of;
use crate::arena::Warrior;
use crate::save::Contents;
use crate::save::backup::{ImportError, MAX_BYTES};
use crate::ui::browser::{after_render, bytes_of};
use crate::ui::stories;
use crate::ui::widgets::{FileButton, Notice, Toast};

/// The button, and after it why a file was refused.
#[component]
pub fn ImportButton(on_imported: Callback<()>) -> impl IntoView {
    let (saves, toast) = (Saves::get(), Toast::get());
    let backup = RwSignal::new_local(None::<Contents>);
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
        <FileButton label="Import" accept=".json,.txt,application/json" on_choose=Box::new(choose_file) />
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
    let bytes = bytes_of(&file).await.ok_or(ImportError::Unopened)?;
    // The saves of a story that cannot be fetched now are checked when it is next opened.
    for story in stories::shipped() {
        saves.open_story(story).await.ok();
    }
    untrack(|| saves.with_store(|store| store.read_backup(&bytes)))
}
