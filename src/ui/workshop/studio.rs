//! What the Workshop's components share, and what they can ask of one another.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use story::World;
use web_sys::HtmlTextAreaElement;
use workshop::forms::Form;
use workshop::misses::Miss;
use workshop::verdict::Showing;
use workshop::{Edit, Trial, UndoStack, line_at, span_of_lines};

use super::check::Check;
use super::form::OpenForm;
use super::open_draft::OpenDraft;
use super::rows::reveal_row;
use crate::ui::browser::{after_render, focus_in_place};
use crate::ui::widgets::Toast;

/// What can stand beside the text, or on a phone in its place.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Map,
    Guide,
    Game,
}

/// How a console begins. Its world never changes, so each edit that is tried has a new one.
#[derive(Clone)]
pub struct TryOut {
    pub number: u32,
    pub trial: Trial,
    /// What its world was loaded from.
    pub text: String,
    /// Made one by one, for the author to watch.
    pub showing: Showing,
}

#[derive(Clone, Copy)]
pub struct Studio {
    pub draft: OpenDraft,
    pub check: Check,
    pub pane: RwSignal<Pane>,
    /// Whether the text is in front, where there is room for only it or the pane.
    pub is_writing: RwSignal<bool>,
    pub try_out: RwSignal<Option<TryOut>>,
    pub area: NodeRef<html::Textarea>,
    /// A row behind each line of the text.
    pub rows: NodeRef<html::Div>,
    pub undo_stack: StoredValue<UndoStack>,
    pub form: RwSignal<Option<OpenForm>>,
    /// The lines of this story's try-outs that it had no answer to, latest first.
    pub misses: RwSignal<Vec<Miss>>,
    /// Whether the story that is being opened is to be played at once.
    pub plays_next: StoredValue<bool>,
    pub toast: Toast,
}

impl Studio {
    pub fn new(draft: OpenDraft) -> Self {
        Studio {
            draft,
            check: Check::new(),
            pane: RwSignal::new(Pane::Map),
            is_writing: RwSignal::new(true),
            try_out: RwSignal::new(None),
            area: NodeRef::new(),
            rows: NodeRef::new(),
            undo_stack: StoredValue::default(),
            form: RwSignal::new(None),
            misses: RwSignal::default(),
            plays_next: StoredValue::new(false),
            toast: Toast::get(),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, pane: Pane) {
        self.pane.set(pane);
        self.is_writing.set(false);
    }

    /// Plays the story from its start, or shows it being played.
    pub fn play(self, showing: Showing) {
        if let Some(world) = self.world() {
            self.play_trial(Trial::begin(world, showing.seed), showing);
        }
    }

    pub fn play_trial(self, trial: Trial, showing: Showing) {
        let number = self.try_out.read().as_ref().map_or(0, |it| it.number + 1);
        self.try_out.set(Some(TryOut {
            number,
            trial,
            text: self.draft.text.get(),
            showing,
        }));
        self.show(Pane::Game);
    }

    /// Opens a form, filled in for a `miss` if there is one, or says why it cannot be used.
    pub fn ask(self, form: Form, miss: Option<&Miss>) {
        let text = self.text();
        let questions = miss.map_or_else(
            || form.questions(&text, self.caret_line()),
            |it| it.questions(&text),
        );
        match questions {
            Ok(questions) => {
                let miss = miss.map(|it| it.words.clone());
                self.form.set(Some(OpenForm {
                    form,
                    questions,
                    miss,
                }));
            }
            Err(why_not) => self.toast.show(why_not),
        }
    }

    /// The text as the editor has it, which is what an [`Edit`] is measured in.
    pub fn text(self) -> String {
        let area = self.area.get_untracked();
        area.map(|area| area.value()).unwrap_or_default()
    }

    fn caret(self) -> Option<u32> {
        self.area.get_untracked()?.selection_start().ok()?
    }

    pub fn caret_line(self) -> usize {
        line_at(&self.text(), self.caret().unwrap_or(0) as usize)
    }

    /// The story, if it can be played. Otherwise the author is taken to the first mistake.
    pub fn world(self) -> Option<Arc<World>> {
        let first_mistake = match World::load(&self.draft.text.read_untracked()) {
            Ok(world) => return Some(Arc::new(world)),
            Err(mistakes) => mistakes.first()?.line,
        };
        (self.toast).show(format!("Nearly! Line {first_mistake} needs mending first."));
        self.go_to(first_mistake);
        None
    }

    /// Puts the caret at the end of a line, where a stray key can do no harm.
    pub fn go_to(self, line: usize) {
        self.in_editor(move |area| {
            let end = span_of_lines(&area.value(), line..=line).end as u32;
            area.set_selection_range(end, end).ok();
            reveal_row(self.rows, line);
        });
    }

    /// Takes in the text as the editor now has it.
    pub fn note_edit(self) {
        let text = self.text();
        if text != *self.draft.text.read_untracked() {
            self.check.withdraw_verdict();
            self.undo_stack.write_value().record(&text);
            self.draft.write(text);
        }
    }

    pub fn apply(self, edit: Edit) {
        self.in_editor(move |area| self.make(&area, &edit));
    }

    /// The same, but the editor stays out of the way.
    pub fn apply_quietly(self, edit: &Edit) {
        if let Some(area) = self.area.get_untracked() {
            self.make(&area, edit);
        }
    }

    /// For the toolbar, from which the editor may be out of view.
    pub fn undo(self) {
        self.in_editor(move |_| self.step(UndoStack::undo));
    }

    /// Undoes or redoes.
    pub fn step(self, direction: fn(&mut UndoStack) -> Option<Edit>) {
        let edit = direction(&mut self.undo_stack.write_value());
        if let Some(edit) = edit {
            self.apply_quietly(&edit);
        }
    }

    fn make(self, area: &HtmlTextAreaElement, edit: &Edit) {
        let (start, end) = (edit.span.start as u32, edit.span.end as u32);
        (area.set_range_text_with_start_and_end(&edit.text, start, end)).ok();
        let caret = start + edit.text.encode_utf16().count() as u32;
        area.set_selection_range(caret, caret).ok();
        self.note_edit();
        let blank_lines = edit.text.len() - edit.text.trim_start().len();
        let line = line_at(&area.value(), edit.span.start + blank_lines);
        after_render(move || reveal_row(self.rows, line));
    }

    /// Waits until the editor is in view, and no dialog has the focus.
    fn in_editor(self, action: impl FnOnce(HtmlTextAreaElement) + 'static) {
        self.is_writing.set(true);
        after_render(move || {
            if let Some(area) = self.area.try_get_untracked().flatten() {
                focus_in_place(self.area);
                action(area);
            }
        });
    }
}
