//! The screen at the end of a run.

use std::time::Duration;

use leptos::prelude::*;

use super::ladder::Trail;
use super::reckoning::{Choices, Verdicts};
use super::record::{OtherLadders, RecordPanel};
use super::shown::{Shown, address_of};
use crate::arena::gauntlet::{BestPlay, Grade, Reckoning};
use crate::ui::arena::roster::KeepButton;
use crate::ui::arena::stage::{Pose, Stage};
use crate::ui::browser::{after_waiting, now};
use crate::ui::widgets::{Button, Figure, Look, ScreenHeading, Toast, copy_result};

/// The reckoning gives the browser a turn after this many milliseconds of work.
const SLICE_MS: u64 = 15;

#[component]
pub fn EndingScreen(shown: Shown) -> impl IntoView {
    let reckoning = reckon(shown);
    let climb = shown.climb.read_value();
    let (headline, result, stances) = match climb.is_won() {
        true => ("You are the champion!", "won", ["-win", "-down"]),
        false => ("Your climb is over", "lost", ["-down", "-win"]),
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
    let copy = move |_| {
        let boast = shown.climb.read_value().boast(grade);
        let result = format!("Lyrica · {}\n{boast}\nYour turn!", shown.title());
        copy_result(result, &address_of(seed), toast);
    };
    let practise = move |_| {
        shown
            .saves
            .change_gauntlet(&|logbook| logbook.practise(seed))
    };
    view! {
        <div class="ways-on">
            <OtherLadders shown look=Look::Primary />
            <Button label="Practise this ladder" icon="restart" on:click=practise />
            <Button label="Copy result" icon="link" on:click=copy />
            {champion.map(|warrior| view! { <KeepButton warrior /> })}
        </div>
    }
}

/// Works the reckoning out in slices, and saves its grade.
fn reckon(shown: Shown) -> ReadSignal<Option<Reckoning>> {
    let (reckoning, set_reckoning) = signal(None);
    let best_play = StoredValue::new(Some(BestPlay::new(shown.climb.read_value().ladder.clone())));
    let next_slice = Trigger::new();
    let work = move || {
        let Some(mut studying) = best_play.write_value().take() else {
            return;
        };
        let start = now();
        while studying.study() {
            if now().abs_diff(start) >= SLICE_MS {
                best_play.set_value(Some(studying));
                return next_slice.notify();
            }
        }
        let done = Reckoning::new(&shown.climb.read_value(), &mut studying);
        shown.change(&|run| run.set_grade(done.grade));
        set_reckoning.set(Some(done));
    };
    Effect::new(move || {
        next_slice.track();
        after_waiting(Duration::ZERO, work);
    });
    reckoning
}
