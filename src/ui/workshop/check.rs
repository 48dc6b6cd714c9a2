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
    fn check_story(text: &str);
    #[wasm_bindgen(js_name = stopChecking)]
    fn stop_checking();
}

/// The latest that is known. It stays up during the next check, so that nothing flickers.
#[derive(Clone, Copy)]
pub struct Check {
    pub outline: RwSignal<Outline>,
    pub finding: RwSignal<Finding>,
    /// Whether the finding is about the text as it is now.
    pub is_current: RwSignal<bool>,
    pub verdict: NodeRef<html::Data>,
}

impl Check {
    pub fn new() -> Self {
        let check = Check {
            outline: RwSignal::default(),
            finding: RwSignal::default(),
            is_current: RwSignal::new(false),
            verdict: NodeRef::new(),
        };
        let checked = ev::Custom::new("lyrica:checked");
        listen(&window(), checked, move |event: CustomEvent| {
            let json = event.detail().as_string().unwrap_or_default();
            check.hear(Report::read(&json));
        });
        on_cleanup(stop_checking);
        check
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
        check_story(text);
    }

    fn hear(self, report: Report) {
        match report {
            Report::Outlined(outline) => self.outline.set(outline),
            Report::Judged(finding) => {
                self.finding.set(finding);
                self.is_current.set(true);
            }
        }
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
