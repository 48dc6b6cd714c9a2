//! The list of kept warriors, below the form.

use arena::{ROSTER_SIZE, Stat, Warrior};
use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::changes::{Kept, Roster};
use super::rename::RenameDialog;
use crate::ui::arena::parts::{CustomMark, Panel};
use crate::ui::browser::{after_render, focus, focus_is_lost, gradually};
use crate::ui::widgets::{Bin, Button, Item, Lazy, Look, Picture, Sentence, Text, in_part};

/// How many rows are added in a frame. Their portraits are slow to draw.
const ROWS_AT_ONCE: usize = 12;

#[derive(Clone)]
enum Row {
    Kept(Kept),
    /// Holds the place of the warrior deleted last.
    Deleted(Warrior),
}

impl Row {
    /// All that the row shows.
    fn key(&self) -> (String, String) {
        match self {
            Self::Kept(kept) => (kept.title.clone(), stats_of(&kept.warrior)),
            Self::Deleted(warrior) => (warrior.name.to_string(), String::new()),
        }
    }
}

/// What the rows share.
#[derive(Clone, Copy)]
struct Rows {
    roster: Roster,
    renaming: RwSignal<Option<Warrior>>,
    /// The warrior whose row should take the focus when it appears.
    arriving: StoredValue<Option<Warrior>>,
    undo_button: NodeRef<html::Button>,
}

#[component]
pub fn RosterPanel(
    /// Gets a warrior as it was, and as it is now.
    #[prop(into)]
    on_rename: Callback<(Warrior, Warrior)>,
) -> impl IntoView {
    let roster = Roster::get();
    let note = move || match roster.kept.read().len() {
        0 => {
            "Nobody yet. Keep a warrior from any battle, and it will wait for you here.".to_owned()
        }
        count if count > ROSTER_SIZE => format!("{count} kept. Pick them in the two lists above."),
        count => format!("{count} of {ROSTER_SIZE} kept. Pick them in the two lists above."),
    };
    // A first visit has no warriors, and so need not download their list.
    let has_warriors = Memo::new(move |before| {
        before == Some(&true) || !roster.kept.read().is_empty() || !roster.former.read().is_empty()
    });
    let download = in_part!(
        lists,
        fn(Callback<(Warrior, Warrior)>) -> AnyView,
        |on_rename| { view! { <Warriors on_rename /> }.into_any() }
    );
    view! {
        <Panel class="roster" title="Your roster">
            <p class="note"><Text value=note /></p>
            <Show when=move || has_warriors.get()>
                <Lazy download let:warriors>{warriors(on_rename)}</Lazy>
            </Show>
        </Panel>
    }
}

#[component]
fn Warriors(on_rename: Callback<(Warrior, Warrior)>) -> impl IntoView {
    let roster = Roster::get();
    let shared = Rows {
        roster,
        renaming: RwSignal::new(None),
        arriving: StoredValue::new(None),
        undo_button: NodeRef::new(),
    };
    let count = Signal::derive(move || roster.kept.read().len() + roster.deleted.read().len());
    let drawn = gradually(count, ROWS_AT_ONCE);
    let rows = move || {
        let mut rows: Vec<Row> = roster.kept.get().into_iter().map(Row::Kept).collect();
        if let Some((at, warrior)) = roster.deleted.get().pop() {
            rows.insert(at.min(rows.len()), Row::Deleted(warrior));
        }
        rows.into_iter().take(drawn.get())
    };
    let close_dialog = move |renamed: Option<Warrior>| {
        if let (Some(before), Some(after)) = (shared.renaming.get(), renamed) {
            shared.arriving.set_value(Some(after.clone()));
            on_rename.run((before, after));
        }
        shared.renaming.set(None);
    };
    let former = Signal::derive(move || {
        let item = |it: &Warrior| Item {
            name: format!("{} the {}", it.name, it.class.name()),
            details: stats_of(it),
        };
        roster.former.read().iter().map(item).collect()
    });
    let bring_back = move |at: usize| {
        roster.bring_back(ROSTER_SIZE, &roster.former.get()[at]);
    };
    let delete = move |at: usize| roster.delete_for_good(&roster.former.get()[at]);
    view! {
        <Show when=move || count.get() != 0>
            <ul>
                <For each=rows key=Row::key let:row>
                    {match row {
                        Row::Kept(kept) => Either::Left(view! { <KeptRow kept shared /> }),
                        Row::Deleted(warrior) => Either::Right(view! { <DeletedRow warrior shared /> }),
                    }}
                </For>
            </ul>
        </Show>
        <Bin title="Deleted warriors" items=former on_bring_back=bring_back on_delete=delete />
        <ShowLet some=shared.renaming let:warrior>
            <RenameDialog warrior on_close=close_dialog />
        </ShowLet>
    }
}

#[component]
fn KeptRow(kept: Kept, shared: Rows) -> impl IntoView {
    let Kept { title, warrior } = kept;
    let rename_button = NodeRef::new();
    if shared.arriving.read_value().as_ref() == Some(&warrior) {
        shared.arriving.set_value(None);
        after_render(move || {
            if focus_is_lost() {
                focus(rename_button);
            }
        });
    }
    let own = StoredValue::new(warrior.clone());
    let delete = move |_| {
        shared.roster.delete(&own.get_value());
        after_render(move || focus(shared.undo_button));
    };
    view! {
        <li>
            <Picture class="portrait" symbol=format!("warrior-{}", warrior.class.id()) />
            <div class="about">
                <h3>
                    <Sentence words=title.clone() names=[warrior.name.to_string()] />
                    {warrior.is_custom().then(CustomMark)}
                </h3>
                <p class="note">{stats_of(&warrior)}</p>
            </div>
            <Button
                label=format!("Rename {title}")
                icon="pencil"
                look=Look::Quiet
                icon_only=true
                node_ref=rename_button
                on:click=move |_| shared.renaming.set(Some(own.get_value()))
            />
            <Button label=format!("Delete {title}") icon="trash" look=Look::Quiet icon_only=true on:click=delete />
        </li>
    }
}

/// Its button is at the far end from Delete, so that a second tap on either finds nothing.
#[component]
fn DeletedRow(warrior: Warrior, shared: Rows) -> impl IntoView {
    let name = warrior.name.to_string();
    let undo = move |_| {
        let restored = shared.roster.undo_delete();
        if shared.roster.deleted.read().is_empty() {
            shared.arriving.set_value(restored);
        } else {
            after_render(move || focus(shared.undo_button));
        }
    };
    view! {
        <li class="is-deleted">
            <Button
                label="Undo"
                node_ref=shared.undo_button
                attr:aria-label=format!("Undo deleting {name}")
                on:click=undo
            />
            <p class="about"><Sentence words=format!("Deleted {name}.") names=[name.clone()] /></p>
        </li>
    }
}

fn stats_of(warrior: &Warrior) -> String {
    let stat = |stat: Stat| format!("{}\u{a0}{}", stat.id(), stat.text(warrior.stats[stat]));
    Stat::ALL.map(stat).join(", ")
}
