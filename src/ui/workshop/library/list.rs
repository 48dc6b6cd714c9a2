//! The dialog itself.

use leptos::html;
use leptos::prelude::*;
use store::Key;
use workshop::check::Report;
use workshop::drafts::{Draft, MOST_DRAFTS};
use workshop::verdict::Finding;

use super::deleted::Deleted;
use super::intake::IntakeReport;
use super::rename::RenameDialog;
use super::row::Row;
use super::shelf::{Edition, Shelf};
use crate::ui::browser::gradually;
use crate::ui::saves::KeepingAdvice;
use crate::ui::widgets::{Button, Dialog, FileButton, Text};
use crate::ui::workshop::check::Checker;
use crate::ui::workshop::printout::print;

const ROWS_A_FRAME: usize = 12;

#[component]
pub fn Library() -> impl IntoView {
    let shelf = Shelf::get();
    let listed = Memo::new(move |_| shelf.listed());
    judge_each(shelf, listed);
    let classes = Memo::new(move |_| shelf.classes());
    let total = Memo::new(move |_| listed.read().len());
    let shown = gradually(total.into(), ROWS_A_FRAME);
    let keys = move || listed.get().into_iter().take(shown.get()).map(|it| it.0);
    let count = move || match total.get() {
        0 => "Nothing yet. A story is kept here as soon as you change it.".to_owned(),
        count => format!(
            "There is room for {MOST_DRAFTS}, and you have {count}. They live only in this browser, on this device. Download \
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
                <FileButton label="Open a file" multiple=true on_choose=Box::new(move |files| shelf.intake.take(files)) />
            </div>
            <p class="desk-note">"You can choose a whole class’s files at once, or drop them on this page."</p>
            <IntakeReport intake=shelf.intake />
            <Show when=move || { total.get() > 1 }><Ticked listed /></Show>
            <div class="drafts" tabindex="-1" node_ref=list>
                <ul>
                    <For each=keys key=Key::clone let:key>
                        <Row key classes on_rename=move |key, name| renaming.set(Some((key, name))) />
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
