//! The button that keeps a warrior from a battle.

use arena::Warrior;
use leptos::prelude::*;

use super::changes::Roster;
use crate::ui::widgets::Button;

#[component]
pub fn KeepButton(warrior: Warrior) -> impl IntoView {
    let roster = Roster::get();
    let name = warrior.name.to_string();
    let warrior = StoredValue::new(warrior);
    let is_kept = Memo::new(move |_| roster.has_saved(&warrior.read_value()));
    view! {
        <Button
            label=move || format!("{} {name}", if is_kept.get() { "Kept" } else { "Keep" })
            icon=move || if is_kept.get() { "check" } else { "star" }
            on:click=move |_| roster.keep(&warrior.read_value())
        />
    }
}
