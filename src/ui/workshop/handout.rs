//! Opens a starter that came in the address, as a teacher hands one out.

use leptos::prelude::*;
use store::Key;
use workshop::drafts::{self, Particulars};
use workshop::sharing::SharedStory;

use super::open_draft::OpenDraft;
use crate::ui::browser::{local_time, now};
use crate::ui::route::{Page, Route, replace_address};
use crate::ui::widgets::{Button, Name, Notice, Question};

/// A starter that someone has worked on here before.
#[derive(Clone)]
struct Repeat {
    starter: String,
    draft: Key,
    description: String,
}

#[component]
pub fn Handout(draft: OpenDraft) -> impl IntoView {
    let (route, saves) = (Route::get(), draft.saves);
    let (refusal, repeat) = (RwSignal::new(None::<String>), RwSignal::new(None::<Repeat>));
    // The address loses the story, since a reload must come back to the pupil's work.
    let start = move |text: &str| match saves.change(|store| drafts::open_text(store, text, now()))
    {
        Ok(_) => {
            draft.show_latest();
            replace_address("#/workshop");
        }
        Err(cause) => refusal.set(Some(cause.to_string())),
    };
    let arrive = move |starter: String| {
        let earlier = saves.read(|store| {
            let (key, it) = drafts::begun_from(store, &starter)?;
            let (byline, time) = (Particulars::of(&it.text).byline(), local_time(it.edited));
            Some((
                key.clone(),
                format!("{} {byline}, last changed {time}", it.name()),
            ))
        });
        match earlier {
            Some((draft, description)) => repeat.set(Some(Repeat {
                starter,
                draft,
                description,
            })),
            None => start(&starter),
        }
    };
    // Not an `Effect`, so that no other story is seen first.
    StoredValue::new_local(RenderEffect::new(move |_| {
        let visit = route.visit_to(Page::Workshop);
        refusal.set(None);
        match visit.and_then(|it| SharedStory::read_starter(&it.address.query)) {
            Some(Ok(story)) => untrack(|| arrive(story.text)),
            Some(Err(cause)) => refusal.set(Some(cause.to_string())),
            None => {}
        }
    }));
    let answer = move |starts_again: bool| {
        let asked = repeat.write().take();
        match asked {
            Some(it) if starts_again => start(&it.starter),
            Some(it) => {
                draft.open(&it.draft);
                replace_address("#/workshop");
            }
            None => {}
        }
    };
    view! {
        <ShowLet some=refusal let:message>
            <Notice message><Button label="Dismiss" on:click=move |_| refusal.set(None) /></Notice>
        </ShowLet>
        <ShowLet some=repeat let:repeat>
            <Question title="Is this one yours?" yes="Start a new copy" no="Carry on with it" on_answer=answer>
                <p><strong><Name value=repeat.description /></strong></p>
                <p>"It looks as if it began from this starter. Whichever you choose, it stays in My stories."</p>
            </Question>
        </ShowLet>
    }
}
