//! Running a trial, and what came of it.

use arena::lab::{MOST_BATTLES, telling, whole_number};
use arena::{Chance, Outcome, Seat, odds_labels};
use base::text::grouped;
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::experiment::Experiment;
use super::finding::Finding;
use super::running_share::RunningShare;
use crate::ui::arena::odds_bar::{LEFT_TO_RIGHT, OddsBar, OutcomeLabel};
use crate::ui::arena::parts::Panel;
use crate::ui::browser::{after_render, focus};
use crate::ui::widgets::{Button, Figure, Look, NumberField, Progress, Text, Toast};

const SAME_DICE: &str = "This link gives everyone the same dice, so Run plays the same battles \
    again. For new ones, make the trial longer.";

#[component]
pub fn TrialPanel(lab: Experiment) -> impl IntoView {
    let name = lab.spoken_name(Seat::P1);
    // It is read out, so it waits for the last battle.
    let result = move || match lab.trial.read().score() {
        _ if lab.is_playing() => String::new(),
        score if score.battles == 0 => "No battles yet. Press Run.".to_owned(),
        score => telling::result(&name, score),
    };
    view! {
        <Panel class="trial" title="Put it to the test">
            <Controls lab />
            {lab.link.read_value().seed.map(|_| view! { <p class="note">{SAME_DICE}</p> })}
            <Tally lab />
            <div class="latest">
                <p role="status"><Text value=result /></p>
                <Progress job=lab.job doing="Fighting" />
            </div>
            <RunningShare lab />
            <Answer lab />
        </Panel>
    }
}

#[component]
fn Controls(lab: Experiment) -> impl IntoView {
    let (field, toast) = (NodeRef::<html::Input>::new(), Toast::get());
    let value = lab.field(|fields| &mut fields.battles);
    let battles = move || whole_number("The number of battles", &value.read(), 1..=MOST_BATTLES);
    // A field that has only been emptied, to type another number, is no mistake yet.
    let was_refused = RwSignal::new(false);
    let error = move || (battles().err()).filter(|_| was_refused.get() || !value.read().is_empty());
    let run = move |event: SubmitEvent| {
        event.prevent_default();
        was_refused.set(battles().is_err());
        match battles() {
            Ok(battles) => lab.run(battles),
            Err(_) => focus(field),
        }
    };
    let add = move |more: u32| {
        let add = move |_| {
            if !lab.add(more) {
                let most = grouped(MOST_BATTLES);
                toast.show(format!(
                    "A trial holds at most {most} battles. Run starts a new one."
                ));
            }
        };
        view! { <Button label=format!("{more} more") on:click=add /> }
    };
    view! {
        <div class="knobs">
            <form on:submit=run>
                <NumberField id="battles" label="Battles" value low=1 high=MOST_BATTLES error=Signal::derive(error) node_ref=field />
                <Button label="Run" icon="play" look=Look::Primary submit=true />
            </form>
            <div class="button-row">{[1, 10, 100].map(add)}</div>
        </div>
    }
}

#[component]
fn Tally(lab: Experiment) -> impl IntoView {
    let figure = move |outcome: Outcome| {
        let count = move || lab.trial.read().count(outcome);
        let share = move || match lab.trial.read().battles() {
            0 => "–".to_owned(),
            battles => Chance::ratio(count(), battles).to_string(),
        };
        view! {
            <p class=outcome.id()>
                <OutcomeLabel outcome names=odds_labels(&lab.drafts()) />
                <Figure
                    test_id=format!("tally-{}", outcome.id())
                    value=move || count().to_string()
                    words=move || grouped(count())
                />
                " "
                <Text value=share />
            </p>
        }
    };
    view! { <div class="chances tally">{LEFT_TO_RIGHT.map(figure)}</div> }
}

/// The exact odds, or the button that reveals them.
#[component]
fn Answer(lab: Experiment) -> impl IntoView {
    let heading = NodeRef::<html::H3>::new();
    let reveal = move |_| {
        let revealed = lab.notebook.write().reveal();
        match revealed {
            Ok(()) => after_render(move || focus(heading)),
            Err(_) => focus(lab.guess_field),
        }
    };
    let curtain = move || {
        view! {
            <p class="note">"The exact odds are hidden. Guess, test your guess, and then look."</p>
            <Button label="Reveal the odds" icon="hint" on:click=reveal />
        }
    };
    let of_guess = Signal::derive(move || {
        Some(telling::guess_verdict(
            lab.notebook.read().guess?,
            lab.exact()?,
        ))
    });
    let of_trial = Signal::derive(move || {
        let (score, notebook) = (lab.trial.read().score(), lab.notebook.read());
        let exact = lab
            .exact()
            .filter(|_| score.battles > 0 && !lab.is_playing())?;
        Some(telling::band_verdict(score, &notebook.earlier, exact))
    });
    view! {
        <div class="answer">
            <ShowLet some=move || lab.odds.get() fallback=curtain let:odds>
                <h3 tabindex="-1" node_ref=heading>"The exact odds"</h3>
                <OddsBar id="odds" odds names=odds_labels(&lab.drafts()) />
                <Finding words=of_guess />
                <Finding words=of_trial />
            </ShowLet>
        </div>
    }
}
