//! The story so far.
//!
//! Turns are appended to the DOM by hand. A screen reader then hears each reply once, and a turn
//! costs the same however many came before it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::game::Game;
use crate::forest::transcript::{KEPT_TURNS, Line, Span, Transcript, Turn};
use crate::ui::browser::{after_render, find};
use crate::ui::saves::Arrival;

/// Turns are grouped, so that the browser can skip whole groups when it lays the story out.
const TURNS_IN_GROUP: u32 = 50;

#[component]
pub fn Story() -> impl IntoView {
    let game = Game::get();
    Effect::new(move || {
        let arrival = game.saves.adventure_replaced.get();
        game.saves.with_adventure(|adventure| {
            game.log
                .write_value()
                .show_all(&adventure.transcript, arrival)
        });
        after_render(move || {
            game.log.try_with_value(Log::scroll_to_latest);
        });
    });
    // One handler serves every marked word. They are shortcuts for typing, so they take no focus.
    let tap_word = move |event: web_sys::MouseEvent| {
        let word: Element = event_target(&event);
        let text = word.text_content().unwrap_or_default();
        match word.class_name().as_str() {
            "noun" => game.play(&format!("examine {}", text.to_ascii_lowercase())),
            "typed-command" => game.play(&text),
            _ => {}
        }
    };
    view! { <div id="story" role="log" aria-label="Story" tabindex="0" on:click=tap_word></div> }
}

#[derive(Default)]
pub struct Log {
    turns_shown: usize,
    /// What to scroll to: the start of the newest turn.
    latest: Option<HtmlElement>,
}

impl Log {
    fn show_all(&mut self, transcript: &Transcript, arrival: Arrival) -> Option<()> {
        let story = find("#story")?;
        let is_new = transcript.turns().nth(1).is_none();
        // Old text is there to browse, not to be read out.
        story
            .set_attribute("aria-live", if is_new { "polite" } else { "off" })
            .ok();
        story.set_text_content(None);
        self.turns_shown = 0;
        for turn in transcript.turns() {
            self.append(&story, turn);
        }

        let note = match arrival {
            Arrival::Begun => None,
            Arrival::Resumed => Some("Welcome back. Your saved adventure has resumed."),
            Arrival::Imported => Some("This adventure comes from your backup."),
            Arrival::FromOtherTab => {
                Some("This adventure has moved on in another tab, and is up to date here.")
            }
        };
        let latest = self.latest.as_ref()?;
        // The command field is described by this until the first line is played.
        let introduction = match note {
            Some(note) => add(latest, "p", "resumed", note)?,
            None => latest.clone(),
        };
        introduction.set_id("story-introduction");
        after_render(move || drop(story.set_attribute("aria-live", "polite")));
        Some(())
    }

    pub fn append_latest(&mut self, transcript: &Transcript) -> Option<()> {
        if let Some(introduction) = find("#story-introduction") {
            introduction.remove_attribute("id").ok();
        }
        let story = find("#story")?;
        self.append(&story, transcript.last()?)
    }

    fn append(&mut self, story: &Element, turn: &Turn) -> Option<()> {
        let group = match story.last_element_child() {
            Some(group) if group.child_element_count() < TURNS_IN_GROUP => group,
            _ => add(story, "div", "turns", "")?.into(),
        };
        let element = add(&group, "div", "turn", "")?;
        if !turn.typed.is_empty() {
            add(&element, "p", "echo", &turn.typed)?
                .set_attribute("aria-hidden", "true")
                .ok();
        }
        let reply = add(&element, "div", "reply", "")?;
        reply.set_attribute("data-testid", "reply").ok();
        for line in &turn.reply {
            add_line(&reply, line);
        }
        self.latest = Some(element);

        self.turns_shown += 1;
        if self.turns_shown > KEPT_TURNS {
            self.turns_shown -= 1;
            let oldest = story.first_element_child()?;
            oldest.first_element_child()?.remove();
            if oldest.child_element_count() == 0 {
                oldest.remove();
            }
        }
        Some(())
    }

    /// A short reply ends up at the bottom, and a long one is shown from its start.
    pub fn scroll_to_latest(&self) {
        if let (Some(story), Some(latest)) = (find("#story"), &self.latest) {
            let top_of = |element: &Element| element.get_bounding_client_rect().top() as i32;
            story.set_scroll_top(story.scroll_top() + top_of(latest) - top_of(&story));
        }
    }
}

fn add_line(reply: &Element, line: &Line) -> Option<()> {
    let paragraph = add(reply, "p", line.tone.entry(), "")?;
    for span in line.spans() {
        match span {
            Span::Text(text) => paragraph.append_with_str_1(text).ok()?,
            Span::Noun(word) => drop(add(&paragraph, "span", "noun", word)?),
            Span::Command(words) => drop(add(&paragraph, "kbd", "typed-command", words)?),
        }
    }
    // Keeps sentences apart for anything that reads the reply as one string.
    reply.append_with_str_1("\n").ok()
}

/// Appends an element. Its text is set as text, so nothing in it can act as markup.
fn add(parent: &Element, tag: &str, class: &str, text: &str) -> Option<HtmlElement> {
    let element = document().create_element(tag).ok()?;
    element.set_class_name(class);
    element.set_text_content(Some(text));
    parent.append_child(&element).ok()?;
    Some(element.unchecked_into())
}
