//! Has the text checked off the page's thread, by assets/page/checker.js, and holds what is found.

use leptos::prelude::*;
use leptos::{ev, html};
use wasm_bindgen::prelude::*;
use web_sys::CustomEvent;
use workshop::Note;
use workshop::check::Report;
use workshop::outline::Outline;
use workshop::verdict::Finding;

use super::drawings::is_undrawn;
use crate::ui::browser::{Mounted, listen};

pub const CHECKING: &str = "checking";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = checkStory)]
    fn check_story(event: &str, text: &str);
    #[wasm_bindgen(js_name = stopChecking)]
    fn stop_checking(event: &str);
}

/// A worker of its own, for as long as the component that made it lasts.
#[derive(Clone, Copy)]
pub struct Checker {
    event: &'static str,
}

impl Checker {
    pub fn new(event: &'static str, hear: impl Fn(Report) + 'static) -> Self {
        listen(
            &window(),
            ev::Custom::new(event),
            move |event: CustomEvent| {
                hear(Report::read(
                    &event.detail().as_string().unwrap_or_default(),
                ));
            },
        );
        on_cleanup(move || stop_checking(event));
        Checker { event }
    }

    /// Nothing more is heard of any earlier text.
    pub fn check(self, text: &str) {
        check_story(self.event, text);
    }
}

/// The latest that is known. It stays up during the next check, so that nothing flickers.
#[derive(Clone, Copy)]
pub struct Check {
    pub outline: RwSignal<Outline>,
    pub finding: RwSignal<Finding>,
    /// Whether the finding is about the text as it is now.
    pub is_current: RwSignal<bool>,
    pub verdict: NodeRef<html::Data>,
    checker: Checker,
}

impl Check {
    pub fn new() -> Self {
        let (outline, finding) = (RwSignal::default(), RwSignal::default());
        let is_current = RwSignal::new(false);
        let checker = Checker::new("lyrica:checked", move |report| match report {
            Report::Outlined(new) => outline.set(new),
            Report::Judged(new) => {
                finding.set(new);
                is_current.set(true);
            }
        });
        Check {
            outline,
            finding,
            is_current,
            verdict: NodeRef::new(),
            checker,
        }
    }

    /// The page promises that the verdict's value changes with the text, not an effect later.
    pub fn withdraw_verdict(self) {
        self.is_current.set(false);
        if let Some(verdict) = self.verdict.element() {
            verdict.set_attribute("value", CHECKING).ok();
        }
    }

    pub fn begin(self, text: &str) {
        self.withdraw_verdict();
        self.checker.check(text);
    }

    pub fn notes(self) -> Vec<Note> {
        let outline = self.outline.read();
        let blanks = outline.pictures.iter().filter(|(_, id)| is_undrawn(id));
        let mut notes = outline.notes.clone();
        notes.extend(blanks.map(|(line, _)| Note {
            line: *line,
            words: "There is no such drawing, which does no harm. The Picture button shows them all.".to_owned(),
        }));
        notes.extend_from_slice(&self.finding.read().notes);
        notes
    }
}
