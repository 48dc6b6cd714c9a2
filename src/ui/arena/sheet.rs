//! A seat's name and stats, which the player may fix or leave to the dice.

use leptos::prelude::*;

use super::entry::{Entry, MatchUp};
use super::fields::TextField;
use super::markup::{gauge, tag, unseen};
use crate::arena::{Draft, Seat, Stat};
use crate::ui::browser::focus;
use crate::ui::widgets::{button, group, nothing, paragraph, text};

pub fn sheet(match_up: MatchUp, seat: Seat) -> AnyView {
    let entry = match_up.entry(seat);
    let draft = entry.draft();
    let title = vec![text(entry.class.name()), custom_mark(draft.is_custom())];
    let mut parts = vec![tag("h2").around(title), name_field(match_up, seat, &entry)];
    for stat in Stat::ALL {
        let span = draft.span(stat);
        let range = [("high", span.high), ("low", span.low)];
        let range = range.map(|(end, value)| gauge(end, f64::from(value) / 100.0));
        let field = stat_field(match_up, seat, &entry, stat);
        parts.push(group("stat", vec![field, group("range", range.into())]));
    }
    let is_blank = entry.name.is_empty() && entry.stats.iter().all(String::is_empty);
    parts.push(match is_blank {
        true => paragraph("note", "Type a stat to fix it. Blank ones are rolled."),
        false => button("button quiet", "dice", "Roll them all", move || {
            // This button is about to go.
            focus(&format!("#{}", seat.id()));
            match_up.fill(seat, &Draft::new(draft.class));
        }),
    });
    tag("div")
        .class(&format!("panel sheet {}", seat.id()))
        .around(parts)
}

/// Marks a warrior with a stat outside its class's range.
pub fn custom_mark(is_custom: bool) -> AnyView {
    match is_custom {
        true => tag("span").around(vec![text(" "), tag("mark").saying("Custom")]),
        false => nothing(),
    }
}

fn label(seat: Seat, field: &str) -> Vec<AnyView> {
    let whose = [" of the first warrior", " of the second warrior"][seat.index()];
    vec![text(field), unseen(whose)]
}

fn name_field(match_up: MatchUp, seat: Seat, entry: &Entry) -> AnyView {
    let field = TextField {
        id: &format!("{}_name", seat.id()),
        label: label(seat, "Name"),
        value: &entry.name,
        placeholder: "Any name",
        keyboard: "text",
        error: entry.name_error(),
    };
    field.view(Box::new(move |typed| {
        match_up.edit(seat, &|entry| entry.name = typed.clone());
    }))
}

fn stat_field(match_up: MatchUp, seat: Seat, entry: &Entry, stat: Stat) -> AnyView {
    let field = TextField {
        id: &format!("{}_{}", seat.id(), stat.id()),
        label: label(seat, stat.name()),
        value: &entry.stats[stat as usize],
        placeholder: &stat.span_text(entry.class.span(stat)),
        keyboard: "decimal",
        error: entry.stat_error(stat),
    };
    field.view(Box::new(move |typed| {
        match_up.edit(seat, &|entry| entry.stats[stat as usize] = typed.clone());
    }))
}
