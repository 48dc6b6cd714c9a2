//! The form behind each of the buttons that write for the author.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;
use workshop::forms::{Choice, Form, Question};

use super::studio::Studio;
use crate::ui::widgets::{Button, Dialog, Look, Notice, TextField};

#[derive(Clone)]
pub struct OpenForm {
    pub form: Form,
    pub questions: Vec<Question>,
    /// The line of a try-out that it is to answer, if any.
    pub miss: Option<String>,
}

#[component]
pub fn FormDialog(open: OpenForm) -> impl IntoView {
    let (
        studio,
        OpenForm {
            form,
            questions,
            miss,
        },
    ) = (Studio::get(), open);
    let close = move || studio.form.set(None);
    let refusal = RwSignal::new(None::<String>);
    let answers: Vec<RwSignal<String>> = (questions.iter())
        .map(|question| RwSignal::new(question.first_answer.clone()))
        .collect();
    let first_field = NodeRef::<html::Input>::new();
    // The focus passes over what has been typed for the author, but never over a list.
    let first = questions
        .iter()
        .position(|it| it.first_answer.is_empty() || !it.choices.is_empty());
    let field = |(index, question): (usize, Question)| {
        let (id, value, label) = (format!("answer-{index}"), answers[index], question.label);
        let node_ref = if Some(index) == first {
            first_field
        } else {
            NodeRef::new()
        };
        let only_if = question
            .only_if
            .map(|(other, wanted)| (answers[other], wanted));
        let is_hidden =
            move || only_if.is_some_and(|(other, wanted)| !wanted.contains(&other.read().as_str()));
        let field = match question.choices.is_empty() {
            true => Either::Left(view! {
                <TextField id value error=None placeholder=question.example node_ref>{label}</TextField>
            }),
            false => Either::Right(view! { <Picker id label value choices=question.choices /> }),
        };
        view! { <div hidden=is_hidden>{field}</div> }
    };
    let fields = questions.into_iter().enumerate().map(field).collect_view();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let answers: Vec<String> = answers.iter().map(|answer| answer.get()).collect();
        match form.edit(&studio.text(), &answers) {
            Ok(edit) => {
                studio
                    .misses
                    .write()
                    .retain(|it| Some(&it.words) != miss.as_ref());
                if let Some(afterword) = form.afterword(&edit.applied_to(&studio.text()), &answers)
                {
                    studio.toast.show(afterword);
                }
                close();
                studio.apply(edit);
            }
            Err(why_not) => refusal.set(Some(why_not)),
        }
    };
    view! {
        <Dialog title=form.entry().title on_dismiss=close first_field>
            // A capital would turn "cat" into a person's own name.
            <form class="addition" autocapitalize="none" on:submit=submit>
                {fields}
                <Show when=move || refusal.read().is_some()>
                    <Notice message=move || refusal.get().unwrap_or_default() />
                </Show>
                <div class="button-row">
                    <Button label=form.action() look=Look::Primary submit=true />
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
