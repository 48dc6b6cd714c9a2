//! Opens a starter that came in the address, as a teacher hands one out.

use leptos::prelude::*;
use store::Key;
use workshop::drafts::{self, Draft, Particulars};
use workshop::sharing::SharedStory;

use super::open_draft::OpenDraft;
use crate::ui::browser::{local_time, now};
use crate::ui::route::{Page, Route, replace_address};
use crate::ui::widgets::{Button, Dialog, Icon, Name, Notice};

const MOST_OFFERED: usize = 8;

/// A starter that has been worked on here before, perhaps by several who share the machine.
#[derive(Clone)]
struct Repeat {
    starter: String,
    /// Each draft, with its name and author and when it was changed.
    drafts: Vec<(Key, String, String)>,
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
        let describe = |(key, it): (&Key, &Draft)| {
            let name = format!("{} {}", it.name(), Particulars::of(&it.text).byline());
            (key.clone(), name, local_time(it.edited))
        };
        let drafts = saves.read(|store| {
            let begun = drafts::begun_from(store, &starter).into_iter();
            Vec::from_iter(begun.take(MOST_OFFERED).map(describe))
        });
        match drafts.is_empty() {
            true => start(&starter),
            false => repeat.set(Some(Repeat { starter, drafts })),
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
    // Closing the question must not leave a pupil in someone else's story.
    let start_again = move || {
        let asked = repeat.write().take();
        if let Some(it) = asked {
            start(&it.starter);
        }
    };
    let offer = move |(key, name, time): (Key, String, String)| {
        let carry_on = move |_| {
            repeat.set(None);
            draft.open(&key);
            replace_address("#/workshop");
        };
        view! {
            <button type="button" class="starter" on:click=carry_on>
                <Icon name="pencil" />
                <strong><Name value=name /></strong>
                " "
                <span class="aside">{time}</span>
            </button>
        }
    };
    view! {
        <ShowLet some=refusal let:message>
            <Notice message><Button label="Dismiss" on:click=move |_| refusal.set(None) /></Notice>
        </ShowLet>
        <ShowLet some=repeat let:repeat>
            <Dialog title="Is yours here?" on_dismiss=start_again>
                <p class="desk-note">"Pick yours to carry on with it. Every story stays in My stories."</p>
                {repeat.drafts.into_iter().map(offer).collect_view()}
                <div class="button-row"><Button label="Start a new copy" on:click=move |_| start_again() /></div>
            </Dialog>
        </ShowLet>
    }
}
