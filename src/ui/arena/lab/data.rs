//! The trial's battles one by one: as replays, and as a file.

use arena::lab::{Sheet, whole_number};
use arena::{Bout, Outcome};
use base::text::grouped;
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::experiment::{BATCH, Experiment};
use crate::ui::arena::address::battle_address;
use crate::ui::arena::parts::Panel;
use crate::ui::browser::{Job, after_paint, download, focus};
use crate::ui::route::{Page, Route, navigate};
use crate::ui::widgets::{Button, Name, NumberField, Progress, Toast};

/// How many of the latest battles are listed.
const LISTED: u32 = 12;
const NO_BATTLES: &str = "There are no battles yet. Press Run first.";

#[component]
pub fn DataPanel(lab: Experiment) -> impl IntoView {
    view! {
        <div class="data">
            <Panel class="replays" title="Watch a battle">
                <Latest lab />
                <AnyBattle lab />
            </Panel>
            <Panel class="export" title="Take the data away">
                <p class="note">
                    "A file for any spreadsheet, with a row for each battle of this trial: both \
                    warriors, who went first, the attacks, the winner and the health left."
                </p>
                <Export lab />
            </Panel>
        </div>
    }
}

/// The battle's own address. It keeps the odds hidden for as long as the Lab does.
fn replay_address(lab: Experiment, number: u32) -> String {
    let bout = Bout::new(lab.drafts(), lab.trial.read().seed_of(number));
    battle_address(bout, lab.exact().is_none())
}

#[component]
fn Latest(lab: Experiment) -> impl IntoView {
    let latest = Memo::new(move |_| {
        if lab.is_playing() {
            return Vec::new();
        }
        let trial = lab.trial.read();
        let numbers = trial.battles().saturating_sub(LISTED) + 1..=trial.battles();
        let entry = |number| {
            Some((
                number,
                trial.outcome_of(number)?,
                replay_address(lab, number),
            ))
        };
        numbers.filter_map(entry).collect()
    });
    let entry = move |(number, outcome, address): (u32, Outcome, String)| {
        let winner = match outcome {
            Outcome::Win(seat) => lab.label(seat),
            Outcome::Draw => "Draw".to_owned(),
        };
        view! {
            <li class=outcome.id()>
                <a class="button" href=address>
                    <small>{format!("Battle {} ", grouped(number))}</small>
                    <Name value=winner />
                </a>
            </li>
        }
    };
    view! {
        <p class="note">"The latest ones are listed here with their winners. Any other opens by its number."</p>
        <ul>
            <For each=move || latest.get() key=|(_, _, address)| address.clone() children=entry />
        </ul>
    }
}

#[component]
fn AnyBattle(lab: Experiment) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let value = lab.field(|fields| &mut fields.replay);
    let played = Memo::new(move |_| lab.trial.read().battles());
    let number = move || match played.get() {
        0 => Err(NO_BATTLES.to_owned()),
        played => whole_number("The battle's number", &value.read(), 1..=played),
    };
    // A pupil who comes back from a replay goes on from here, not from the top.
    let button = NodeRef::<html::Button>::new();
    if untrack(|| Route::get().0.read().came_from == Some(Page::Arena) && lab.battles() > 0) {
        after_paint(move || focus(button));
    }
    let was_refused = RwSignal::new(false);
    let error = Signal::derive(move || number().err().filter(|_| was_refused.get()));
    let watch = move |event: SubmitEvent| {
        event.prevent_default();
        match number() {
            Ok(number) => navigate(&replay_address(lab, number)),
            Err(_) => {
                was_refused.set(true);
                focus(field);
            }
        }
    };
    view! {
        <form on:submit=watch>
            <NumberField id="replay" label="Battle number" value low=1 high=played error node_ref=field />
            <Button label="Watch" icon="swords" submit=true node_ref=button />
        </form>
    }
}

#[component]
fn Export(lab: Experiment) -> impl IntoView {
    let (job, toast) = (Job::new(), Toast::get());
    let export = move |_| {
        let (seed, rows) = (lab.notebook.read().seed, lab.battles());
        if rows == 0 {
            return toast.show(NO_BATTLES);
        }
        let mut sheet = Sheet::new(&lab.drafts(), seed);
        job.start(move || {
            let written = rows.min(sheet.rows() + BATCH);
            sheet.write_to(written);
            if written == rows {
                download(&format!("lyrica-lab-{seed}-{rows}.csv"), sheet.bytes());
            }
            (written < rows).then(|| f64::from(written) / f64::from(rows))
        });
    };
    view! {
        <Button label="Download CSV" icon="download" on:click=export />
        <Progress job doing="Writing the file" />
    }
}
