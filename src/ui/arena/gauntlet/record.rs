//! The player's record, and the ways to other ladders.

use adventure::day_of_seed;
use arena::gauntlet::{Grade, Run};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::shown::{Shown, address_of, with_logbook};
use crate::ui::arena::parts::Panel;
use crate::ui::browser::fresh_seed;
use crate::ui::route::navigate;
use crate::ui::today::{date_of_day, follow_today, seed_of, todays_seed};
use crate::ui::widgets::{Button, Figure, Look, Sentence};

/// Any more are folded away.
const MOST_IN_VIEW: usize = 5;

#[component]
pub fn RecordPanel(
    shown: Shown,
    /// Buttons to put below it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (saves, seed, today) = (shown.saves, shown.seed(), follow_today());
    let record = Memo::new(move |_| with_logbook(saves, |logbook| logbook.record(today.get())));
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
    let runs = Memo::new(move |_| {
        let (mut in_view, past) = with_logbook(saves, |it| (it.others(seed), it.past(seed)));
        let older = in_view.split_off(in_view.len().min(MOST_IN_VIEW));
        (in_view, [older, past].concat())
    });
    let links = move |runs: Vec<Run>| {
        let link = |run| view! { <OtherRun shown run /> };
        runs.into_iter().map(link).collect_view()
    };
    // Each link replays its run, and there may be thousands.
    let has_unfolded = RwSignal::new(false);
    view! {
        <Panel class="record" title="Your record">
            <dl>{figures.into_iter().enumerate().map(figure).collect_view()}</dl>
            {move || links(runs.get().0)}
            <Show when=move || !runs.read().1.is_empty()>
                <details on:toggle=move |_| has_unfolded.set(true)>
                    <summary>"Earlier runs"</summary>
                    {move || has_unfolded.get().then(|| links(runs.get().1))}
                </details>
            </Show>
            {children.map(|buttons| view! { <div class="ways-on">{buttons()}</div> })}
        </Panel>
    }
}

#[component]
fn OtherRun(shown: Shown, run: Run) -> impl IntoView {
    let (mut words, name) = run.invitation();
    if let Some(date) = day_of_seed(run.seed).or_else(|| date_of_day(run.finish()?.day)) {
        words += &format!(" ({date})");
    }
    // The link alone would open only the ladder's latest run.
    let address = address_of(run.seed);
    let open = move |click: MouseEvent| {
        click.prevent_default();
        shown.switch_to(&run);
    };
    view! { <a class="waiting" href=address on:click=open><span><Sentence words names=[name] /></span></a> }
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
    let today = follow_today();
    let go = |_| navigate(&address_of(todays_seed()));
    view! {
        <Show when=move || shown.seed() != seed_of(today.get())>
            <Button label="Today's Gauntlet" icon="flag" on:click=go />
        </Show>
    }
}
