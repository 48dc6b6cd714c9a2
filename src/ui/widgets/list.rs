//! A list of things that have been put away, each of which can be brought back or deleted for good.

use leptos::html;
use leptos::prelude::*;

use super::button::{Button, Look};
use super::dialog::Question;
use super::text::{Name, Text};
use crate::ui::browser::{after_render, focus, focus_is_lost};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Item {
    pub name: String,
    pub details: String,
}

/// Both callbacks get the position of an item.
#[component]
pub fn SavesList(
    items: Signal<Vec<Item>>,
    /// The label of each item's main button.
    #[prop(default = "Bring back")]
    action: &'static str,
    #[prop(into)] on_choose: Callback<(usize,)>,
    #[prop(into)] on_delete: Callback<(usize,)>,
    /// What else goes with an item that is deleted.
    #[prop(optional)]
    also_deletes: &'static str,
) -> impl IntoView {
    let items = Memo::new(move |_| items.get().into_iter().enumerate().collect::<Vec<_>>());
    let (deleting, list) = (
        RwSignal::new(None::<(usize, Item)>),
        NodeRef::<html::Ul>::new(),
    );
    // Another tab may have changed the list since a row was drawn or a question was put.
    let act = move |row: (usize, Item), action: Callback<(usize,)>| {
        if items.read().get(row.0) == Some(&row) {
            action.run((row.0,));
        }
        after_render(move || {
            if focus_is_lost() {
                focus(list);
            }
        });
    };
    let answer = move |agreed: bool| {
        let row = deleting.write().take();
        if let Some(row) = row.filter(|_| agreed) {
            act(row, on_delete);
        }
    };
    let row = move |row: (usize, Item)| {
        let (Item { name, details }, row) = (row.1.clone(), StoredValue::new(row));
        view! {
            <li>
                <p><strong><Name value=name.clone() /></strong> " " {details}</p>
                <Button
                    label=action
                    attr:aria-label=format!("{action} {name}")
                    on:click=move |_| act(row.get_value(), on_choose)
                />
                <Button
                    label=format!("Delete {name} for good")
                    icon="trash"
                    look=Look::Quiet
                    icon_only=true
                    on:click=move |_| deleting.set(Some(row.get_value()))
                />
            </li>
        }
    };
    view! {
        <ul class="saves-list" tabindex="-1" node_ref=list>
            <For each=move || items.get() key=Clone::clone children=row />
        </ul>
        <ShowLet some=deleting let((_, item))>
            <Question title="Delete this for good?" yes="Delete it" no="Keep it" on_answer=answer>
                <p class="doomed"><strong><Name value=item.name /></strong> " " {item.details}</p>
                <p>{also_deletes} " Deleting makes room for other saves, and cannot be undone."</p>
            </Question>
        </ShowLet>
    }
}

/// The same, folded away under a `title`, for things that have been deleted once already.
#[component]
pub fn Bin(
    title: &'static str,
    items: Signal<Vec<Item>>,
    #[prop(into)] on_bring_back: Callback<(usize,)>,
    #[prop(into)] on_delete: Callback<(usize,)>,
    #[prop(optional)] also_deletes: &'static str,
) -> impl IntoView {
    let count = Memo::new(move |_| items.read().len());
    view! {
        <Show when=move || count.get() != 0>
            <details class="bin">
                <summary><Text value=move || format!("{title} ({})", count.get()) /></summary>
                <SavesList items on_choose=on_bring_back on_delete also_deletes />
            </details>
        </Show>
    }
}
