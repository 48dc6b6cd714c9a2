//! One warrior's exact odds against each class and each kept warrior.

use arena::{Class, Draft, Forecast, Odds, Seat};
use leptos::prelude::*;

use super::experiment::Experiment;
use crate::ui::arena::address::lab_address;
use crate::ui::arena::odds_bar::LEFT_TO_RIGHT;
use crate::ui::arena::parts::Panel;
use crate::ui::arena::roster::Roster;
use crate::ui::browser::Job;
use crate::ui::widgets::{Name, Progress, Text};

#[derive(Clone)]
struct Row {
    title: String,
    /// The Lab for this pair.
    address: String,
    odds: Odds,
}

#[component]
pub fn Rivals(lab: Experiment, seat: ReadSignal<Seat>) -> impl IntoView {
    let (job, kept) = (Job::new(), Roster::get().kept);
    let rows = RwSignal::new(Vec::new());
    Effect::new(move || {
        let own = lab.drafts()[seat.get().index()].clone();
        let classes = Class::ALL.map(|class| (format!("Any {}", class.name()), Draft::new(class)));
        let kept = (kept.get().into_iter()).map(|kept| (kept.title, kept.warrior.draft()));
        let rivals: Vec<(String, Draft)> = classes.into_iter().chain(kept).collect();
        rows.set(Vec::new());
        job.start_soon(move || {
            let mut rows = rows.write();
            let (title, rival) = rivals.get(rows.len())?.clone();
            let link = lab.link.read_value().for_pair([own.clone(), rival]);
            rows.push(Row {
                title,
                address: lab_address(&link),
                odds: Forecast::new(&link.drafts).odds,
            });
            Some(rows.len() as f64 / rivals.len() as f64)
        });
    });
    let about = move || {
        let name = lab.spoken_name(seat.get());
        format!(
            "How {name} does against each class and each warrior in your roster. Pick one to test it."
        )
    };
    view! {
        <Panel class="rivals" title="Other rivals">
            <p class="note"><Text value=about /></p>
            <Progress job doing="Working out the odds" />
            <div class="scroller">
                <table>
                    <thead>
                        <tr>{["Against", "Wins", "Draws", "Loses"].map(|title| view! { <th scope="col">{title}</th> })}</tr>
                    </thead>
                    <tbody>
                        <For each=move || rows.get() key=|row| (row.title.clone(), row.address.clone()) let:row>
                            <tr>
                                <th scope="row"><a href=row.address><Name value=row.title /></a></th>
                                {LEFT_TO_RIGHT.map(|outcome| view! { <td>{row.odds.of(outcome).to_string()}</td> })}
                            </tr>
                        </For>
                    </tbody>
                </table>
            </div>
        </Panel>
    }
}
