//! A story's text, and where in it things are. Lines count from 1, as in the editor.

use std::ops::{Range, RangeInclusive};

use story::{Keyword, Sketch, Statement};

/// One change to the text, which the editor's undo takes back in one step.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    /// What is replaced, in UTF-16 units, as a browser counts.
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn applied_to(&self, text: &str) -> String {
        let mut units: Vec<u16> = text.encode_utf16().collect();
        units.splice(self.span.clone(), self.text.encode_utf16());
        String::from_utf16_lossy(&units)
    }
}

/// Where these lines are in `text`, without the last line end.
pub fn span_of_lines(text: &str, lines: RangeInclusive<usize>) -> Range<usize> {
    let end_of = |count: usize| -> usize {
        let lines = text.split('\n').take(count);
        lines.map(|line| line.encode_utf16().count() + 1).sum()
    };
    let end = end_of(*lines.end()).saturating_sub(1);
    end_of(lines.start().saturating_sub(1)).min(end)..end
}

/// The line that a caret is on.
pub fn line_at(text: &str, caret: usize) -> usize {
    let before = text.encode_utf16().take(caret);
    1 + before.filter(|unit| *unit == u16::from(b'\n')).count()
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

    /// The last line of a place, with its things and people.
    pub fn end_of_place(&self, line: usize) -> usize {
        use Keyword::*;
        self.end_of(line, |it| {
            matches!(it, Story | Place | Deed | Ending) || it.begins_rule()
        })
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

    /// Replaces the statement that begins at `line`, but not the `later:` lines after it.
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
}

/// Where two texts differ, in bytes: what is left of each without their common start and end.
pub fn differing_spans(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    let common = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        let same = pairs.take_while(|(a, b)| a == b);
        same.map(|(a, _)| a.len_utf8()).sum()
    };
    let start = common(&mut old.chars().zip(new.chars()));
    let end = common(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - end, start..new.len() - end)
}
