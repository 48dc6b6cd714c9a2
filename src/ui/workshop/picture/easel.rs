//! The drawing in progress. It outlasts its dialog, its story and the Workshop itself, so that a
//! stray tap loses nothing.

use std::sync::LazyLock;

use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;
use workshop::canvas::Canvas;
use workshop::pictures::{Sitter, likeliest, sitters};

use crate::ui::browser::listen;
use crate::ui::workshop::studio::Studio;

static CANVAS: LazyLock<ArcRwSignal<Canvas>> = LazyLock::new(|| ArcRwSignal::new(Canvas::of(None)));
static PAST: LazyLock<ArcRwSignal<Vec<Canvas>>> = LazyLock::new(ArcRwSignal::default);

#[derive(Clone, Copy)]
pub struct Easel {
    /// All that could be given a picture, while the dialog is open.
    pub sitters: RwSignal<Option<Vec<Sitter>>>,
    /// The position of the one that is meant, as its list has it.
    pub chosen: RwSignal<String>,
    /// Its name, for finding it again after an edit.
    pub sitter_name: StoredValue<String>,
    pub canvas: RwSignal<Canvas>,
    /// The canvas before each stroke. It is empty unless there is work that the story lacks.
    pub past: RwSignal<Vec<Canvas>>,
}

impl Easel {
    pub fn new(studio: Studio) -> Self {
        let easel = Easel {
            sitters: RwSignal::default(),
            chosen: RwSignal::default(),
            sitter_name: StoredValue::default(),
            canvas: CANVAS.clone().into(),
            past: PAST.clone().into(),
        };
        Effect::new(move || {
            studio.draft.opened.track();
            easel.sitters.set(None);
        });
        listen(
            &window(),
            ev::Custom::new("beforeunload"),
            move |event: Event| {
                if !easel.past.read().is_empty() && !easel.canvas.read().is_blank() {
                    event.prevent_default();
                }
            },
        );
        easel
    }

    pub fn open(self, studio: Studio) {
        let sitters = sitters(&studio.text());
        if sitters.is_empty() {
            return studio
                .toast
                .show("A picture needs a place. Add a place first.");
        }
        let unfinished = sitters
            .iter()
            .position(|it| it.name == *self.sitter_name.read_value());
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
}
