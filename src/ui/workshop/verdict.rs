//! The verdict, which is always in view, and the notes on single lines.

use std::time::Duration;

use leptos::prelude::*;
use workshop::Note;
use workshop::verdict::{Finding, Showing};

use super::check::CHECKING;
use super::studio::Studio;
use crate::ui::browser::after_waiting;
use crate::ui::widgets::{Button, Icon, Text};

/// A check that is over sooner than this is not worth a flicker.
const A_MOMENT: Duration = Duration::from_millis(300);
/// A screen reader hears the verdict only when the typing has paused for this long.
const A_PAUSE: Duration = Duration::from_millis(1500);

#[component]
pub fn VerdictPanel() -> impl IntoView {
    let studio = Studio::get();
    let check = studio.check;
    let is_current = Memo::new(move |_| check.is_current.get());
    let (is_slow, spoken) = (RwSignal::new(true), RwSignal::new(String::new()));
    Effect::new(move || {
        if is_current.get() {
            is_slow.set(false);
            after_waiting(A_PAUSE, move || spoken.set(check.finding.get().words));
        } else {
            after_waiting(A_MOMENT, move || is_slow.set(true));
        }
    });
    let shown = Memo::new(move |_| match is_slow.get() {
        true => Finding::plain(CHECKING, "Checking…"),
        false => check.finding.get(),
    });
    let value = move || match is_current.get() {
        true => check.finding.read().value.clone(),
        false => CHECKING.to_owned(),
    };
    let icon = move || match shown.read().value.as_str() {
        "sound" => "check",
        "mistakes" => "pencil",
        "trap" | "unwinnable" => "flag",
        _ => "help",
    };
    let watch_button = move |label, of: fn(&Finding) -> &Option<Showing>| {
        let watch = move |_| {
            if let Some(showing) = of(&shown.get()).clone().filter(|_| is_current.get()) {
                studio.play(showing);
            }
        };
        view! {
            <Show when=move || of(&shown.read()).is_some()>
                <Button label icon="play" on:click=watch />
            </Show>
        }
    };
    let notes = Memo::new(move |_| check.notes());
    let note = move |(_, Note { line, words })| {
        view! {
            <button type="button" class="note-on-line" on:click=move |_| studio.go_to(line)>
                <b>{format!("Line {line}")}</b> " " {words}
            </button>
        }
    };
    view! {
        <section class="verdict" aria-label="Verdict" data-verdict=move || shown.read().value.clone()>
            <p class="verdict-words">
                <Icon name=icon />
                <data data-testid="verdict" value=value node_ref=check.verdict>
                    <Text value=move || shown.read().words.clone() />
                </data>
            </p>
            <p class="visually-hidden" role="status"><Text value=spoken /></p>
            <div class="verdict-more">
                <div class="verdict-notes">
                    <For each=move || notes.get().into_iter().enumerate() key=Clone::clone children=note />
                </div>
                <div class="verdict-buttons">
                    {watch_button("Watch it go wrong", |finding| &finding.trap)}
                    {watch_button("Watch it being won", |finding| &finding.solution)}
                </div>
            </div>
        </section>
    }
}
