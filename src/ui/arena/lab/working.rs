//! Where the odds of two fixed warriors come from.

use arena::lab::{Sum, Working, with_middling_stats};
use arena::{Chance, Outcome, Seat};
use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::experiment::Experiment;
use super::match_up::SeatHeading;
use crate::ui::arena::address::lab_address;
use crate::ui::arena::parts::Panel;
use crate::ui::browser::{Mounted, after_paint, focus_in_place};

#[component]
pub fn WorkingPanel(
    lab: Experiment,
    /// Whether the pupil has asked for the working of the next Lab that opens.
    is_sought: StoredValue<bool>,
) -> impl IntoView {
    let place = NodeRef::<html::Div>::new();
    if std::mem::take(&mut *is_sought.write_value()) {
        // After the screen's heading has had its turn.
        after_paint(move || {
            focus_in_place(place);
            place.element().inspect(|it| it.scroll_into_view());
        });
    }
    let middling = || (lab.link.read_value()).for_pair(with_middling_stats(&lab.drafts()));
    let content = match Working::new(&lab.drafts()) {
        Some(working) => Either::Left(view! { <Explanation lab working /> }),
        None => Either::Right(view! {
            <p class="note">
                "These odds are an average over every way in which the stats can be rolled. Fix all \
                the stats, and the sum is short enough to follow."
            </p>
            <a class="button" href=lab_address(&middling()) on:click=move |_| is_sought.set_value(true)>
                "Use middling stats"
            </a>
        }),
    };
    view! { <div class="landing" tabindex="-1" node_ref=place><Panel class="working" title="Show the working">{content}</Panel></div> }
}

#[component]
fn Explanation(lab: Experiment, working: Working) -> impl IntoView {
    let attacks = Seat::BOTH.map(|seat| {
        let lines = working.attacks[seat.index()].clone().into_iter();
        view! {
            <div class=seat.id()>
                <h3>{format!("When {} attacks", lab.spoken_name(seat))}</h3>
                <ul>{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </div>
        }
    });
    let sums = working.sums.into_iter();
    view! {
        <p class="finding">{working.summary}</p>
        <div class="columns">
            <div>{attacks}</div>
            <div>
                <h3>"Adding it up"</h3>
                <p>
                    "They take turns to attack. To win on a turn, you must land the finishing hit and \
                    still be standing. Multiply those two chances, then add up each column."
                </p>
                {sums.map(|sum| view! { <SumTable lab sum /> }).collect_view()}
                {working.average.map(|words| view! { <p>{words}</p> })}
            </div>
        </div>
    }
}

#[component]
fn SumTable(lab: Experiment, sum: Sum) -> impl IntoView {
    let row = |title: String, product: String, wins: [Option<Chance>; 2]| {
        let cells = wins.map(|win| view! { <td>{win.map(|win| win.to_string())}</td> });
        view! { <tr><th scope="row">{title}</th> <td>{product}</td> {cells}</tr> }
    };
    let steps = sum.steps.iter().map(|step| {
        let wins = Seat::BOTH.map(|seat| (seat == step.attacker).then(|| step.ends()));
        let product = format!("{} × {}", step.finishes, step.standing);
        row(step.attack.to_string(), product, wins)
    });
    let later = (sum.later).map(|wins| row("Later".to_owned(), String::new(), wins.map(Some)));
    let total = Seat::BOTH.map(|seat| Some(sum.odds.win(seat)));
    let rest = match sum.odds.of(Outcome::Draw) {
        Chance::Impossible => "It cannot be a draw".to_owned(),
        draw => format!("What is left, {draw}, is the chance of a draw after 30 attacks each"),
    };
    view! {
        {sum.example.clone().map(|words| view! { <p>{words}</p> })}
        <table>
            <caption>{format!("The chance of winning on each turn, with {} first", lab.spoken_name(sum.first))}</caption>
            <thead>
                <tr>
                    <th scope="col">"Turn"</th>
                    <th scope="col">"Finishes × standing"</th>
                    {Seat::BOTH.map(|seat| view! { <SeatHeading lab seat /> })}
                </tr>
            </thead>
            <tbody>{steps.collect_view()} {later}</tbody>
            <tfoot>{row("Total".to_owned(), String::new(), total)}</tfoot>
        </table>
        <p class="note">{format!("{rest}. The figures are rounded, so a sum can be out in its last digit.")}</p>
    }
}
