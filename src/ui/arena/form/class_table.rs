//! Every class against every class. Each cell fills the form.

use std::sync::OnceLock;

use arena::{Class, Draft, Forecast, Seat};
use leptos::prelude::*;

use crate::ui::arena::parts::Panel;
use crate::ui::browser::after_paint;
use crate::ui::widgets::{Text, Unseen};

static FORECASTS: OnceLock<Vec<Vec<Forecast>>> = OnceLock::new();

/// Takes it from the table if that has it already. Those are the slowest to work out.
pub fn forecast_of(drafts: &[Draft; 2]) -> Forecast {
    let [p1, p2] = drafts.each_ref().map(|it| it.class);
    match FORECASTS
        .get()
        .filter(|_| *drafts == [p1, p2].map(Draft::new))
    {
        Some(table) => table[p1 as usize][p2 as usize].clone(),
        None => Forecast::new(drafts),
    }
}

#[component]
pub fn ClassTable(
    /// What the form holds now.
    chosen: Memo<[Draft; 2]>,
    #[prop(into)] on_pick: Callback<([Draft; 2],)>,
) -> impl IntoView {
    // The form does not have to wait for the figures.
    let is_ready = RwSignal::new(false);
    after_paint(move || {
        FORECASTS.get_or_init(Forecast::class_table);
        is_ready.try_set(true);
    });

    let cell = move |p1: Class, p2: Class| {
        let drafts = move || [p1, p2].map(Draft::new);
        let chance = move || match is_ready.get() {
            true => forecast_of(&drafts()).odds.win(Seat::P1).to_string(),
            false => String::new(),
        };
        view! {
            <td>
                <button
                    type="button"
                    class="button"
                    class:is-chosen=move || *chosen.read() == drafts()
                    aria-label=move || format!("{} beats {}: {}", p1.name(), p2.name(), chance())
                    on:click=move |_| on_pick.run((drafts(),))
                >
                    <Text value=chance />
                </button>
            </td>
        }
    };
    let row = move |p1: Class| {
        view! {
            <tr>
                <th scope="row">{p1.name()}</th>
                {Class::ALL.map(|p2| cell(p1, p2))}
            </tr>
        }
    };
    view! {
        <Panel class="class-table" title="Who beats whom?">
            <p class="note">"The chance that the class on the left beats the one above. Pick one to try it."</p>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><Unseen>"Class"</Unseen></th>
                        {Class::ALL.map(|class| view! { <th scope="col">{class.name()}</th> })}
                    </tr>
                </thead>
                <tbody>{Class::ALL.map(row)}</tbody>
            </table>
        </Panel>
    }
}
