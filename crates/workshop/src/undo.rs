//! The editor's undo and redo. A browser's own is shared by every field on the page, and outlives
//! the story that it was made in.

use crate::edit::{Edit, differing_spans};

const MOST_STEPS: usize = 500;

#[derive(Debug, Default)]
pub struct UndoStack {
    /// As it is now.
    text: String,
    done: Vec<Splice>,
    undone: Vec<Splice>,
    /// Whether the last step was a single key, which the next may join.
    is_typing: bool,
}

/// What one step did, from a byte of the text on.
#[derive(Debug)]
struct Splice {
    at: usize,
    removed: String,
    inserted: String,
}

impl UndoStack {
    pub fn new(text: String) -> Self {
        UndoStack {
            text,
            ..Self::default()
        }
    }

    /// Notes an edit. Keys that go on typing a word, or rubbing out, make one step.
    pub fn record(&mut self, new: &str) {
        if new == self.text {
            return;
        }
        let old = std::mem::replace(&mut self.text, new.to_owned());
        let (removed, inserted) = differing_spans(&old, new);
        let step = Splice {
            at: removed.start,
            removed: old[removed].to_owned(),
            inserted: new[inserted].to_owned(),
        };
        let is_key = step.removed.chars().chain(step.inserted.chars()).count() == 1;
        let last = self.done.last_mut().filter(|_| is_key && self.is_typing);
        if !last.is_some_and(|last| last.absorb(&step)) {
            self.done.push(step);
        }
        if self.done.len() > MOST_STEPS {
            self.done.remove(0);
        }
        self.undone.clear();
        self.is_typing = is_key;
    }

    /// The edit that takes back the last step.
    pub fn undo(&mut self) -> Option<Edit> {
        self.is_typing = false;
        reverse_last(&mut self.done, &mut self.undone, &mut self.text)
    }

    pub fn redo(&mut self) -> Option<Edit> {
        reverse_last(&mut self.undone, &mut self.done, &mut self.text)
    }
}

impl Splice {
    /// Takes in the next key if it carries this step on, and says whether it did.
    fn absorb(&mut self, next: &Self) -> bool {
        let starts_a_word = self.inserted.ends_with(char::is_whitespace)
            && !next.inserted.starts_with(char::is_whitespace);
        let is_rubbing_out = self.inserted.is_empty() && next.inserted.is_empty();
        if is_rubbing_out && next.at + next.removed.len() == self.at {
            self.removed.insert_str(0, &next.removed);
            self.at = next.at;
        } else if is_rubbing_out && next.at == self.at {
            self.removed += &next.removed;
        } else if self.removed.is_empty()
            && next.removed.is_empty()
            && next.at == self.at + self.inserted.len()
            && !starts_a_word
        {
            self.inserted += &next.inserted;
        } else {
            return false;
        }
        true
    }
}

fn reverse_last(from: &mut Vec<Splice>, to: &mut Vec<Splice>, text: &mut String) -> Option<Edit> {
    let step = from.pop()?;
    let start = text[..step.at].encode_utf16().count();
    let edit = Edit {
        span: start..start + step.inserted.encode_utf16().count(),
        text: step.removed.clone(),
    };
    text.replace_range(step.at..step.at + step.inserted.len(), &step.removed);
    to.push(Splice {
        at: step.at,
        removed: step.inserted,
        inserted: step.removed,
    });
    Some(edit)
}
