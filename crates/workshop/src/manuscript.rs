//! A story's text, and where in it things are. Lines count from 1, as in the editor.

use story::words::{name_form, typed_form};
use story::{Keyword, ObjectEntry, PlaceEntry, Sketch, Statement};

use crate::{Edit, span_of_lines};

/// The first of a list of names.
pub fn first_name(names: &str) -> &str {
    names.split(',').next().unwrap_or(names).trim()
}

/// Whether `text` has these whole words in it, however they are written.
pub fn mentions(text: &str, words: &str) -> bool {
    format!(" {} ", typed_form(text)).contains(&format!(" {} ", name_form(words)))
}

pub struct Manuscript<'a> {
    pub text: &'a str,
    pub lines: Vec<&'a str>,
    pub sketch: Sketch,
}

impl<'a> Manuscript<'a> {
    pub fn new(text: &'a str) -> Self {
        Manuscript {
            text,
            lines: text.split('\n').collect(),
            sketch: Sketch::of(text),
        }
    }

    /// The last line of what begins at `line`, and runs until a statement that `ends` it. Blank
    /// lines and notes at its end belong to whatever comes next.
    pub fn end_of(&self, line: usize, ends: fn(Keyword) -> bool) -> usize {
        let next = self.sketch.below(line).find(|it| ends(it.keyword));
        let last = next.map_or(self.lines.len(), |it| it.line - 1);
        let is_written = |number: &usize| {
            let words = self.lines.get(number - 1).map_or("", |it| it.trim());
            !words.is_empty() && !words.starts_with('#')
        };
        (line..=last).rfind(is_written).unwrap_or(line)
    }

    /// The statements of a place, as far as the next one.
    pub fn under(&self, place: &PlaceEntry) -> impl Iterator<Item = &Statement> {
        (self.sketch.below(place.line)).take_while(|it| it.keyword != Keyword::Place)
    }

    /// The statements between the heading at `line` and the next.
    pub fn about(&self, line: usize) -> impl Iterator<Item = &Statement> {
        (self.sketch.below(line)).take_while(|it| !it.keyword.is_heading())
    }

    pub fn statement_at(&self, line: usize) -> Option<&Statement> {
        self.sketch.below(line - 1).next()
    }

    /// The last line that depends on being under `place`: its things, people, choices and exits.
    pub fn end_of_place(&self, place: &PlaceEntry) -> usize {
        self.end_of_last(place.line, &mut self.under(place))
    }

    /// The same, but above its people, who would take a choice or an answer for their own.
    pub fn end_before_people(&self, place: &PlaceEntry) -> usize {
        let mut own = self
            .under(place)
            .take_while(|it| it.keyword != Keyword::Person);
        self.end_of_last(place.line, &mut own)
    }

    fn end_of_last(
        &self,
        heading: usize,
        statements: &mut dyn Iterator<Item = &Statement>,
    ) -> usize {
        use Keyword::*;
        let belongs = |it: &&Statement| {
            matches!(
                it.keyword,
                Thing | Scenery | Person | Money | Choice | Answer
            ) || it.keyword.direction().is_some()
        };
        let last = statements.filter(belongs).last();
        self.end_of(last.map_or(heading, |it| it.line), Keyword::is_heading)
    }

    /// The `win:` or `lose:` that ends the story on arriving in `place`.
    pub fn ending_of(&self, place: &PlaceEntry) -> Option<&Statement> {
        (self.about(place.line)).find(|it| matches!(it.keyword, Keyword::Win | Keyword::Lose))
    }

    /// The end of the last place, so that rules stay at the bottom.
    pub fn end_of_places(&self) -> usize {
        let last = self.sketch.places.last();
        last.map_or(self.last_line(), |place| self.end_of_place(place))
    }

    /// The first name on the heading at `line`, which is how other lines refer to it.
    pub fn name_at(&self, line: usize) -> &str {
        first_name(self.statement_at(line).map_or("", |it| &it.value))
    }

    pub fn place(&self, name: &str) -> Option<&PlaceEntry> {
        let (mut places, name) = (self.sketch.places.iter(), name_form(name));
        places.find(|it| name_form(self.name_at(it.line)) == name)
    }

    pub fn object(&self, name: &str) -> Option<&ObjectEntry> {
        let name = name_form(name);
        (self.sketch.objects.iter()).find(|it| it.words.contains(&name))
    }

    /// The last line that is not blank, or 0.
    pub fn last_line(&self) -> usize {
        let last = self.lines.iter().rposition(|it| !it.trim().is_empty());
        last.map_or(0, |index| index + 1)
    }

    pub fn insert_after(&self, line: usize, lines: &str) -> Edit {
        let end = span_of_lines(self.text, line..=line).end;
        let text = match line {
            0 => format!("{}\n", lines.trim_start()),
            _ => format!("\n{lines}"),
        };
        Edit {
            span: end..end,
            text,
        }
    }

    /// The same, with a blank line before them.
    pub fn insert_apart(&self, line: usize, lines: &str) -> Edit {
        self.insert_after(line, &format!("\n{lines}"))
    }

    /// Replaces a statement, but not the `later:` lines after it.
    pub fn replace(&self, statement: &Statement, lines: String) -> Edit {
        let last = match statement.riders.first() {
            Some(rider) => rider.line - 1,
            None => self.end_of(statement.line, |_| true),
        };
        Edit {
            span: span_of_lines(self.text, statement.line..=last),
            text: lines,
        }
    }

    pub fn remove(&self, statement: &Statement) -> Edit {
        let mut edit = self.replace(statement, String::new());
        edit.span.start = edit.span.start.saturating_sub(1);
        edit
    }

    /// Turns the heading at `line`, and all that is about it, into notes.
    pub fn comment_out(&self, line: usize, reason: &str) -> Edit {
        let last = self.end_of(line, Keyword::is_heading);
        let notes = [&reason]
            .into_iter()
            .chain(&self.lines[line - 1..last])
            .map(|it| format!("# {it}"));
        Edit {
            span: span_of_lines(self.text, line..=last),
            text: Vec::from_iter(notes).join("\n"),
        }
    }

    /// The line after which to write something that must come before the first statement that
    /// `is_rival`. With no such statement, it is the last.
    pub fn end_above(&self, is_rival: impl Fn(&Statement) -> bool) -> usize {
        let statements = &self.sketch.statements;
        let above = statements
            .iter()
            .position(is_rival)
            .and_then(|it| it.checked_sub(1));
        above.map_or(self.last_line(), |it| {
            self.end_of(statements[it].line, |_| true)
        })
    }

    /// Adds `words` to the end of a statement's value.
    pub fn extend(&self, statement: &Statement, words: String) -> Edit {
        let mut edit = self.replace(statement, words);
        edit.span.start = edit.span.end;
        edit
    }

    /// Adds `sentence` to the text of `place`, unless that has these `words` already.
    pub fn mention(&self, place: &PlaceEntry, words: &str, sentence: &str) -> Option<Edit> {
        match self
            .about(place.line)
            .find(|it| it.keyword == Keyword::Text)
        {
            Some(text) if mentions(&text.value, words) => None,
            Some(text) => {
                let stop = if text.value.ends_with(char::is_alphanumeric) {
                    "."
                } else {
                    ""
                };
                Some(self.extend(text, format!("{stop} {sentence}")))
            }
            None => Some(self.set(place.line, Keyword::Text, sentence)),
        }
    }

    /// Gives the heading at `line` this statement, in place of any that it has of the same kind.
    pub fn set(&self, line: usize, keyword: Keyword, value: &str) -> Edit {
        let gap = if value.starts_with('\n') { "" } else { " " };
        let lines = format!("{}:{gap}{value}", keyword.word());
        match self.about(line).find(|it| it.keyword == keyword) {
            Some(old) => self.replace(old, lines),
            None => self.insert_after(self.end_of(line, |_| true), &lines),
        }
    }

    /// The first mistake that `edit` would add, with its mend.
    pub fn check(&self, edit: &Edit) -> Result<Sketch, String> {
        let (before, after) = (
            &self.sketch.mistakes,
            Sketch::of(&edit.applied_to(self.text)),
        );
        let mut new = after.mistakes.iter();
        // An old mistake that names a line is worded anew when that line moves.
        let new = new.find(|it| before.iter().all(|old| old.problem != it.problem));
        match new.filter(|_| after.mistakes.len() > before.len()) {
            Some(mistake) => Err(format!("{} {}", mistake.problem, mistake.mend)),
            None => Ok(after),
        }
    }
}
