//! The Arena's page: the form, or the battle that the address names.

mod battle;
mod chart;
mod class_table;
mod ending;
mod entry;
mod fields;
mod form;
mod log;
mod markup;
mod odds;
mod replay;
mod roster;
mod sheet;
mod stage;
mod transport;

use leptos::prelude::*;

use super::browser::focus_soon;
use super::dialog::Dialog;
use super::route::navigate;
use super::widgets::{group, live, nothing, paragraph};
use crate::arena::{Draft, Link};

/// The drafts of the last battle that was not a rematch: what the player really chose.
type Chosen = StoredValue<Option<[Draft; 2]>>;

#[component]
pub fn ArenaPage(
    /// The address's query, or `None` once the player has left for another page.
    query: Signal<Option<String>>,
) -> impl IntoView {
    let (dialog, chosen) = (Dialog::get(), Chosen::new(None));
    let deleted = roster::Deleted::default();
    let screen = move |query: &str| match Link::parse(query) {
        Ok(Link::Battle(bout)) => {
            if !bout.is_spelled_out() {
                chosen.set_value(Some(bout.drafts.clone()));
            }
            battle::battle_screen(bout, chosen)
        }
        link => {
            chosen.set_value(None);
            let problem = link.as_ref().err().map(ToString::to_string);
            form::form_screen(link.unwrap_or_default().drafts(), problem, deleted)
        }
    };
    let is_first_screen = StoredValue::new(true);
    live(move || {
        let Some(query) = query.get() else {
            return nothing();
        };
        if !is_first_screen.get_value() {
            // Back works under a dialog, which may belong to the screen that is going.
            dialog.close();
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus_soon("h1");
        }
        is_first_screen.set_value(false);
        // A `live` of its own makes the screen from new elements, not from the last one's.
        live(move || untrack(|| screen(&query)))
    })
}

fn address_of(link: &Link) -> String {
    format!("#/arena?{}", link.query())
}

fn go_to(link: &Link) {
    navigate(&address_of(link));
}

pub fn how_to_play() -> AnyView {
    let steps = [
        "Pick two warriors and press Fight. Their stats are rolled, and the battle plays itself.",
        "The faster one starts, and then they take turns. A blow that is not evaded does attack minus defence in damage. At 0 health a warrior is defeated. After 30 attacks each, it is a draw.",
        "The odds are exact. Type a name or a stat to fix it and see them change, or leave it blank to have it rolled.",
        "Pause, step or rewind a battle as you like. On a keyboard, use Space and the left and right arrows.",
        "Fond of a warrior? Keep it in your roster, and pick it again another day.",
    ];
    group("guide", steps.map(|step| paragraph("", step)).into())
}
