//! Player 1's share of the wins as a trial goes on.
//!
//! Each step along the plot is ten times as many battles, so that the wild start and the long calm
//! can both be seen.

use std::iter::successors;

use arena::lab::{Band, Score, telling};
use arena::{Chance, Seat};
use base::text::grouped;
use leptos::prelude::*;

use super::experiment::Experiment;
use super::graph::{Graph, Point, Tick, level, line};
use crate::ui::arena::parts::{ChartTable, FigureRows};

/// Counts of battles that are near enough on the plot to be joined by straight lines.
fn plotted(last: u32) -> impl Iterator<Item = u32> {
    ending_at(
        last,
        successors(Some(1), |count| Some(count + 1 + count / 50)),
    )
}

/// 1, 2, 5, 10, 20 and so on, for the table.
fn tabled(last: u32) -> impl Iterator<Item = u32> {
    ending_at(
        last,
        (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power))),
    )
}

fn ending_at(last: u32, counts: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    (counts.take_while(move |count| *count < last)).chain((last > 0).then_some(last))
}

#[component]
pub fn RunningShare(lab: Experiment) -> impl IntoView {
    // The plot ends at ten to this power.
    let decades = Memo::new(move |_| {
        let earlier = lab
            .notebook
            .with(|it| it.earlier.iter().map(|it| it.battles).max());
        let most = lab.battles().max(earlier.unwrap_or_default());
        (most.max(10) - 1).ilog10() + 1
    });
    let place = move |score: Score| -> Point {
        let along = f64::from(score.battles).log10() / f64::from(decades.get());
        (along, score.share().value())
    };
    let along = move || -> Vec<Tick> {
        let tick = |power| (100 * power / decades.get(), grouped(10_u32.pow(power)));
        (0..=decades.get()).map(tick).collect()
    };
    let up = Vec::from([0, 25, 50, 75, 100].map(|percent| (percent, format!("{percent}%"))));

    let band = move || {
        let exact = lab.exact()?;
        let bands = plotted(10_u32.pow(decades.get())).map(|battles| Band::new(battles, exact));
        let bands: Vec<Band> = bands.collect();
        let there = bands.iter().map(|band| place(band.high));
        let back = bands.iter().rev().map(|band| place(band.low));
        Some(line(&there.chain(back).collect::<Vec<_>>()))
    };
    let so_far = move || {
        let trial = lab.trial.read();
        let points = plotted(trial.battles()).map(|battles| place(trial.score_after(battles)));
        line(&points.collect::<Vec<_>>())
    };
    let dots = move |scores: &[Score]| -> String {
        let played = scores.iter().filter(|score| score.battles > 0);
        played.map(|score| line(&[place(*score)])).collect()
    };
    let guess = move || lab.notebook.read().guess_so_far();
    let caption = format!(
        "The share that {} has won so far. The battles run along the bottom, where each label is ten times the last.",
        lab.spoken_name(Seat::P1)
    );
    view! {
        <div class="running-share p1">
            <Graph along=Signal::derive(along) up>
                <path class="band" d=band />
                <path class="guessed" d=move || guess().map(|guess| level(f64::from(guess) / 100.0)) />
                <path class="exact" d=move || lab.exact().map(|exact| level(exact.value())) />
                <path class="earlier" d=move || dots(&lab.notebook.read().earlier) />
                <path class="curve" d=so_far />
                <path class="dot" d=move || dots(&[lab.trial.read().score()]) />
            </Graph>
            <ul class="legend" aria-hidden="true">
                <li class="curve">"This trial"</li>
                <li class="earlier" hidden=move || lab.notebook.read().earlier.is_empty()>"Earlier trials"</li>
                <li class="guessed" hidden=move || guess().is_none()>"Your guess"</li>
                <li class="exact" hidden=move || lab.exact().is_none()>"Exact chance"</li>
                <li class="band" hidden=move || lab.exact().is_none()>"95% of trials"</li>
            </ul>
            <p class="note">{caption}</p>
            <Figures lab />
        </div>
    }
}

#[component]
fn Figures(lab: Experiment) -> impl IntoView {
    let rows = move || {
        let (trial, exact) = (lab.trial.read(), lab.exact());
        let present = tabled(trial.battles()).map(|it| (grouped(it), trial.score_after(it)));
        let earlier = (1..).zip(lab.notebook.get().earlier);
        let earlier = earlier.map(|(number, score): (u32, Score)| {
            (
                format!("{} (earlier trial {number})", grouped(score.battles)),
                score,
            )
        });
        (present
            .chain(earlier)
            .map(|(title, score)| row(title, score, exact)))
        .collect()
    };
    view! {
        <ChartTable>
            <FigureRows headings=&["Battles so far", "Won", "Share", "95% of trials"] rows=Signal::derive(rows) />
        </ChartTable>
    }
}

fn row(title: String, score: Score, exact: Option<Chance>) -> Vec<String> {
    let band = exact.map(|exact| telling::band_text(Band::new(score.battles, exact)));
    let band = band.unwrap_or_else(|| "Hidden".to_owned());
    vec![title, grouped(score.wins), score.share().to_string(), band]
}
