//! The pupil's guess, which can be changed until the odds are revealed.

use arena::Seat;
use arena::lab::whole_number;
use leptos::prelude::*;

use super::experiment::Experiment;
use crate::ui::arena::parts::Panel;
use crate::ui::widgets::{NumberField, Text};

#[component]
pub fn GuessPanel(lab: Experiment) -> impl IntoView {
    let question = format!(
        "Out of 100 battles, how many will {} win?",
        lab.spoken_name(Seat::P1)
    );
    let settled = move || match lab.notebook.read().guess {
        Some(guess) => format!("You guessed {guess}."),
        None => "You made no guess this time.".to_owned(),
    };
    view! {
        <Panel class="guess" title="Guess first">
            <p>{question}</p>
            <Show when=move || lab.exact().is_some() fallback=move || view! { <GuessField lab /> }>
                <p><strong><Text value=settled /></strong></p>
            </Show>
        </Panel>
    }
}

#[component]
fn GuessField(lab: Experiment) -> impl IntoView {
    let earlier = lab.notebook.read_untracked().guess;
    let value = RwSignal::new(earlier.map(|it| it.to_string()).unwrap_or_default());
    let error = RwSignal::new(None);
    let read = move |text: &String| {
        let guess = whole_number("Your guess", text, 0..=100);
        lab.notebook.write().guess = guess.clone().ok();
        error.set(guess.err());
    };
    Effect::watch(move || value.get(), move |text, _, _| read(text), false);
    view! { <NumberField id="guess" label="Your guess" value low=0 high=100_u32 error /> }
}
