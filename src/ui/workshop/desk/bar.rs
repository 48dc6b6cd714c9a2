//! The bar itself.

use leptos::html;
use leptos::prelude::*;
use workshop::drafts::Downloaded;

use super::share::ShareDialog;
use super::versions::VersionsDialog;
use crate::ui::browser::{after_render, focus, focus_is_lost};
use crate::ui::widgets::{Button, Look, Name, Text};
use crate::ui::workshop::library::Shelf;
use crate::ui::workshop::open_draft::OpenDraft;

#[component]
pub fn Desk(
    draft: OpenDraft,
    /// The author wants a new story, and there is room for one.
    #[prop(into)]
    on_new: Callback<()>,
) -> impl IntoView {
    let shelf = Shelf::get();
    let (shows_versions, shows_share) = (RwSignal::new(false), RwSignal::new(false));
    // A dropped file or a link can open another story beneath these.
    Effect::new(move || {
        draft.opened.track();
        shows_versions.set(false);
        shows_share.set(false);
    });
    // Dropped files open the list with no button to hand the focus back to.
    let list_button = NodeRef::<html::Button>::new();
    Effect::watch(
        move || shelf.is_open.get(),
        move |_, _, _| {
            after_render(move || {
                if focus_is_lost() {
                    focus(list_button);
                }
            })
        },
        false,
    );
    let begin = move |_| {
        if draft.may_add_another() {
            on_new.run(());
        }
    };
    view! {
        <section class="desk" aria-label="Your story">
            <div class="desk-about" class:is-unsaved=move || draft.unsaved_because().is_some()>
                <h2><Name value=move || draft.name() /></h2>
                <p data-testid="keeping"><Text value=move || standing(draft) /></p>
            </div>
            <div class="desk-tools">
                <Button label="My stories" icon="books" look=Look::Quiet node_ref=list_button on:click=move |_| shelf.is_open.set(true) />
                <Button label="New" icon="new-page" look=Look::Quiet on:click=begin />
                <Button label="Versions" icon="clock" look=Look::Quiet on:click=move |_| shows_versions.set(true) />
                <Button label="Download" icon="download" look=Look::Quiet on:click=move |_| draft.download() />
                <Button label="Share" icon="link" look=Look::Quiet on:click=move |_| shows_share.set(true) />
            </div>
        </section>
        <Show when=move || shows_versions.get()>
            <VersionsDialog draft on_close=move || shows_versions.set(false) />
        </Show>
        <Show when=move || shows_share.get()>
            <ShareDialog draft on_close=move || shows_share.set(false) />
        </Show>
    }
}

/// How safe the text in the editor is.
fn standing(draft: OpenDraft) -> String {
    let Some(downloaded) = draft.downloaded() else {
        return "Change it, and it is saved in this browser.".to_owned();
    };
    let saved = match draft.unsaved_because() {
        Some(cause) => format!("Not saved, because {cause}."),
        None if downloaded == Downloaded::ThisVersion => "Saved in this browser.".to_owned(),
        None => "Saved in this browser only.".to_owned(),
    };
    format!("{saved} {}.", downloaded.words())
}
