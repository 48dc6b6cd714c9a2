//! The chance of winning after each attack, as far as the battle has been shown.

use leptos::prelude::*;

use super::markup::{figures_of_chart, name, panel, row, sentence, table, tag};
use super::odds::odds_bar;
use super::replay::{Playback, Recording, Replay};
use crate::arena::{Odds, Outcome, Seat};
use crate::ui::widgets::{group, live, nothing, paragraph, text};

/// The side of the chart's square `viewBox`, which the styles stretch.
const SIDE: usize = 1000;

pub fn chart_panel(replay: Replay) -> AnyView {
    let part = |draw: fn(&Recording, Playback) -> AnyView| {
        live(move || draw(&replay.recording(), replay.playback()))
    };
    let content = vec![
        part(odds_now),
        part(chart),
        odds_at_start(&replay.recording()),
        figures_of_chart(part(figures)),
    ];
    panel("chances-panel", "Chance of winning", content)
}

fn odds_now(recording: &Recording, playback: Playback) -> AnyView {
    let odds = &recording.timeline.odds[playback.shown];
    odds_bar("chance", odds, &recording.log.names)
}

/// Player 1's chance rises from the bottom and player 2's hangs from the top. A gap is the draw.
fn chart(recording: &Recording, playback: Playback) -> AnyView {
    let odds = &recording.timeline.odds[..=playback.shown];
    let x = |attack: usize| attack * SIDE / playback.horizon;
    let area = |seat: Seat| {
        let y = |height| [SIDE - height, height][seat.index()];
        let mut outline = format!("M0 {}", y(0));
        for (attack, odds) in odds.iter().enumerate() {
            let height = (odds.win(seat).value() * SIDE as f64) as usize;
            outline += &format!("L{} {}", x(attack), y(height));
        }
        format!("{outline}V{}", y(0))
    };
    let turning_point = (recording.timeline.turning_point).filter(|_| playback.is_over);
    let marker = turning_point.map(|point| format!("M{} 0V{SIDE}", x(point.attack)));
    let path = |class: &'static str, outline: String| view! { <path class=class d=outline /> };
    let paths = vec![
        path("so-far", format!("M0 0H{}V{SIDE}H0", x(playback.shown))),
        path("p1", area(Seat::P1)),
        path("p2", area(Seat::P2)),
        path("even", format!("M0 {}H{SIDE}", SIDE / 2)),
        path("turning-point", marker.unwrap_or_default()),
    ];
    let drawing = view! { <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">{paths}</svg> };
    let [p1, p2] = &recording.log.names;
    let axis = vec![
        paragraph("", "Start"),
        turning_point.map_or_else(nothing, |point| {
            paragraph("key", &format!("Turning point at {}", point.attack))
        }),
        paragraph("", &format!("Attack {}", playback.horizon)),
    ];
    let chart = tag("div").class("chart").set("aria-hidden", "true");
    chart.around(vec![
        group("plane", vec![drawing.into_any(), name(p2), name(p1)]),
        group("axis", axis),
    ])
}

fn odds_at_start(Recording { log, timeline, .. }: &Recording) -> AnyView {
    let ([p1, p2], start) = (&log.names, &timeline.odds[0]);
    let words = format!(
        "Once the stats were rolled, {p1} had {} and {p2} had {}.",
        start.win(Seat::P1),
        start.win(Seat::P2)
    );
    tag("p").class("note").holding(sentence(&words, &log.names))
}

fn figures(recording: &Recording, playback: Playback) -> AnyView {
    let cells = |odds: &Odds| Outcome::ALL.map(|outcome| text(&odds.of(outcome).to_string()));
    let mut rows = Vec::new();
    for (attack, odds) in recording.timeline.odds[..=playback.shown]
        .iter()
        .enumerate()
    {
        let heading = match attack {
            0 => "Start".to_owned(),
            _ => attack.to_string(),
        };
        rows.push(row(&heading, cells(odds).into()));
    }
    let [p1, p2] = &recording.log.names;
    table(vec![text("Attack"), name(p1), name(p2), text("Draw")], rows)
}
