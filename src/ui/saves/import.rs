//! Reads a backup, shows what it would replace, and takes it in.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File, HtmlInputElement};

use super::signals::{Arrival, Saves};
use super::wording::{describe, news_of};
use crate::arena::Warrior;
use crate::forest::Progress;
use crate::save::backup::{self, ImportError, MAX_BYTES};
use crate::save::{Comparison, Contents, Side, Slot};
use crate::ui::browser::after_render;
use crate::ui::widgets::{Button, Dialog, Icon, Look, Notice, Toast, Unseen};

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
            match read_file(file).await {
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
        let takes_adventure = comparison.get().is_some_and(|it| it.takes_adventure);
        let Some(mut contents) = backup.write().take() else {
            return;
        };
        contents.roster = roster.unwrap_or(contents.roster);
        if takes_adventure {
            saves.announce(Arrival::Imported);
        }
        let saved = saves.change(Slot::Adventure, |store| store.import(contents));
        for slot in Slot::ALL {
            saves.notify(slot);
        }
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
        <For each=move || comparison.get() key=|it| figures(it.here) let:comparison>
            <ImportQuestion comparison on_import=import on_cancel=move || backup.set(None) />
        </For>
    }
}

async fn read_file(file: File) -> Result<Contents, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| ImportError::Unopened)?;
    backup::read(&js_sys::Uint8Array::new(&buffer).to_vec())
}

const FIGURES: [&str; 4] = ["Forest", "Earlier adventures", "Checkpoint", "Warriors"];

/// One side's value for each of [`FIGURES`].
fn figures(side: Side) -> [String; 4] {
    [
        side.adventure.map_or_else(|| "None".to_owned(), describe),
        side.earlier_adventures.to_string(),
        if side.has_checkpoint { "Yes" } else { "No" }.to_owned(),
        side.warriors.to_string(),
    ]
}

#[component]
fn ImportQuestion(
    comparison: Comparison,
    /// Gets the roster to use, if it is not the backup's.
    #[prop(into)]
    on_import: Callback<(Option<Vec<Warrior>>,)>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let Comparison { here, backup, .. } = comparison;
    let rows = FIGURES.into_iter().zip(figures(here)).zip(figures(backup));
    let rows = rows.map(|((name, here), backup)| {
        view! { <tr><th scope="row">{name}</th><td>{here}</td><td>{backup}</td></tr> }
    });
    let rows = rows.collect_view();

    let would_lose_warriors = backup.warriors > 0
        && !(comparison.both_rosters.as_ref()).is_ok_and(|both| both.len() == backup.warriors);
    let consequences = consequences(&comparison);
    let keep_both = (comparison.both_rosters.ok()).filter(|_| would_lose_warriors);
    let keep_ours = (would_lose_warriors && keep_both.is_none()).then(Vec::new);
    let choice = move |label: &'static str, roster: Option<Vec<Warrior>>| {
        view! { <Button label on:click=move |_| on_import.run((roster.clone(),)) /> }
    };
    view! {
        <Dialog title="Import this backup?" on_dismiss=on_cancel>
            <table class="comparison">
                <thead>
                    <tr>
                        <th scope="col"><Unseen>"Save"</Unseen></th>
                        <th scope="col">"Here now"</th>
                        <th scope="col">"In the file"</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <p>{consequences}</p>
            <div class="button-row">
                <Button label="Cancel" look=Look::Primary on:click=move |_| on_cancel.run(()) />
                {keep_both.map(|both| choice("Import, and keep both rosters", Some(both)))}
                {keep_ours.map(|none| choice("Import, but not its roster", Some(none)))}
                {choice(if would_lose_warriors { "Import, and replace my roster" } else { "Import it" }, None)}
            </div>
        </Dialog>
    }
}

fn consequences(comparison: &Comparison) -> String {
    let Comparison { here, backup, .. } = comparison;
    let is_played = here
        .adventure
        .is_some_and(|ours| ours.progress != Progress::Unplayed);
    let mut sentences = vec![match (comparison.takes_adventure, is_played) {
        (true, true) => {
            "You will play the file's Forest, and yours is kept as an earlier adventure."
        }
        (true, false) => "You will play the file's Forest.",
        (false, _) => "Your Forest stays as it is.",
    }];
    sentences.push(match here.has_checkpoint && backup.has_checkpoint {
        true => "The file's checkpoint and settings replace yours.",
        false => "The file's settings replace yours.",
    });
    let too_many = comparison
        .both_rosters
        .as_ref()
        .err()
        .map(ToString::to_string);
    sentences.extend(too_many.as_deref());
    sentences.join(" ")
}
