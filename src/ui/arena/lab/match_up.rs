//! The two warriors under test, with all that a guess can go on.

use arena::{Draft, Seat, Stat};
use leptos::prelude::*;

use super::experiment::Experiment;
use crate::ui::arena::stage::{Pose, Stage};
use crate::ui::widgets::{Name, Unseen};

#[component]
pub fn MatchUp(lab: Experiment) -> impl IntoView {
    let drafts = lab.drafts();
    let poses = (drafts.each_ref().map(|draft| draft.class))
        .map(|class| Memo::new(move |_| Pose::ready(class)));
    let row = |title: &'static str, cell: &dyn Fn(&Draft) -> String| {
        let cells = drafts
            .each_ref()
            .map(|draft| view! { <td>{cell(draft)}</td> });
        view! { <tr><th scope="row">{title}</th> {cells}</tr> }
    };
    let stats = Stat::ALL.map(|stat| row(stat.name(), &|draft| stat.span_text(draft.span(stat))));
    let has_names = drafts.iter().any(|draft| draft.name.is_some());
    let class = has_names.then(|| row("Class", &|draft| draft.class.name().to_owned()));
    let special = row("Special", &|draft| {
        let special = draft.class.special();
        format!("{}. {}", special.name(), special.description())
    });
    let is_rolled = drafts.iter().any(Draft::has_rolled_stats);
    view! {
        <section class="panel contenders" aria-label="The warriors">
            <Stage poses />
            <table>
                <thead>
                    <tr>
                        <th scope="col"><Unseen>"Stat"</Unseen></th>
                        {Seat::BOTH.map(|seat| view! { <SeatHeading lab seat /> })}
                    </tr>
                </thead>
                <tbody>{class} {stats} {special}</tbody>
            </table>
            <p class="note">
                "The faster one starts. Evade is the chance of dodging, and a hit does attack minus defence."
                {is_rolled.then_some(" A range is rolled again for each battle.")}
            </p>
        </section>
    }
}

/// The top of one warrior's column.
#[component]
pub fn SeatHeading(lab: Experiment, seat: Seat) -> impl IntoView {
    view! { <th scope="col" class=seat.id()><Name value=lab.label(seat) /></th> }
}
