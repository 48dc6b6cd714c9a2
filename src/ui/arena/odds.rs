//! Chances as figures and bars.

use leptos::prelude::*;

use super::markup::{figures_of_chart, gauge, name, row, table, tag};
use crate::arena::{Chance, Lengths, Odds, Outcome, Seat};
use crate::ui::widgets::{figure, group, paragraph, text};

/// A plot with more bars than this numbers only every fifth.
const NUMBERED_BARS: usize = 15;

/// The three outcomes side by side. Their test ids start with `id`.
pub fn odds_bar(id: &str, odds: &Odds, names: &[String; 2]) -> AnyView {
    let (mut figures, mut shares) = (Vec::new(), Vec::new());
    for outcome in [
        Outcome::Win(Seat::P1),
        Outcome::Draw,
        Outcome::Win(Seat::P2),
    ] {
        let chance = odds.of(outcome);
        let label = match outcome {
            Outcome::Win(seat) => vec![name(&names[seat.index()]), text("\u{a0}wins ")],
            Outcome::Draw => vec![text("Draw ")],
        };
        let test_id = format!("{id}-{}", outcome.id());
        let figure = figure(&test_id, &unrounded(chance), &chance.to_string());
        let parts = vec![tag("span").around(label), figure];
        figures.push(tag("p").class(outcome.id()).around(parts));
        shares.push(gauge(outcome.id(), chance.value()));
    }
    let parts = vec![group("chances", figures), group("shares", shares)];
    group("odds", parts)
}

/// JavaScript writes the number, because Rust's float formatting is a large download.
fn unrounded(chance: Chance) -> String {
    let digits = js_sys::Number::from(chance.value()).to_string_with_radix(10);
    digits.map(String::from).unwrap_or_default()
}

/// How many attacks a match-up's battles last.
pub fn length_plot(lengths: &Lengths) -> AnyView {
    let bars = lengths.bars();
    let tallest = (bars.iter()).fold(0.0, |most, bar| bar.chance.value().max(most));
    let step = if bars.len() > NUMBERED_BARS { 5 } else { 1 };
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    for bar in &bars {
        let (label, chance) = (bar.label(), bar.chance.to_string());
        let number = match bar.attacks % step {
            0 => bar.attacks.to_string() + if bar.or_more { "+" } else { "" },
            _ => String::new(),
        };
        let column = tag("div").set("title", &format!("{label}: {chance}"));
        columns.push(column.around(vec![
            gauge("bar", bar.chance.value() / tallest),
            tag("span").saying(&number),
        ]));
        if bar.chance != Chance::Impossible {
            rows.push(row(&label, vec![text(&chance)]));
        }
    }
    let plot = tag("div").class("plot").set("aria-hidden", "true");
    let parts = vec![
        paragraph("note", &lengths.summary()),
        plot.around(columns),
        figures_of_chart(table(vec![text("Length"), text("Chance")], rows)),
    ];
    group("", parts)
}
