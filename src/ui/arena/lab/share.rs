//! Making the link that a class starts from.

use arena::lab::LabLink;
use leptos::prelude::*;

use super::experiment::Experiment;
use crate::ui::arena::address::lab_address;
use crate::ui::arena::parts::Panel;
use crate::ui::widgets::{Button, Toast, copy_link};

#[component]
pub fn SharePanel(lab: Experiment) -> impl IntoView {
    let toast = Toast::get();
    let hides_odds = RwSignal::new(true);
    let has_seed = RwSignal::new(lab.link.read_value().seed.is_some());
    let copy = move |_| {
        let link = LabLink {
            drafts: lab.drafts(),
            seed: has_seed.get().then(|| lab.notebook.read().seed),
            hides_odds: hides_odds.get(),
        };
        copy_link(&lab_address(&link), toast);
    };
    let option = |label: &'static str, is_on: RwSignal<bool>| {
        view! { <label><input type="checkbox" bind:checked=is_on /> {label}</label> }
    };
    view! {
        <Panel class="lesson-link" title="Set it for a class">
            <div class="knobs">
                {option("Start with the odds hidden", hides_odds)}
                {option("Give everyone the dice of this trial", has_seed)}
                <Button label="Copy link" icon="link" on:click=copy />
            </div>
        </Panel>
    }
}
