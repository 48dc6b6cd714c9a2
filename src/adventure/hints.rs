//! SEAM: where the solver's hints join the game. Nothing else in `adventure` knows of the solver.

use super::state::State;
use super::transcript::{Line, Tone};
use super::view::View;
use crate::story::Noun;

/// What `hint` remembers from one line to the next. It is not saved.
#[derive(Debug, Clone, Default)]
pub struct Hints {}

impl Hints {
    /// The reply to `hint`, or to `hint TOPIC`. `past` is what `undo` returns to, oldest first.
    pub fn give(&mut self, _view: View, _past: &[State], _topic: Option<Noun>) -> Vec<Line> {
        vec![Line::new(Tone::Note, "There are no hints yet.")]
    }
}
