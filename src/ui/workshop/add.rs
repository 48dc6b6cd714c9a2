//! The form behind each of the buttons that add to the story.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;
use workshop::additions::{Addition, Choice, Question};

use super::studio::Studio;
use crate::ui::widgets::{Button, Dialog, Look, Notice, TextField};

#[component]
pub fn AddDialog(
    addition: Addition,
    questions: Vec<Question>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let studio = Studio::get();
    let first_field = NodeRef::<html::Input>::new();
    let refusal = RwSignal::new(None::<String>);
    let answers: Vec<RwSignal<String>> = (questions.iter())
        .map(|question| RwSignal::new(question.first_answer.clone()))
        .collect();
    let field = |(index, question): (usize, Question)| {
        let (id, value, label) = (format!("answer-{index}"), answers[index], question.label);
        let node_ref = if index == 0 {
            first_field
        } else {
            NodeRef::new()
        };
        match question.choices.is_empty() {
            true => Either::Left(view! {
                <TextField id value error=None placeholder=question.example node_ref>{label}</TextField>
            }),
            false => Either::Right(view! { <Picker id label value choices=question.choices /> }),
        }
    };
    let fields = questions.into_iter().enumerate().map(field).collect_view();
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let answers: Vec<String> = answers.iter().map(|answer| answer.get()).collect();
        match addition.edit(&studio.text(), &answers) {
            Ok(edit) => {
                on_close.run(());
                studio.apply(edit);
            }
            Err(why_not) => refusal.set(Some(why_not)),
        }
    };
    view! {
        <Dialog title=addition.entry().1 on_dismiss=on_close first_field>
            // A capital would turn "cat" into a person's own name.
            <form class="addition" autocapitalize="none" on:submit=add>
                {fields}
                <Show when=move || refusal.read().is_some()>
                    <Notice message=move || refusal.get().unwrap_or_default() />
                </Show>
                <div class="button-row">
                    <Button label="Add it" look=Look::Primary submit=true />
                </div>
            </form>
        </Dialog>
    }
}

#[component]
pub fn Picker(
    #[prop(into)] id: String,
    label: &'static str,
    value: RwSignal<String>,
    choices: Vec<Choice>,
) -> impl IntoView {
    let option = |choice: Choice| {
        let selected = choice.answer == *value.read_untracked();
        view! { <option value=choice.answer selected=selected>{choice.words}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |event| value.set(event_target_value(&event))>
                {choices.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}
