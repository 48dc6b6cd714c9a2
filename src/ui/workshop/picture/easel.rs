//! The drawing in progress. It outlasts its dialog, so that a stray tap or Escape loses nothing.

use leptos::prelude::*;
use workshop::canvas::Canvas;
use workshop::drafts::Draft;
use workshop::pictures::{Sitter, likeliest, sitters};

use super::unfinished::Unfinished;
use crate::ui::workshop::studio::Studio;

#[derive(Clone, Copy)]
pub struct Easel {
    /// All that could be given a picture, while the dialog is open.
    pub sitters: RwSignal<Option<Vec<Sitter>>>,
    /// The position of the one that is meant, as its list has it.
    pub chosen: RwSignal<String>,
    /// Its name, for finding it again after an edit.
    pub sitter_name: RwSignal<String>,
    pub canvas: RwSignal<Canvas>,
    /// The canvas before each stroke. It is empty unless there is work that the story lacks.
    pub past: RwSignal<Vec<Canvas>>,
    /// The title of the story that the canvas is for, once the dialog has been opened in it.
    story: StoredValue<Option<String>>,
}

impl Easel {
    pub fn new(studio: Studio) -> Self {
        let easel = Easel {
            sitters: RwSignal::default(),
            chosen: RwSignal::default(),
            sitter_name: RwSignal::default(),
            canvas: RwSignal::new(Canvas::of(None)),
            past: RwSignal::default(),
            story: StoredValue::default(),
        };
        // A drawing belongs to the story that it was begun in.
        Effect::new(move || {
            studio.draft.opened.track();
            easel.story.set_value(None);
            easel.sitters.set(None);
            easel.past.set(Vec::new());
        });
        Effect::new(move || easel.keep_unfinished());
        easel
    }

    pub fn open(self, studio: Studio) {
        let sitters = sitters(&studio.text());
        if sitters.is_empty() {
            return studio
                .toast
                .show("A picture needs a place. Add a place first.");
        }
        self.take_up(Draft::name_for(&studio.text()));
        let unfinished = sitters
            .iter()
            .position(|it| it.name == *self.sitter_name.read());
        let unfinished = unfinished.filter(|_| !self.past.read().is_empty());
        let chosen = unfinished.unwrap_or_else(|| likeliest(&sitters, studio.caret_line()));
        self.chosen.set(chosen.to_string());
        self.sitters.set(Some(sitters));
    }

    /// Begins a step that Undo takes back.
    pub fn mark(self) {
        self.past.write().push(self.canvas.get_untracked());
    }

    pub fn undo(self) {
        if let Some(canvas) = self.past.write().pop() {
            self.canvas.set(canvas);
        }
    }

    /// Goes on with whatever was left unfinished in this story, which may have a new title since.
    fn take_up(self, title: String) {
        let earlier = self.story.write_value().replace(title.clone());
        if let Some(left) = Unfinished::take(&earlier.unwrap_or(title)) {
            self.sitter_name.set(left.sitter);
            self.canvas.set(left.canvas);
            if self.past.read().is_empty() {
                self.past.set(vec![Canvas::of(None)]);
            }
        }
    }

    fn keep_unfinished(self) {
        let (canvas, sitter) = (self.canvas.get(), self.sitter_name.get());
        let is_unfinished = !self.past.read().is_empty() && !canvas.is_blank();
        if let Some(story) = self.story.get_value() {
            Unfinished::take(&story);
            if is_unfinished {
                Unfinished {
                    story,
                    sitter,
                    canvas,
                }
                .keep();
            }
        }
    }
}
