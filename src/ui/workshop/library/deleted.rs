//! The deleted stories, and Undo for the latest deletion.

use leptos::html;
use leptos::prelude::*;
use store::Key;
use workshop::drafts::{self, Draft};

use super::shelf::Shelf;
use crate::ui::browser::{after_render, focus, local_time, now};
use crate::ui::widgets::{Bin, Button, Item, Look, Question, Text};

/// The focus goes to the `list` when what had it has gone.
#[component]
pub fn Deleted(list: NodeRef<html::Div>) -> impl IntoView {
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
    let binned: Signal<Vec<Item>> = Signal::derive(move || {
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
    let binned_keys = move || {
        saves.read(|store| Vec::from_iter(drafts::deleted(store).iter().map(|it| it.0.clone())))
    };
    let binned_key = move |at: usize| binned_keys().remove(at);
    let delete_for_good = move |at: usize| {
        let key = binned_key(at);
        saves.change(|store| store.remove(&key));
    };
    let (count, is_emptying) = (
        Memo::new(move |_| binned.read().len()),
        RwSignal::new(None::<Vec<Key>>),
    );
    let ask_to_empty = move |_| is_emptying.set(Some(binned_keys()));
    let empty = move |agreed: bool| {
        let asked = is_emptying
            .write()
            .take()
            .filter(|_| agreed)
            .unwrap_or_default();
        saves.change(|store| {
            // Another tab may have brought one back since the question was put.
            for key in asked {
                if store.get::<Draft>(&key).is_some_and(|it| it.is_deleted) {
                    store.remove(&key);
                }
            }
        });
        after_render(move || focus(list));
    };
    view! {
        <Bin
            title="Deleted stories"
            items=binned
            on_bring_back=move |at: usize| draft.open(&binned_key(at))
            on_delete=delete_for_good
            also_deletes="Its earlier versions go too."
        />
        <Show when=move || { count.get() > 1 }>
            <Button label="Empty the deleted stories" icon="trash" look=Look::Quiet on:click=ask_to_empty />
        </Show>
        <ShowLet some=is_emptying let:keys>
            <Question title="Delete them for good?" yes="Delete them" no="Keep them" on_answer=empty>
                <p>{format!("All {} go, with their earlier versions. This makes room, and cannot be undone.", keys.len())}</p>
            </Question>
        </ShowLet>
        <Show when=move || !deleted.read().is_empty()>
            <div class="draft-deleted">
                <Button label="Undo" icon="undo" node_ref=undo_button attr:aria-describedby="last-deleted" on:click=undo />
                <p id="last-deleted"><Text value=last_deleted /></p>
            </div>
        </Show>
    }
}
