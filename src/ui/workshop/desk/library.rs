//! My stories: every draft, to open, rename or delete, and the way in for a file.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::File;

use super::bar::download_words;
use super::open_draft::OpenDraft;
use super::rename::RenameDialog;
use crate::save::story_file::{self, StoryFileError};
use crate::save::{Draft, DraftId, MOST_DRAFTS};
use crate::ui::browser::{after_render, bytes_of, focus, now};
use crate::ui::saves::KeepingAdvice;
use crate::ui::widgets::{Button, Dialog, FileButton, Look, Name, Notice, Text};

/// The deletions that can be undone, latest last.
pub type Deleted = RwSignal<Vec<Draft>>;

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    draft: OpenDraft,
    deleted: Deleted,
    renaming: RwSignal<Option<(DraftId, String)>>,
    undo_button: NodeRef<html::Button>,
    on_close: Callback<()>,
}

#[component]
pub fn Library(
    draft: OpenDraft,
    deleted: Deleted,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let saves = draft.saves;
    let rows = Rows {
        draft,
        deleted,
        renaming: RwSignal::new(None),
        undo_button: NodeRef::new(),
        on_close,
    };
    let ids =
        move || saves.read_drafts(|store| store.drafts().iter().map(|it| it.0).collect::<Vec<_>>());
    let count = move || match ids().len() {
        0 => "Nothing yet. A story is kept here as soon as you change it.".to_owned(),
        count => format!(
            "{count} of {MOST_DRAFTS}. They live only in this browser, on this device. Download \
             any that you would hate to lose."
        ),
    };
    let (refusal, list) = (RwSignal::new(None::<String>), NodeRef::<html::Div>::new());
    let open_file = move |file: File| {
        refusal.set(None);
        leptos::task::spawn_local(async move {
            let text = read_file(file).await;
            if !refusal.is_disposed() {
                match untrack(|| take_in(draft, text)) {
                    Ok(()) => on_close.run(()),
                    Err(cause) => refusal.set(Some(cause)),
                }
            }
        });
    };
    let undo = move |_| {
        let restored = deleted.write().pop();
        let id = saves.change_drafts(|store| restored.map(|it| store.add_draft(it)));
        // If it was in the editor, it goes back there.
        if ids().first() == id.as_ref() {
            draft.show_latest();
        }
        if deleted.read().is_empty() {
            focus(list);
        }
    };
    let last_deleted = move || {
        format!(
            "Deleted {}.",
            deleted.read().last().map(Draft::name).unwrap_or_default()
        )
    };
    view! {
        <Dialog title="My stories" on_dismiss=on_close>
            <p class="desk-note"><Text value=count /></p>
            <KeepingAdvice />
            <div class="button-row">
                <FileButton label="Open a file" accept=".txt,text/plain" on_choose=Box::new(open_file) />
            </div>
            <ShowLet some=refusal let:message>
                <Notice message />
            </ShowLet>
            <div class="drafts" tabindex="-1" node_ref=list>
                <ul><For each=ids key=|id| *id let:id><Row id rows /></For></ul>
            </div>
            <Show when=move || !deleted.read().is_empty()>
                <div class="draft-deleted">
                    <Button label="Undo" icon="undo" node_ref=rows.undo_button attr:aria-describedby="last-deleted" on:click=undo />
                    <p id="last-deleted"><Text value=last_deleted /></p>
                </div>
            </Show>
        </Dialog>
        <ShowLet some=rows.renaming let((id, name))>
            <RenameDialog id name on_close=move || rows.renaming.set(None) />
        </ShowLet>
    }
}

#[component]
fn Row(id: DraftId, rows: Rows) -> impl IntoView {
    let Rows { draft, deleted, .. } = rows;
    let words = move |describe: fn(&Draft) -> String| {
        (draft
            .saves
            .read_drafts(|store| store.draft(id).map(describe)))
        .unwrap_or_default()
    };
    let name = move || words(Draft::name);
    let open = move |_| {
        draft.open(id);
        rows.on_close.run(());
    };
    let delete = move |_| {
        deleted
            .write()
            .extend(draft.saves.change_drafts(|store| store.delete_draft(id)));
        if draft.id() == Some(id) {
            draft.show_latest();
        }
        after_render(move || focus(rows.undo_button));
    };
    view! {
        <li>
            <button type="button" class="draft" aria-current=move || (draft.id() == Some(id)).then_some("true") on:click=open>
                <Name value=name />
                <Text value=move || words(details) />
            </button>
            <Button
                label=move || format!("Rename {}", name())
                icon="pencil"
                look=Look::Quiet
                icon_only=true
                on:click=move |_| rows.renaming.set(Some((id, name())))
            />
            <Button label=move || format!("Delete {}", name()) icon="trash" look=Look::Quiet icon_only=true on:click=delete />
        </li>
    }
}

/// When it was changed, as this browser writes times, and whether it has been downloaded.
fn details(draft: &Draft) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    let language = window()
        .navigator()
        .language()
        .unwrap_or_else(|| "en".to_owned());
    let time = js_sys::Date::new(&(draft.edited as f64).into())
        .to_locale_string(&language, &options.unwrap_or(JsValue::UNDEFINED));
    format!(
        "{} · {}",
        String::from(time),
        download_words(draft.downloaded)
    )
}

async fn read_file(file: File) -> Result<String, StoryFileError> {
    if file.size() > story_file::MAX_BYTES as f64 {
        return Err(StoryFileError::TooLarge);
    }
    story_file::read(&bytes_of(&file).await.ok_or(StoryFileError::Unopened)?)
}

/// Keeps a file's text as a draft and opens it, or says why not.
fn take_in(draft: OpenDraft, text: Result<String, StoryFileError>) -> Result<(), String> {
    let text = text.map_err(|cause| cause.to_string())?;
    let kept = draft
        .saves
        .change_drafts(|store| store.open_as_draft(&text, now()));
    kept.map_err(|cause| cause.to_string())?;
    draft.show_latest();
    draft.mark_downloaded();
    Ok(())
}
