//! The dialog itself.

use leptos::html;
use leptos::prelude::*;
use store::Key;
use workshop::check::Report;
use workshop::drafts::{self, Draft, MOST_DRAFTS};
use workshop::verdict::Finding;

use super::intake::IntakeReport;
use super::rename::RenameDialog;
use super::row::Row;
use super::shelf::{Edition, Shelf};
use crate::ui::browser::{after_render, focus, gradually, local_time, now};
use crate::ui::saves::KeepingAdvice;
use crate::ui::widgets::{Bin, Button, Dialog, FileButton, Item, Text};
use crate::ui::workshop::check::Checker;
use crate::ui::workshop::printout::print;

const ROWS_A_FRAME: usize = 12;

#[component]
pub fn Library() -> impl IntoView {
    let shelf = Shelf::get();
    let listed = Memo::new(move |_| shelf.listed());
    judge_each(shelf, listed);
    let total = Memo::new(move |_| listed.read().len());
    let shown = gradually(total.into(), ROWS_A_FRAME);
    let keys = move || listed.get().into_iter().take(shown.get()).map(|it| it.0);
    let count = move || match total.get() {
        0 => "Nothing yet. A story is kept here as soon as you change it.".to_owned(),
        count => format!(
            "{count} of {MOST_DRAFTS}. They live only in this browser, on this device. Download \
             any that you would hate to lose."
        ),
    };
    let (renaming, list) = (
        RwSignal::new(None::<(Key, String)>),
        NodeRef::<html::Div>::new(),
    );
    view! {
        <Dialog title="My stories" on_dismiss=move || shelf.is_open.set(false) class:library=true>
            <p class="desk-note"><Text value=count /></p>
            <KeepingAdvice />
            <div class="button-row">
                <FileButton label="Open a file" accept=".txt,text/plain" multiple=true on_choose=Box::new(move |files| shelf.intake.take(files)) />
            </div>
            <p class="desk-note">"You can choose a whole class’s files at once, or drop them on this page."</p>
            <IntakeReport intake=shelf.intake />
            <Show when=move || { total.get() > 1 }><Ticked listed /></Show>
            <div class="drafts" tabindex="-1" node_ref=list>
                <ul>
                    <For each=keys key=Key::clone let:key>
                        <Row key on_rename=move |key, name| renaming.set(Some((key, name))) />
                    </For>
                </ul>
            </div>
            <Deleted list />
        </Dialog>
        <ShowLet some=renaming let((draft, name))>
            <RenameDialog draft name on_close=move || renaming.set(None) />
        </ShowLet>
    }
}

/// Has the stories judged one after another, from the top, while the list is open.
fn judge_each(shelf: Shelf, listed: Memo<Vec<Edition>>) {
    let in_hand = RwSignal::new(None::<Edition>);
    let checker = Checker::new("lyrica:listed", move |report| {
        if let (Report::Judged(finding), Some(edition)) = (report, in_hand.get()) {
            shelf
                .verdicts
                .write()
                .insert(edition, Finding::plain(&finding.value, finding.words));
            in_hand.set(None);
        }
    });
    Effect::new(move || {
        let next = listed
            .get()
            .into_iter()
            .find(|it| !shelf.verdicts.read().contains_key(it));
        if let (None, Some(edition)) = (in_hand.get(), next) {
            let check = |draft: &Draft| checker.check(&draft.text);
            untrack(|| {
                shelf
                    .draft
                    .saves
                    .read(|store| store.get(&edition.0).map(check))
            });
            in_hand.set(Some(edition));
        }
    });
}

/// What can be done with several at once.
#[component]
fn Ticked(listed: Memo<Vec<Edition>>) -> impl IntoView {
    let shelf = Shelf::get();
    let keys = Memo::new(move |_| {
        let keys = listed.get().into_iter().map(|it| it.0);
        Vec::from_iter(keys.filter(|it| shelf.ticked.read().contains(it)))
    });
    let count = move || keys.read().len();
    let is_all = move || count() == listed.read().len();
    let tick_all = move |_| {
        let wanted = !is_all();
        (shelf.ticked).set(
            listed
                .get()
                .into_iter()
                .map(|it| it.0)
                .filter(|_| wanted)
                .collect(),
        );
    };
    let stories = move || {
        format!(
            "{} {}",
            count(),
            if count() == 1 { "story" } else { "stories" }
        )
    };
    view! {
        <div class="ticked">
            <label class="tick"><input type="checkbox" prop:checked=is_all on:change=tick_all />"Tick all"</label>
            <Show when=move || count() != 0>
                <Button label=move || format!("Print {}", stories()) icon="print" on:click=move |_| print() />
                <Button label=move || format!("Delete {}", stories()) icon="trash" icon_only=true on:click=move |_| shelf.delete(keys.get(), stories()) />
            </Show>
        </div>
    }
}

/// The deleted stories, and Undo for the latest deletion.
#[component]
fn Deleted(list: NodeRef<html::Div>) -> impl IntoView {
    let Shelf { draft, deleted, .. } = Shelf::get();
    let (saves, undo_button) = (draft.saves, NodeRef::<html::Button>::new());
    // Undo offers only what is still among the deleted ones, whichever tab changes those.
    Effect::new(move || {
        saves.read(|store| {
            let in_bin = drafts::deleted(store);
            deleted.write().retain_mut(|(keys, _)| {
                keys.retain(|key| in_bin.iter().any(|it| it.0 == key));
                !keys.is_empty()
            });
        });
    });
    // The button that was pressed has gone with its row.
    Effect::new(move |before: Option<usize>| {
        let count = deleted.read().len();
        if before.is_some_and(|before| count > before) {
            after_render(move || focus(undo_button));
        }
        count
    });
    let undo = move |_| {
        let (keys, _) = deleted.write().pop().unwrap_or_default();
        saves.change(|store| {
            keys.iter()
                .for_each(|key| drafts::make_latest(store, key, now()))
        });
        draft.show_latest();
        if deleted.read().is_empty() {
            focus(list);
        }
    };
    let last_deleted = move || format!("Deleted {}.", deleted.get().pop().unwrap_or_default().1);
    let binned = Signal::derive(move || {
        let item = |(_, draft): &(&Key, &Draft)| Item {
            name: draft.name(),
            details: format!(
                "{} · {}",
                local_time(draft.edited),
                draft.downloaded.words()
            ),
        };
        saves.read(|store| drafts::deleted(store).iter().map(item).collect())
    });
    let binned_key = move |at: usize| saves.read(|store| drafts::deleted(store)[at].0.clone());
    let delete_for_good = move |at: usize| {
        let key = binned_key(at);
        saves.change(|store| store.remove(&key));
    };
    view! {
        <Bin
            title="Deleted stories"
            items=binned
            on_bring_back=move |at: usize| draft.open(&binned_key(at))
            on_delete=delete_for_good
            also_deletes="Its earlier versions go too."
        />
        <Show when=move || !deleted.read().is_empty()>
            <div class="draft-deleted">
                <Button label="Undo" icon="undo" node_ref=undo_button attr:aria-describedby="last-deleted" on:click=undo />
                <p id="last-deleted"><Text value=last_deleted /></p>
            </div>
        </Show>
    }
}
