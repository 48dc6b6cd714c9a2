//! Everything that is saved, as one file.

use adventure::saves::{Shelf, StoryId};
use leptos::prelude::*;

use super::signals::Saves;
use crate::ui::browser::download;
use crate::ui::stories;
use crate::ui::widgets::{Button, Text};

const CUT: &str = "To stay under 10 MB, the file leaves out the oldest text of play and versions.";

/// The button, and after it whatever the file had to leave out.
#[component]
pub fn ExportButton() -> impl IntoView {
    let saves = Saves::get();
    let is_cut = RwSignal::new(false);
    let export = move |_| {
        saves.change(backup::open_all);
        let has_games = |story: &StoryId| saves.read(|it| !Shelf(*story).games(it).is_empty());
        let played = stories::shipped().filter(has_games).collect();
        leptos::task::spawn_local(async move {
            let worlds = saves.fetch_worlds(played).await;
            let export = saves.change(|store| backup::export(store, &worlds));
            download("lyrica-backup.json", export.file.as_bytes());
            is_cut.try_set(export.is_cut);
        });
    };
    view! {
        <Button label="Export" icon="download" on:click=export />
        <p class="omissions" class:is-empty=move || !is_cut.get() role="status">
            <Text value=move || if is_cut.get() { CUT } else { "" } />
        </p>
    }
}
