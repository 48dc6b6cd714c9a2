//! The player's record, and the ways to other ladders.

use leptos::prelude::*;

use super::shown::{Shown, address_of};
use crate::arena::gauntlet::{Grade, Run, rung_of};
use crate::ui::arena::parts::Panel;
use crate::ui::browser::fresh_seed;
use crate::ui::route::navigate;
use crate::ui::today::{today, todays_seed};
use crate::ui::widgets::{Button, Figure, Look, Name};

/// Older unfinished runs are not listed, but their links still resume them.
const MOST_LISTED: usize = 5;

#[component]
pub fn RecordPanel(
    shown: Shown,
    /// Buttons to put below it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (saves, seed) = (shown.saves, shown.seed());
    let record = Memo::new(move |_| saves.with_gauntlet(|logbook| logbook.record(today())));
    let figure = move |(at, (label, id)): (usize, (&'static str, &'static str))| {
        let value = move || {
            let record = record.get();
            let grade = record.best_grade.map_or("–", Grade::letter).to_owned();
            [
                record.runs.to_string(),
                record.wins.to_string(),
                grade,
                record.streak.to_string(),
            ][at]
                .clone()
        };
        view! { <div><dt>{label}</dt> <dd><Figure test_id=id value /></dd></div> }
    };
    let figures = [
        ("Runs", "runs"),
        ("Wins", "wins"),
        ("Best grade", "best-grade"),
        ("Days in a row", "streak"),
    ];
    let waiting = move || {
        saves.with_gauntlet(|logbook| {
            let others =
                (logbook.played().rev()).filter(|run| run.is_in_progress() && run.seed != seed);
            others.take(MOST_LISTED).cloned().collect::<Vec<Run>>()
        })
    };
    view! {
        <Panel class="record" title="Your record">
            <dl>{figures.into_iter().enumerate().map(figure).collect_view()}</dl>
            <For each=waiting key=|run| run.seed let:run><WaitingRun run /></For>
            {children.map(|buttons| view! { <div class="ways-on">{buttons()}</div> })}
        </Panel>
    }
}

#[component]
fn WaitingRun(run: Run) -> impl IntoView {
    let climb = run.climb();
    let name = climb
        .warrior
        .map(|it| it.name.to_string())
        .unwrap_or_default();
    view! {
        <a class="waiting" href=address_of(run.seed)>
            <span>"Carry on with " <Name value=name /> {format!(" on rung {}", rung_of(run.battles_seen()) + 1)}</span>
        </a>
    }
}

#[component]
pub fn OtherLadders(shown: Shown, #[prop(optional)] look: Look) -> impl IntoView {
    // Before the first choice, today's is offered at the top of the screen.
    let has_begun = !shown.run.read_value().picks.is_empty();
    view! {
        <Button label="New ladder" icon="dice" look on:click=|_| navigate(&address_of(fresh_seed())) />
        {has_begun.then(|| view! { <TodayButton shown /> })}
    }
}

/// Nothing, if this is today's.
#[component]
pub fn TodayButton(shown: Shown) -> impl IntoView {
    let go = |_| navigate(&address_of(todays_seed()));
    (shown.seed() != todays_seed())
        .then(|| view! { <Button label="Today's Gauntlet" icon="flag" on:click=go /> })
}
