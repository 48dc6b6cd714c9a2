//! The buttons that add to a story: what each one asks, and the lines that it then writes.

mod questions;
mod writing;

use base::table;
use story::{Mistake, Sketch};

use crate::Edit;
use crate::manuscript::Manuscript;

pub use questions::{Choice, Question};

table! {
    /// The entry is the word on its button, and the title of its form.
    pub enum Addition: (&'static str, &'static str) {
        Place => ("Place", "Add a place"),
        Exit => ("Exit", "Add an exit"),
        Thing => ("Thing", "Add a thing"),
        Person => ("Person", "Add a person"),
        Rule => ("Rule", "Add a rule"),
    }
}

impl Addition {
    /// What to ask an author whose caret is on `line`, or why this cannot be added yet.
    pub fn questions(self, text: &str, line: usize) -> Result<Vec<Question>, &'static str> {
        let sketch = Sketch::of(text);
        match (self, sketch.places.len()) {
            (Addition::Exit, 0 | 1) => Err("An exit joins two places. Add another place first."),
            (Addition::Place, _) | (_, 1..) => Ok(questions::ask(self, &sketch, line)),
            (_, 0) => Err("Every story happens somewhere. Add a place first."),
        }
    }

    /// The lines for these answers, which are in the order of the questions. It never adds a
    /// mistake: it says what would be wrong instead.
    pub fn edit(self, text: &str, answers: &[String]) -> Result<Edit, String> {
        let manuscript = Manuscript::new(text);
        let answers: Vec<&str> = answers.iter().map(|answer| answer.trim()).collect();
        let edit = writing::write(self, &manuscript, &answers)?;
        let after = Sketch::of(&edit.applied_to(text)).mistakes;
        let before = &manuscript.sketch.mistakes;
        let is_new = |mistake: &&Mistake| before.iter().all(|old| old.problem != mistake.problem);
        // An old mistake that names a line is worded anew when that line moves.
        match after
            .iter()
            .find(is_new)
            .filter(|_| after.len() > before.len())
        {
            Some(mistake) => Err(format!("{} {}", mistake.problem, mistake.mend)),
            None => Ok(edit),
        }
    }
}
