//! The pupil's guess, which can be changed until the odds are revealed.

use arena::Seat;
use arena::lab::read_guess;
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
    let value = lab.field(|fields| &mut fields.guess);
    let guess = Memo::new(move |_| read_guess(&value.read()));
    let error = Signal::derive(move || guess.get().err());
    // A fraction is shown as it was understood.
    let reading = move || match guess.get() {
        Ok(Some(guess)) if value.read().trim() != guess.to_string() => {
            format!("That counts as {guess} out of 100.")
        }
        _ => String::new(),
    };
    view! {
        <NumberField id="guess" label="Your guess" value low=0 high=100_u32 error node_ref=lab.guess_field />
        <p class="note" role="status"><Text value=reading /></p>
    }
}
