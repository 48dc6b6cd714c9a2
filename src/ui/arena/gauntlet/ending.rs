//! The screen at the end of a run.

use arena::gauntlet::{BestPlay, Grade, Reckoning};
use leptos::prelude::*;

use super::ladder::Trail;
use super::reckoning::{Choices, Verdicts};
use super::record::{OtherLadders, RecordPanel};
use super::shown::{Shown, address_of, change_logbook};
use crate::ui::arena::roster::KeepButton;
use crate::ui::arena::stage::{Pose, Stage};
use crate::ui::browser::Job;
use crate::ui::widgets::{Button, Figure, Look, ScreenHeading, Toast, copy_result};

#[component]
pub fn EndingScreen(shown: Shown) -> impl IntoView {
    let reckoning = reckon(shown);
    let climb = shown.climb.read_value();
    let headline = match (shown.is_practice(), climb.is_won()) {
        (false, true) => "You are the champion!",
        (false, false) => "Your climb is over",
        (true, true) => "You won in practice!",
        (true, false) => "Your practice is over",
    };
    let (result, stances) = match climb.is_won() {
        true => ("won", ["-win", "-down"]),
        false => ("lost", ["-down", "-win"]),
    };
    let warriors = &climb.battles[shown.battles() - 1].warriors;
    let poses = [0, 1].map(|seat| {
        let ready = Pose::ready(warriors[seat].class);
        let stance = stances[seat];
        Memo::new(move |_| Pose {
            stance,
            ..ready.clone()
        })
    });
    let ending = climb.ending();
    view! {
        <div class="arena two-parts">
            <div>
                <div class="meeting finale">
                    <Stage poses />
                    <ScreenHeading>{headline}</ScreenHeading>
                    <p><Figure test_id="run-result" value=result words=ending /></p>
                    <p class="note">{shown.dated_title()}</p>
                    <Trail shown />
                </div>
                <ShowLet some=reckoning fallback=|| view! { <p class="weighing">"Weighing your choices…"</p> } let:reckoning>
                    <Verdicts shown reckoning=reckoning.clone() />
                    <WaysOn shown grade=reckoning.grade />
                </ShowLet>
            </div>
            <div>
                <ShowLet some=reckoning let:reckoning>
                    <Choices shown reckoning />
                    <RecordPanel shown />
                </ShowLet>
            </div>
        </div>
    }
}

#[component]
fn WaysOn(shown: Shown, grade: Grade) -> impl IntoView {
    let (toast, seed) = (Toast::get(), shown.seed());
    let champion = shown
        .climb
        .with_value(|it| it.warrior.clone().filter(|_| it.is_won()));
    // Practice leaves the real result standing, so that is the one to pass on.
    let (counted, grade) = match untrack(|| shown.real_result()) {
        Some(run) => (
            Shown::new(run.clone()),
            run.finish().and_then(|it| it.grade),
        ),
        None => (shown, Some(grade)),
    };
    let copy_button = grade.map(|grade| {
        let copy = move |_| {
            let boast = counted.climb.read_value().boast(grade);
            let result = format!("Lyrica · {}\n{boast}\nYour turn!", counted.dated_title());
            copy_result(result, &address_of(seed), toast);
        };
        view! { <Button label="Copy result" icon="link" on:click=copy /> }
    });
    let practise = move |_| change_logbook(shown.saves, &|logbook| logbook.practise(seed));
    view! {
        <div class="ways-on">
            <OtherLadders shown look=Look::Primary />
            <Button label="Practise this ladder" icon="restart" on:click=practise />
            {copy_button}
            {champion.map(|warrior| view! { <KeepButton warrior /> })}
        </div>
    }
}

/// Works the reckoning out in slices, and saves its grade.
fn reckon(shown: Shown) -> ReadSignal<Option<Reckoning>> {
    let (reckoning, set_reckoning) = signal(None);
    let mut best_play = BestPlay::new(shown.climb.read_value().ladder.clone());
    Job::new().start_soon(move || {
        best_play.study().or_else(|| {
            let done = Reckoning::new(&shown.climb.read_value(), &mut best_play);
            shown.change(&|run| run.set_grade(done.grade));
            set_reckoning.set(Some(done));
            None
        })
    });
    reckoning
}
