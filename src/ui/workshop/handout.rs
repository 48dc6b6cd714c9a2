//! Opens a starter that came in the address, as a teacher hands one out.

use leptos::prelude::*;
use workshop::drafts;
use workshop::sharing::SharedStory;

use super::open_draft::OpenDraft;
use crate::ui::browser::now;
use crate::ui::route::{Page, Route, replace_address};
use crate::ui::widgets::{Button, Notice, Toast};

#[component]
pub fn Handout(draft: OpenDraft) -> impl IntoView {
    let (route, toast) = (Route::get(), Toast::get());
    let refusal = RwSignal::new(None::<String>);
    let open = move |story: SharedStory| {
        let kept = (draft.saves).change(|store| drafts::open_text(store, &story.text, now()));
        kept.map_err(|cause| cause.to_string())?;
        draft.show_latest();
        // A reload must come back to the pupil's work, and not to a new starter.
        replace_address("#/workshop");
        toast.show(match draft.saves.read(|store| drafts::list(store).len()) {
            1 => "This starter is yours to change.",
            _ => "This starter is yours to change. What you wrote before is in My stories.",
        });
        Ok(())
    };
    // Not an `Effect`, so that no other story is seen first.
    StoredValue::new_local(RenderEffect::new(move |_| {
        let visit = route.visit_to(Page::Workshop);
        let story = visit.and_then(|it| SharedStory::read_starter(&it.address.query));
        let opened = story.map(|it| untrack(|| open(it.map_err(|cause| cause.to_string())?)));
        refusal.set(opened.and_then(Result::err));
    }));
    view! {
        <ShowLet some=refusal let:message>
            <Notice message><Button label="Dismiss" on:click=move |_| refusal.set(None) /></Notice>
        </ShowLet>
    }
}
