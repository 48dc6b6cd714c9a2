//! Every class against every class. Each cell fills the form.

use std::sync::OnceLock;

use leptos::prelude::*;

use super::entry::MatchUp;
use super::fields::named_button;
use super::markup::{panel, row, table, unseen};
use crate::arena::{Class, Draft, Forecast, Seat};
use crate::ui::browser::{after_render, focus};
use crate::ui::widgets::{live, paragraph, text};

static FORECASTS: OnceLock<Vec<Vec<Forecast>>> = OnceLock::new();

/// The forecast for `drafts`. If it is one of this table's, it is not worked out a second time.
pub fn forecast_for(drafts: &[Draft; 2]) -> Forecast {
    let [p1, p2] = drafts;
    let is_all_rolled = |draft: &Draft| draft.fixed == Default::default();
    match FORECASTS.get() {
        Some(table) if is_all_rolled(p1) && is_all_rolled(p2) => {
            table[p1.class as usize][p2.class as usize].clone()
        }
        _ => Forecast::new(drafts),
    }
}

pub fn class_table(match_up: MatchUp) -> AnyView {
    let worked_out = Trigger::new();
    // Two frames on, the form has been painted and does not have to wait for this.
    after_render(move || {
        after_render(move || {
            FORECASTS.get_or_init(Forecast::class_table);
            worked_out.notify();
        });
    });
    let grid = move || {
        worked_out.track();
        let chosen = match_up.drafts();
        let mut columns = vec![unseen("Class")];
        let mut rows = Vec::new();
        for p1 in Class::ALL {
            columns.push(text(p1.name()));
            let cells = Class::ALL.map(|p2| cell(match_up, [p1, p2], &chosen));
            rows.push(row(p1.name(), cells.into()));
        }
        table(columns, rows)
    };
    let about = "The chance that the class on the left beats the one above. Pick one to try it.";
    let content = vec![paragraph("note", about), live(grid)];
    panel("class-table", "Who beats whom?", content)
}

fn cell(match_up: MatchUp, classes: [Class; 2], chosen: &[Draft; 2]) -> AnyView {
    let [p1, p2] = classes;
    let drafts = classes.map(Draft::new);
    let chance = FORECASTS.get().map_or_else(String::new, |forecasts| {
        let odds = forecasts[p1 as usize][p2 as usize].odds;
        odds.win(Seat::P1).to_string()
    });
    let class = match drafts == *chosen {
        true => "button is-chosen",
        false => "button",
    };
    let name = format!("{} beats {}: {chance}", p1.name(), p2.name());
    let fill = move || {
        for seat in Seat::BOTH {
            match_up.fill(seat, &drafts[seat.index()]);
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("#fight");
    };
    named_button(class, name, chance, Box::new(fill))
}
