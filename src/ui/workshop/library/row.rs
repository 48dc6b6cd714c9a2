//! One story in the list.

use std::collections::BTreeMap;

use leptos::html;
use leptos::prelude::*;
use store::Key;
use workshop::drafts::{Draft, Particulars};

use super::shelf::Shelf;
use crate::ui::browser::{after_paint, focus, local_time};
use crate::ui::widgets::{Button, Look, Name, Text};
use crate::ui::workshop::check::CHECKING;
use crate::ui::workshop::studio::Studio;

#[component]
pub fn Row(
    key: Key,
    classes: Memo<BTreeMap<Key, Vec<Key>>>,
    #[prop(into)] on_rename: Callback<(Key, String)>,
) -> impl IntoView {
    let (shelf, studio, key) = (Shelf::get(), Studio::get(), StoredValue::new(key));
    let (draft, saves) = (shelf.draft, shelf.draft.saves);
    let stored = Memo::new(move |_| {
        saves.read(|store| {
            let it = store.get::<Draft>(&key.read_value())?;
            let standing = match store.error(&key.read_value()) {
                Some(_) => Some("Not saved"),
                // A teacher has the file, and need not be told so thirty times.
                None if it.collected.is_some() => None,
                None => Some(it.downloaded.words()),
            };
            Some((it.name(), it.edited, standing, it.collected))
        })
    });
    let name = move || stored.get().map(|it| it.0).unwrap_or_default();
    let edited = Memo::new(move |_| stored.read().as_ref().map_or(0, |it| it.1));
    let particulars = Memo::new(move |_| {
        edited.track();
        let of = |it: &Draft| Particulars::of(&it.text);
        untrack(|| saves.read(|store| store.get(&key.read_value()).map(of))).unwrap_or_default()
    });
    let title = move || {
        Some(particulars.get().title)
            .filter(|it| *it != name())
            .unwrap_or_default()
    };
    let details = move || {
        let standing = stored.get().and_then(|it| it.2).map(str::to_owned);
        let parts = [particulars.read().size(), local_time(edited.get())];
        Vec::from_iter(parts.into_iter().chain(standing)).join(" · ")
    };
    let verdict = Memo::new(move |_| {
        let verdicts = shelf.verdicts.read();
        let found = verdicts.get(&(key.get_value(), edited.get()));
        found.map_or((CHECKING.to_owned(), "Checking…".to_owned()), |it| {
            (it.value.clone(), it.in_short().to_owned())
        })
    });
    let is_ticked = Memo::new(move |_| shelf.ticked.read().contains(&key.read_value()));
    let tick = move |_| match is_ticked.get() {
        true => shelf.ticked.write().retain(|it| *it != *key.read_value()),
        false => shelf.ticked.write().extend([key.get_value()]),
    };
    let open = move |plays: bool| {
        studio.plays_next.set_value(plays);
        shelf.last_opened.set_value(Some(key.get_value()));
        draft.open(&key.read_value());
        shelf.is_open.set(false);
    };
    let play_button = NodeRef::<html::Button>::new();
    if shelf
        .last_opened
        .write_value()
        .take_if(|it| *it == *key.read_value())
        .is_some()
    {
        after_paint(move || focus(play_button));
    }
    let action = move |verb: &'static str| move || format!("{verb} {}", name());
    let class = Memo::new(move |_| classes.read().get(&key.read_value()).cloned());
    view! {
        <li class:is-collected=move || stored.get().is_some_and(|it| it.3.is_some())>
            <ShowLet some=class let:class><ClassHeading class collected=stored.get_untracked().and_then(|it| it.3).unwrap_or(0) /></ShowLet>
            <label class="tick">
                <input type="checkbox" aria-label=action("Tick") prop:checked=is_ticked on:change=tick />
            </label>
            <button
                type="button"
                class="draft"
                aria-current=move || (draft.key() == Some(key.get_value())).then_some("true")
                on:click=move |_| open(false)
            >
                <Name value=name />
                <span class="draft-byline"><Name value=title /> " " <Name value=move || particulars.read().byline() /></span>
                <span class="draft-verdict" data-verdict=move || verdict.get().0><Text value=move || verdict.get().1 /></span>
                <Text value=details />
                <span class="draft-comment"><Name value=move || particulars.get().comment.unwrap_or_default() /></span>
            </button>
            <div class="draft-tools">
                <Button label=action("Play") icon="play" look=Look::Quiet icon_only=true node_ref=play_button on:click=move |_| open(true) />
                <Button label=action("Rename") icon="pencil" look=Look::Quiet icon_only=true on:click=move |_| on_rename.run((key.get_value(), name())) />
                <Button label=action("Delete") icon="trash" look=Look::Quiet icon_only=true on:click=move |_| shelf.delete(vec![key.get_value()], name()) />
            </div>
        </li>
    }
}

/// Stands above the files that came in together, and ticks them all.
#[component]
fn ClassHeading(class: Vec<Key>, collected: u64) -> impl IntoView {
    let ticked = Shelf::get().ticked;
    let (count, class) = (class.len(), StoredValue::new(class));
    let is_ticked = move || {
        class
            .read_value()
            .iter()
            .all(|it| ticked.read().contains(it))
    };
    let tick = move |_| match is_ticked() {
        true => ticked.write().retain(|it| !class.read_value().contains(it)),
        false => ticked.write().extend(class.get_value()),
    };
    view! {
        <label class="tick class-heading">
            <input type="checkbox" prop:checked=is_ticked on:change=tick />
            {format!("{count} files, collected {}", local_time(collected))}
        </label>
    }
}
