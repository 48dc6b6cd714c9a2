//! Puts the Workshop together.

use leptos::prelude::*;
use workshop::Genre;
use workshop::verdict::Showing;

use super::desk::Desk;
use super::editor::Editor;
use super::form::FormDialog;
use super::handout::Handout;
use super::library::{Library, Shelf};
use super::manual::ManualPane;
use super::map::MapPane;
use super::open_draft::OpenDraft;
use super::printout::Printout;
use super::starters::StarterDialog;
use super::studio::{Pane, Studio};
use super::toolbar::Toolbar;
use super::try_out::GamePane;
use super::verdict::VerdictPanel;
use crate::ui::browser::set_root_attribute;
use crate::ui::stories;
use crate::ui::widgets::{Button, Look, Notice, ScreenHeading};

#[component]
pub fn WorkshopPage() -> impl IntoView {
    let draft = OpenDraft::latest();
    let failure = RwSignal::new(None::<String>);
    let open_starter = move || {
        failure.set(None);
        leptos::task::spawn_local(async move {
            match stories::text_of(Genre::Adventure.entry().starter).await {
                _ if failure.is_disposed() || untrack(|| draft.exists()) => {}
                Ok(text) => draft.start(text),
                Err(error) => failure.set(Some(error.to_string())),
            }
        });
    };
    // The screen stays once it is up, even while the last draft is being replaced.
    let has_opened = Memo::new(move |before| before == Some(&true) || draft.exists());
    Effect::new(move || {
        if !draft.exists() {
            open_starter();
        }
    });
    view! {
        <ScreenHeading unseen=true>"Workshop"</ScreenHeading>
        <Handout draft />
        <ShowLet some=failure let:message>
            <Notice message>
                <Button label="Try again" on:click=move |_| open_starter() />
            </Notice>
        </ShowLet>
        <Show when=move || has_opened.get()>
            <Workshop draft />
        </Show>
    }
}

#[component]
fn Workshop(draft: OpenDraft) -> impl IntoView {
    let studio = Studio::new(draft);
    provide_context(studio);
    let shelf = Shelf::new(draft);
    provide_context(shelf);
    let (pane, is_choosing) = (studio.pane, RwSignal::new(false));
    // Another story has been opened, so the game of the last one is of no more use.
    Effect::new(move || {
        draft.opened.track();
        studio.is_writing.set(true);
        studio.try_out.set(None);
        if pane.get_untracked() == Pane::Game {
            pane.set(Pane::Map);
        }
        studio.misses.set(Vec::new());
        studio.form.set(None);
        if std::mem::take(&mut *studio.plays_next.write_value()) {
            untrack(|| studio.play(Showing::default()));
        }
    });
    // On a small phone, a try-out takes the room of the page's header too.
    Effect::new(move || {
        let is_trying = pane.get() == Pane::Game && !studio.is_writing.get();
        set_root_attribute("data-trying", &is_trying.to_string());
    });
    // The guide is fetched when it is first wanted, and then keeps its place.
    let wants_guide = Memo::new(move |before| before == Some(&true) || pane.get() == Pane::Guide);
    view! {
        <div class="workshop" class:is-writing=studio.is_writing class:is-drop-target=shelf.intake.is_hovered>
            <div class="workshop-desk"><Desk draft on_new=move || is_choosing.set(true) /></div>
            <div class="pane-bar">
                <Tabs has_text=true />
                <Tabs has_text=false />
                <Button label="Play" icon="play" look=Look::Primary on:click=move |_| studio.play(Showing::default()) />
            </div>
            <div class="writing">
                <Toolbar />
                <Editor />
            </div>
            <VerdictPanel />
            <div class="pane" hidden=move || pane.get() != Pane::Map><MapPane /></div>
            <div class="pane" hidden=move || pane.get() != Pane::Guide>
                <Show when=move || wants_guide.get()><ManualPane /></Show>
            </div>
            <div class="pane game-pane" hidden=move || pane.get() != Pane::Game><GamePane /></div>
        </div>
        <Printout />
        <ShowLet some=studio.form let:open><FormDialog open /></ShowLet>
        <Show when=move || shelf.is_open.get()><Library /></Show>
        <Show when=move || is_choosing.get()>
            <StarterDialog draft on_close=move || is_choosing.set(false) />
        </Show>
    }
}

/// The styles show one set: on a narrow screen the text is a tab too, and on a wide one it is not.
#[component]
fn Tabs(has_text: bool) -> impl IntoView {
    let studio = Studio::get();
    let is_covered = move || has_text && studio.is_writing.get();
    let tab = move |name: &'static str, pane| {
        let is_shown = move || (studio.pane.get() == pane && !is_covered()).to_string();
        view! { <button type="button" aria-pressed=is_shown on:click=move |_| studio.show(pane)>{name}</button> }
    };
    let text = view! {
        <button type="button" aria-pressed=move || is_covered().to_string() on:click=move |_| studio.is_writing.set(true)>"Text"</button>
    };
    view! {
        <div class="pane-tabs" class:has-text=has_text role="group" aria-label="Show">
            {has_text.then_some(text)}
            {tab("Map", Pane::Map)}
            {tab("Guide", Pane::Guide)}
            <Show when=move || studio.try_out.read().is_some()>{tab("Game", Pane::Game)}</Show>
        </div>
    }
}
