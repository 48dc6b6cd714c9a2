//! Changes to a text, and positions in it, as a browser counts them. Lines count from 1.

use std::ops::{Range, RangeInclusive};

/// One change to the text, which the editor's undo takes back in one step.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    /// What is replaced, in UTF-16 units, as a browser counts.
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    /// The one edit that turns `old` into `new`.
    pub fn between(old: &str, new: &str) -> Self {
        let (removed, inserted) = differing_spans(old, new);
        let units = |bytes: usize| old[..bytes].encode_utf16().count();
        Edit {
            span: units(removed.start)..units(removed.end),
            text: new[inserted].to_owned(),
        }
    }

    /// Several edits to `text` as one. They must not overlap, and those at one spot keep their order.
    pub fn joined(text: &str, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|it| it.span.start);
        let units: Vec<u16> = text.encode_utf16().collect();
        let start = edits.first().map_or(0, |it| it.span.start);
        let (mut end, mut text) = (start, String::new());
        for edit in edits {
            text += &String::from_utf16_lossy(&units[end..edit.span.start.max(end)]);
            text += &edit.text;
            end = end.max(edit.span.end);
        }
        Edit {
            span: start..end,
            text,
        }
    }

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
