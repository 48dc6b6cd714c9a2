//! A seat's select, and the special of the class in it.

use arena::Class;
use leptos::prelude::*;
use web_sys::Event;

use super::entry::Entry;
use crate::ui::arena::roster::Roster;
use crate::ui::widgets::Text;

#[component]
pub fn Corner(entry: Entry) -> impl IntoView {
    let kept = Roster::get().kept;
    // An option's value is a class's id or a kept warrior's title.
    let chosen = Memo::new(move |_| {
        let class = entry.class.get().id();
        entry.picked.get().unwrap_or_else(|| class.to_owned())
    });
    let choose = move |event: Event| {
        let value = event_target_value(&event);
        if let Some(class) = Class::from_id(&value) {
            entry.pick_class(class);
        } else if let Some(kept) = kept.get().iter().find(|kept| kept.title == value) {
            entry.pick_warrior(&kept.warrior);
        }
    };
    let special = move || entry.class.get().special();
    view! {
        <div class=entry.seat.id()>
            <label for=entry.seat.id()>{entry.seat.name()}</label>
            <select id=entry.seat.id() on:change=choose node_ref=entry.select>
                {Class::ALL.map(|class| view! { <Choice value=class.id() label=class.name() chosen /> })}
                <Show when=move || !kept.read().is_empty()>
                    <optgroup label="Your roster" translate="no">
                        <For each=move || kept.get() key=|kept| kept.title.clone() let:kept>
                            <Choice value=kept.title.clone() label=kept.title chosen />
                        </For>
                    </optgroup>
                </Show>
            </select>
            <p class="special">
                <strong><Text value=move || special().name() /></strong>
                <Text value=move || special().description() />
            </p>
        </div>
    }
}

#[component]
fn Choice(
    #[prop(into)] value: String,
    #[prop(into)] label: String,
    chosen: Memo<String>,
) -> impl IntoView {
    let own = value.clone();
    let is_chosen = Memo::new(move |_| *chosen.read() == own);
    view! { <option value=value prop:selected=is_chosen>{label}</option> }
}
