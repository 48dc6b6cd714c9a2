//! The chance of winning after each attack, as far as the battle has been shown.

use arena::{Odds, Outcome, Seat};
use leptos::prelude::*;

use super::replay::Replay;
use crate::ui::arena::odds_bar::OddsBar;
use crate::ui::arena::parts::{ChartTable, Panel};
use crate::ui::widgets::{Name, Sentence, Text};

/// The side of the chart's square `viewBox`, which the styles stretch.
const SIDE: usize = 1000;

fn odds_after(attack: usize, replay: Replay) -> Odds {
    replay.recording.read_value().timeline.odds[attack]
}

#[component]
pub fn ChancesPanel(replay: Replay) -> impl IntoView {
    let ([p1, p2], start) = (replay.names(), odds_after(0, replay));
    let at_the_start = format!(
        "Before the first attack, {p1} had {} and {p2} had {}.",
        start.win(Seat::P1),
        start.win(Seat::P2)
    );
    let turning_point = move || {
        let recording = replay.recording.read_value();
        let text =
            (recording.timeline).turning_point_text(recording.battle.outcome, &replay.names());
        text.filter(|_| replay.is_over.get())
    };
    view! {
        <Panel class="chances-panel" title="Chance of winning">
            <OddsBar
                id="chance"
                odds=Signal::derive(move || odds_after(replay.shown.get(), replay))
                names=replay.names()
            />
            <Chart replay />
            <p class="note"><Sentence words=at_the_start names=replay.names() /></p>
            <ShowLet some=turning_point let:words>
                <p class="note"><Sentence words names=replay.names() /></p>
            </ShowLet>
            <Figures replay />
        </Panel>
    }
}

/// Player 1's chance rises from the bottom and player 2's hangs from the top. A gap is the draw.
#[component]
fn Chart(replay: Replay) -> impl IntoView {
    let x = move |attack: usize| attack * SIDE / replay.horizon.get();
    let area = move |seat: Seat| {
        let y = |height| [SIDE - height, height][seat.index()];
        let mut outline = format!("M0 {}", y(0));
        for attack in 0..=replay.shown.get() {
            let height = (odds_after(attack, replay).win(seat).value() * SIDE as f64) as usize;
            outline += &format!("L{} {}", x(attack), y(height));
        }
        format!("{outline}V{}", y(0))
    };
    let turned_at = (replay.recording.read_value().timeline.turning_point).map(|it| it.attack);
    let turning_point = move || turned_at.filter(|_| replay.is_over.get());
    let [p1, p2] = replay.names();
    view! {
        <div class="chart" aria-hidden="true">
            <div class="plane">
                <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                    <path class="so-far" d=move || format!("M0 0H{}V{SIDE}H0", x(replay.shown.get())) />
                    <path class="p1" d=move || area(Seat::P1) />
                    <path class="p2" d=move || area(Seat::P2) />
                    <path class="even" d=format!("M0 {}H{SIDE}", SIDE / 2) />
                    <path class="turning-point" d=move || turning_point().map(|at| format!("M{} 0V{SIDE}", x(at))) />
                </svg>
                <Name value=p2 />
                <Name value=p1 />
            </div>
            <div class="axis">
                <p>"Start"</p>
                <ShowLet some=turning_point let:attack>
                    <p class="key">{format!("Turning point at {attack}")}</p>
                </ShowLet>
                <p><Text value=move || format!("Attack {}", replay.horizon.get()) /></p>
            </div>
        </div>
    }
}

#[component]
fn Figures(replay: Replay) -> impl IntoView {
    let row = move |attack: usize| {
        let odds = odds_after(attack, replay);
        view! {
            <tr>
                <th scope="row">{if attack == 0 { "Start".to_owned() } else { attack.to_string() }}</th>
                {Outcome::ALL.map(|outcome| view! { <td>{odds.of(outcome).to_string()}</td> })}
            </tr>
        }
    };
    view! {
        <ChartTable>
            <thead>
                <tr>
                    <th scope="col">"Attack"</th>
                    {replay.names().map(|name| view! { <th scope="col"><Name value=name /></th> })}
                    <th scope="col">"Draw"</th>
                </tr>
            </thead>
            <tbody>
                <For each=move || 0..=replay.shown.get() key=|attack| *attack children=row />
            </tbody>
        </ChartTable>
    }
}
