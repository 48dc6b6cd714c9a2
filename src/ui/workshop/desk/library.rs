//! My stories: every draft, to open, rename or delete, and the way in for a file.

use leptos::html;
use leptos::prelude::*;
use store::Key;
use web_sys::File;
use workshop::drafts::{self, Draft, MOST_DRAFTS};
use workshop::story_file::{self, StoryFileError};

use super::rename::RenameDialog;
use crate::ui::browser::{after_render, bytes_of, focus, local_time, now};
use crate::ui::saves::KeepingAdvice;
use crate::ui::widgets::{Bin, Button, Dialog, FileButton, Item, Look, Name, Notice, Text};
use crate::ui::workshop::open_draft::OpenDraft;

/// The deletions of this visit, latest last: each one's key and name.
pub type Deleted = RwSignal<Vec<(Key, String)>>;

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    draft: OpenDraft,
    deleted: Deleted,
    renaming: RwSignal<Option<(Key, String)>>,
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
    let keys = move || {
        saves.read(|store| Vec::from_iter(drafts::list(store).iter().map(|it| it.0.clone())))
    };
    let binned_key = move |at: usize| saves.read(|store| drafts::deleted(store)[at].0.clone());
    let count = move || match keys().len() {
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
    // Undo offers only what is still among the deleted ones, whichever tab changes those.
    Effect::new(move || {
        saves.read(|store| {
            let in_bin = drafts::deleted(store);
            (deleted.write()).retain(|(key, _)| in_bin.iter().any(|it| it.0 == key));
        });
    });
    let undo = move |_| {
        let last = deleted.write().pop();
        if let Some((key, _)) = last {
            draft.open(&key);
        }
        if deleted.read().is_empty() {
            focus(list);
        }
    };
    let last_deleted = move || {
        let name = deleted.get().pop().map(|(_, name)| name);
        format!("Deleted {}.", name.unwrap_or_default())
    };
    let binned = Signal::derive(move || {
        let item = |(_, draft): &(&Key, &Draft)| Item {
            name: draft.name(),
            details: details(draft),
        };
        saves.read(|store| drafts::deleted(store).iter().map(item).collect())
    });
    let bring_back = move |at: usize| draft.open(&binned_key(at));
    let delete_for_good = move |at: usize| {
        let key = binned_key(at);
        saves.change(|store| store.remove(&key));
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
                <ul><For each=keys key=Key::clone let:key><Row key rows /></For></ul>
            </div>
            <Bin title="Deleted stories" items=binned on_bring_back=bring_back on_delete=delete_for_good also_deletes="Its earlier versions go too." />
            <Show when=move || !deleted.read().is_empty()>
                <div class="draft-deleted">
                    <Button label="Undo" icon="undo" node_ref=rows.undo_button attr:aria-describedby="last-deleted" on:click=undo />
                    <p id="last-deleted"><Text value=last_deleted /></p>
                </div>
            </Show>
        </Dialog>
        <ShowLet some=rows.renaming let((draft, name))>
            <RenameDialog draft name on_close=move || rows.renaming.set(None) />
        </ShowLet>
    }
}

#[component]
fn Row(key: Key, rows: Rows) -> impl IntoView {
    let (Rows { draft, deleted, .. }, key) = (rows, StoredValue::new(key));
    let words = move |describe: fn(&Draft) -> String| {
        let words = (draft.saves).read(|store| store.get(&key.read_value()).map(describe));
        words.unwrap_or_default()
    };
    let name = move || words(Draft::name);
    let is_open = move || draft.key() == Some(key.get_value());
    let open = move |_| {
        draft.open(&key.read_value());
        rows.on_close.run(());
    };
    let delete = move |_| {
        deleted.write().push((key.get_value(), name()));
        (draft.saves).change(|store| drafts::delete(store, &key.read_value(), now()));
        if is_open() {
            draft.show_latest();
        }
        after_render(move || focus(rows.undo_button));
    };
    view! {
        <li>
            <button type="button" class="draft" aria-current=move || is_open().then_some("true") on:click=open>
                <Name value=name />
                <Text value=move || words(details) />
            </button>
            <Button
                label=move || format!("Rename {}", name())
                icon="pencil"
                look=Look::Quiet
                icon_only=true
                on:click=move |_| rows.renaming.set(Some((key.get_value(), name())))
            />
            <Button label=move || format!("Delete {}", name()) icon="trash" look=Look::Quiet icon_only=true on:click=delete />
        </li>
    }
}

/// When it was changed, and whether it has been downloaded.
fn details(draft: &Draft) -> String {
    let downloaded = draft.downloaded.words();
    format!("{} · {downloaded}", local_time(draft.edited))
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
    let kept = (draft.saves).change(|store| drafts::open_text(store, &text, now()));
    kept.map_err(|cause| cause.to_string())?;
    draft.show_latest();
    draft.mark_downloaded();
    Ok(())
}
