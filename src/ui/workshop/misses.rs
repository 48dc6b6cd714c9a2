//! The lines that the author's story did not understand, each with the ways to teach it.

use leptos::prelude::*;
use workshop::forms::Form;
use workshop::misses::{Lesson, Miss};

use super::studio::Studio;
use crate::ui::browser::{after_render, gradually};
use crate::ui::widgets::{Button, Dialog, Look, Name, Notice};

#[component]
pub fn Misses(
    /// The story has been changed, and the game can carry on in it.
    #[prop(into)]
    on_taught: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let studio = Studio::get();
    let refusal = RwSignal::new(None::<String>);
    let forget = move |miss: &Miss| {
        studio.misses.write().retain(|it| it.words != miss.words);
        if studio.misses.read().is_empty() {
            on_close.run(());
        }
    };
    let row = move |miss: Miss| {
        let (words, place, form) = (miss.words.clone(), miss.place().to_owned(), miss.form());
        // That a line means some other command is the boldest guess, so it comes last.
        let (meanings, names): (Vec<_>, Vec<_>) = miss
            .lessons()
            .into_iter()
            .partition(|it| matches!(it, Lesson::Means { .. }));
        let miss = StoredValue::new(miss);
        let lesson = move |lesson: Lesson| {
            let label = lesson.words();
            let teach = move |_| match lesson.edit(&studio.text()) {
                Ok(edit) => {
                    forget(&miss.get_value());
                    studio.apply_quietly(&edit);
                    on_taught.run(());
                }
                Err(why_not) => refusal.set(Some(why_not)),
            };
            view! { <Button label on:click=teach /> }
        };
        let write = move |_| {
            let miss = miss.get_value();
            on_close.run(());
            after_render(move || studio.ask(form, Some(&miss)));
        };
        view! {
            <li>
                <p><strong><Name value=words.clone() /></strong> " " <span class="aside">"in " <Name value=place /></span></p>
                <Button
                    label=format!("Never mind “{words}”")
                    icon="trash"
                    look=Look::Quiet
                    icon_only=true
                    on:click=move |_| forget(&miss.get_value())
                />
                {names.into_iter().map(lesson).collect_view()}
                <Button label=if form == Form::Rule { "Make it a rule" } else { "Make it a choice" } on:click=write />
                {meanings.into_iter().map(lesson).collect_view()}
            </li>
        }
    };
    // Each row asks the parser many times.
    let shown = gradually(Signal::derive(move || studio.misses.read().len()), 1);
    let misses = move || studio.misses.get().into_iter().take(shown.get());
    view! {
        <Dialog title="Not understood" on_dismiss=on_close>
            <p class="desk-note">"Your story had no answer to these. Other players may type them too."</p>
            <ShowLet some=refusal let:message><Notice message /></ShowLet>
            <ul class="misses"><For each=misses key=|it| it.words.clone() children=row /></ul>
        </Dialog>
    }
}
