//! The story so far. It is only ever added to, so a screen reader hears each reply once.

use std::ops::Range;

use adventure::saves::Arrival;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{Element, MouseEvent};

use super::game::Game;
use super::keeper::Edition;
use super::turns::{TURNS_IN_GROUP, Turns};
use crate::ui::browser::{Mounted, after_render, gradually, listen};
use crate::ui::saves::Saves;
use crate::ui::widgets::Text;

/// The command field is described by the element with this id, until a line is played.
const INTRODUCTION: &str = "story-introduction";

/// Which turns there are, and which of them the player has seen before.
#[derive(Clone, PartialEq)]
struct Extent {
    edition: Edition,
    numbers: Range<usize>,
    first_new: usize,
}

impl Extent {
    fn new(game: Game, before: Option<&Self>) -> Self {
        let edition = game.edition.get();
        let numbers = game.with_adventure(|it| it.transcript.numbers());
        let first_new = match (before, edition.arrival) {
            (Some(before), _) if before.edition == edition => before.first_new,
            (_, Arrival::Begun | Arrival::BroughtBack) => numbers.end.saturating_sub(1),
            _ => numbers.end,
        };
        Self {
            edition,
            first_new: first_new.max(numbers.start),
            numbers,
        }
    }
}

#[component]
pub fn Story() -> impl IntoView {
    let game = Game::get();
    let extent = Memo::new(move |before| Extent::new(game, before));
    let scroller = Scroller::new(game.story);
    Effect::new(move || {
        extent.track();
        after_render(move || scroller.show_latest());
    });
    Saves::get().after_text_resizes(move || scroller.show_latest());
    // A phone's keyboard has come up or gone away.
    if let Some(viewport) = window().visual_viewport() {
        listen(&viewport, ev::resize, move |_| scroller.show_latest());
    }
    // One handler serves every marked word. They are shortcuts for typing, so they take no focus.
    let tap_word = move |tap: MouseEvent| {
        let word = event_target::<Element>(&tap).closest("[data-command]");
        if let Some(command) = word
            .ok()
            .flatten()
            .and_then(|it| it.get_attribute("data-command"))
        {
            game.play(&command);
        }
    };
    let edition = move || [extent.read().edition.number];
    let new_turns = Memo::new(move |_| extent.with(|it| it.first_new..it.numbers.end));
    let is_opening = move || new_turns.get() == (0..1);
    view! {
        <div
            id="story"
            role="log"
            aria-label="Story"
            tabindex="0"
            node_ref=game.story
            on:click=tap_word
            on:scroll=move |_| scroller.note_position()
        >
            // Old text is there to browse, not to be read out.
            <div aria-live="off">
                <For each=edition key=|number| *number let:_>
                    <OldTurns extent scroller />
                </For>
            </div>
            // This part has no label, which some screen readers would say before each paragraph.
            <div aria-live="polite" id=move || is_opening().then_some(INTRODUCTION)>
                <For each=edition key=|number| *number let:_>
                    <Turns numbers=new_turns latest=scroller.latest />
                </For>
            </div>
        </div>
    }
}

/// What was played before this visit. The latest turns come first, so play need not wait for all.
#[component]
fn OldTurns(extent: Memo<Extent>, scroller: Scroller) -> impl IntoView {
    let game = Game::get();
    let all = move || extent.with(|it| it.numbers.start..it.first_new);
    let drawn = gradually(Signal::derive(move || all().len()), TURNS_IN_GROUP);
    let numbers = Memo::new(move |_| {
        let Range { start, end } = all();
        start.max(end.saturating_sub(drawn.get()))..end
    });
    Effect::watch(
        move || drawn.track(),
        move |(), _, _| after_render(move || scroller.hold_position()),
        false,
    );
    let left_out = move || game.with_adventure(|it| it.transcript.left_out_note());
    let welcome = match extent.read_untracked().edition.arrival {
        Arrival::Begun | Arrival::BroughtBack => None,
        Arrival::Resumed => Some("Welcome back. Your saved adventure has resumed."),
        Arrival::Imported => Some("This adventure comes from your backup."),
        Arrival::FromOtherTab => {
            Some("This adventure has moved on in another tab, and is up to date here.")
        }
    };
    let id = move || {
        extent
            .with(|it| it.first_new == it.numbers.end)
            .then_some(INTRODUCTION)
    };
    view! {
        <Show when=move || left_out().is_some()>
            <p class="resumed"><Text value=move || left_out().unwrap_or_default() /></p>
        </Show>
        <Turns numbers latest=scroller.latest />
        {welcome.map(|welcome| view! { <p class="resumed" id=id>{welcome}</p> })}
    }
}

/// Keeps the right part of the story in view.
#[derive(Clone, Copy)]
struct Scroller {
    story: NodeRef<html::Div>,
    latest: NodeRef<html::Div>,
    /// The pixels from the top of the view to the end of the story.
    from_end: StoredValue<i32>,
}

impl Scroller {
    fn new(story: NodeRef<html::Div>) -> Self {
        Self {
            story,
            latest: NodeRef::new(),
            from_end: StoredValue::new(0),
        }
    }

    /// A short reply ends up at the bottom, and a long one is shown from its start, or from the
    /// victory if it tells of one.
    fn show_latest(self) {
        if let (Some(story), Some(latest)) = (self.story.element(), self.latest.element()) {
            let top_of = |element: &Element| element.get_bounding_client_rect().top() as i32;
            let victory = latest.query_selector(".victory").ok().flatten();
            let start = top_of(victory.as_ref().unwrap_or(&latest));
            story.set_scroll_top(story.scroll_top() + start - top_of(&story));
            self.note_position();
        }
    }

    fn note_position(self) {
        if let Some(story) = self.story.element() {
            self.from_end
                .set_value(story.scroll_height() - story.scroll_top());
        }
    }

    /// Makes up for turns that were added above, as Safari does not.
    fn hold_position(self) {
        if let Some(story) = self.story.element() {
            story.set_scroll_top(story.scroll_height() - self.from_end.get_value());
        }
    }
}
