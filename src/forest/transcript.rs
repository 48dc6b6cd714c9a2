//! The text of an adventure so far.

use std::rc::Rc;

use super::table::table;

/// The transcript keeps this many of the latest turns.
pub const KEPT_TURNS: usize = 2000;
const PAGE_TURNS: usize = 50;
pub const KEPT_PAGES: usize = KEPT_TURNS / PAGE_TURNS;

table! {
    /// What kind of line this is. The entry is its id in saves and styles: never change one.
    pub enum Tone: &'static str {
        Story => "story",
        Title => "title",
        Good => "good",
        Danger => "danger",
        Refusal => "refusal",
        Question => "question",
        /// The game speaking as itself, outside the story.
        Note => "note",
        /// Text laid out in columns.
        Grid => "grid",
    }
}

/// One paragraph of a reply, with the marks that [`Line::spans`] reads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

/// A run of a line's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span<'a> {
    Text(&'a str),
    /// Written `[oak]`: a tap examines it.
    Noun(&'a str),
    /// Written `` `go back` ``: a tap types it.
    Command(&'a str),
}

impl Line {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Line {
            tone,
            text: text.into(),
        }
    }

    /// Cuts the text at its marks. A mark that is never closed is plain text.
    pub fn spans(&self) -> Vec<Span<'_>> {
        let mut spans = Vec::new();
        let mut rest = self.text.as_str();
        while let Some(start) = rest.find(['[', '`']) {
            let is_noun = rest[start..].starts_with('[');
            let closer = if is_noun { ']' } else { '`' };
            let Some((marked, after)) = rest[start + 1..].split_once(closer) else {
                break;
            };
            spans.push(Span::Text(&rest[..start]));
            spans.push(if is_noun {
                Span::Noun(marked)
            } else {
                Span::Command(marked)
            });
            rest = after;
        }
        spans.push(Span::Text(rest));
        spans
    }

    /// The text without its marks.
    pub fn plain(&self) -> String {
        let words = |span| match span {
            Span::Text(text) | Span::Noun(text) | Span::Command(text) => text,
        };
        self.spans().into_iter().map(words).collect()
    }
}

/// One line from the player and the game's answer to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    /// Empty for the opening, which answers nothing.
    pub typed: String,
    pub reply: Vec<Line>,
}

impl Turn {
    pub fn reply_text(&self) -> String {
        let lines: Vec<String> = self.reply.iter().map(Line::plain).collect();
        lines.join("\n")
    }
}

/// A full page of turns. It never changes again, so a save need write it only once.
pub type Page = Rc<[Turn]>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Transcript {
    pages: Vec<Page>,
    /// The turns since the last full page.
    recent: Vec<Turn>,
}

impl Transcript {
    pub fn push(&mut self, turn: Turn) {
        if self.recent.len() == PAGE_TURNS {
            self.pages.push(std::mem::take(&mut self.recent).into());
            if self.pages.len() > KEPT_PAGES {
                self.pages.remove(0);
            }
        }
        self.recent.push(turn);
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    pub fn recent(&self) -> &[Turn] {
        &self.recent
    }

    pub fn last(&self) -> Option<&Turn> {
        self.recent.last()
    }

    /// The latest [`KEPT_TURNS`] turns, oldest first.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        let held = self.pages.len() * PAGE_TURNS + self.recent.len();
        let paged = self.pages.iter().flat_map(|page| page.iter());
        paged
            .chain(&self.recent)
            .skip(held.saturating_sub(KEPT_TURNS))
    }

    /// The whole transcript as a text file.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for turn in self.turns() {
            if !turn.typed.is_empty() {
                text += &format!("> {}\n", turn.typed);
            }
            text += &turn.reply_text();
            text += "\n\n";
        }
        text
    }
}
