//! The text of an adventure so far.

use std::collections::VecDeque;
use std::ops::Range;

use base::table;
use story::words::{is_apostrophe, typed_form};

/// The transcript keeps this many of the latest turns.
pub const KEPT_TURNS: usize = 2000;

const ESCAPE: char = '\\';
const MARKS: [char; 3] = ['[', '`', ESCAPE];

/// Text from a story, made fit for a [`Line`]: none of it can act as a mark.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        safe.extend(MARKS.contains(&character).then_some(ESCAPE));
        safe.push(character);
    }
    safe
}

/// Drawing a turn that [weighs](Line::weight) more would freeze the page.
pub const HEAVIEST_TURN: usize = 250_000;
/// Drawing one element costs about as much as drawing this many letters.
const ELEMENT_WEIGHT: usize = 64;

table! {
    /// What kind of line this is. The entry is its id in saves and styles: never change one.
    pub enum Tone: &'static str {
        Story => "story",
        Title => "title",
        Good => "good",
        /// A fight is won. What follows matters more than the blow before it.
        Victory => "victory",
        Danger => "danger",
        Refusal => "refusal",
        Question => "question",
        /// One of the numbered choices.
        Choice => "choice",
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
    /// Written `[lamp]`: a tap examines it.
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

    /// Cuts the text at its marks. A mark that is never closed, or follows a backslash, is plain text.
    pub fn spans(&self) -> Vec<Span<'_>> {
        let mut spans = Vec::new();
        let mut rest = self.text.as_str();
        while let Some(start) = rest.find(MARKS) {
            if let Some(after) = rest[start..].strip_prefix(ESCAPE) {
                let (plain, after) = after.split_at(usize::from(after.starts_with(MARKS)));
                spans.extend([Span::Text(&rest[..start]), Span::Text(plain)]);
                rest = after;
                continue;
            }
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

    /// Its bytes, and more for the line itself and for each mark.
    pub fn weight(&self) -> usize {
        self.text.len() + ELEMENT_WEIGHT * (1 + self.text.matches(['[', '`']).count())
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
    /// Empty for a turn that answers nothing, such as the opening.
    pub typed: String,
    pub reply: Vec<Line>,
}

impl Turn {
    pub fn reply_text(&self) -> String {
        let lines: Vec<String> = self.reply.iter().map(Line::plain).collect();
        lines.join("\n")
    }
}

/// The latest turns. Each has a running number, from 0 for the opening, which it keeps while
/// older turns drop off.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Transcript {
    turns: VecDeque<Turn>,
    left_out: usize,
}

impl Transcript {
    /// An empty transcript that comes after `left_out` turns which are no longer kept.
    pub fn after(left_out: usize) -> Self {
        Transcript {
            turns: VecDeque::new(),
            left_out,
        }
    }

    pub fn push(&mut self, turn: Turn) {
        if self.turns.len() == KEPT_TURNS {
            self.turns.pop_front();
            self.left_out += 1;
        }
        self.turns.push_back(turn);
    }

    /// Whether any reply that is kept has the words of `phrase`, which is in its typed form.
    pub fn mentions(&self, phrase: &str) -> bool {
        self.has_phrase(phrase, |_| true)
    }

    /// The same, but not counting headings or what the game says as itself.
    pub fn has_told(&self, phrase: &str) -> bool {
        self.has_phrase(phrase, |tone| {
            !matches!(tone, Tone::Title | Tone::Note | Tone::Grid)
        })
    }

    fn has_phrase(&self, phrase: &str, counts: fn(Tone) -> bool) -> bool {
        // The typed form of a long story takes a while, and this rules most of it out.
        let last = phrase.rsplit(' ').next().unwrap_or(phrase);
        let lines = self.turns.iter().flat_map(|turn| &turn.reply);
        lines.filter(|line| counts(line.tone)).any(|line| {
            line.text
                .to_lowercase()
                .replace(|it| is_apostrophe(it) || it == ',', "")
                .contains(last)
                && format!(" {} ", typed_form(&line.text)).contains(&format!(" {phrase} "))
        })
    }

    /// The running numbers of the turns that are kept.
    pub fn numbers(&self) -> Range<usize> {
        self.left_out..self.left_out + self.turns.len()
    }

    /// Every line played, whether or not its text is still kept. The opening is not one.
    pub fn lines_played(&self) -> usize {
        self.numbers().end.saturating_sub(1)
    }

    /// The turn with this running number, if it is kept.
    pub fn get(&self, number: usize) -> Option<&Turn> {
        self.turns.get(number.checked_sub(self.left_out)?)
    }

    pub fn last(&self) -> Option<&Turn> {
        self.turns.back()
    }

    pub fn last_mut(&mut self) -> Option<&mut Turn> {
        self.turns.back_mut()
    }

    /// Oldest first.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.turns.iter()
    }

    /// Tells a reader that the story is not all here, if it is not.
    pub fn left_out_note(&self) -> Option<String> {
        match self.left_out {
            0 => None,
            1 => Some("1 older turn is left out.".to_owned()),
            count => Some(format!("{count} older turns are left out.")),
        }
    }

    /// The whole transcript as a text file.
    pub fn to_text(&self) -> String {
        let note = self.left_out_note();
        let mut text = note.map_or(String::new(), |note| format!("({note})\n\n"));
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
