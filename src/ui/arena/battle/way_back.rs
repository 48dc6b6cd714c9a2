//! The way from a replay back to the Lab. The pupil's work is noted on the Lab's step of the
//! history, so a replay stays exactly one step after it.

use leptos::prelude::*;

use crate::ui::route::{Page, Visit, leave_note, note_left_here};

const FROM_LAB: &str = "from the Lab";

/// The answer is noted on this step, where a reload finds it.
pub fn is_from_lab(visit: &Visit) -> bool {
    let is_from_lab = match note_left_here() {
        Some(note) => note == FROM_LAB,
        None => visit.came_from == Some(Page::Lab),
    };
    leave_note(if is_from_lab { FROM_LAB } else { "" });
    is_from_lab
}

/// Goes to another battle, which takes this one's step.
pub fn replace_replay(address: &str) {
    location().replace(address).ok();
    leave_note(FROM_LAB);
}
