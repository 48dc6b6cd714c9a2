//! Cuts a story's older turns into pages, which are stored under keys of their own.
//!
//! A turn then rewrites only the latest text, however long the adventure is.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use super::formats::turns::{read_page, write_page};
use super::story_id::StoryId;
use crate::adventure::transcript::{Line, Tone, Transcript, Turn};

/// A page is full at this many turns, or at this many bytes of text.
const PAGE_TURNS: usize = 50;
const PAGE_BYTES: usize = 32_000;

/// `prefix`, followed by a name made from `text`.
pub fn key_for(prefix: &str, text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    format!("{prefix}{}", hasher.finish())
}

/// Text that never changes. Its key comes from its content, so writing it never disturbs the save
/// that is already there.
#[derive(Debug, Clone)]
pub struct Part {
    pub key: String,
    pub text: Rc<str>,
}

impl Part {
    pub fn new(story: StoryId, text: String) -> Self {
        Part {
            key: key_for(&story.page_prefix(), &text),
            text: text.into(),
        }
    }

    /// What storage holds under `key`. A key that is not this story's counts as missing, so that a damaged
    /// save can never make us write to another's.
    pub fn fetch(key: String, source: Source) -> Option<Self> {
        let text = key
            .starts_with(&source.story.page_prefix())
            .then(|| (source.get)(&key))??
            .into();
        Some(Part { key, text })
    }
}

/// Where the parts of one story's saves are found.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub story: StoryId,
    /// Looks up the text of a part by its key.
    pub get: &'a dyn Fn(&str) -> Option<String>,
}

impl Source<'_> {
    /// For a backup, which holds all of its text itself.
    pub fn empty(story: StoryId) -> Self {
        Source {
            story,
            get: &|_| None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Page {
    pub part: Part,
    pub turns: usize,
}

impl Page {
    fn new(story: StoryId, turns: &[&Turn]) -> Self {
        Page {
            part: Part::new(story, write_page(turns)),
            turns: turns.len(),
        }
    }
}

/// The pages of one adventure, oldest first. The turns after them are called loose.
#[derive(Debug, Clone, Default)]
pub struct Pages {
    /// How many turns come before the first page.
    pub left_out: usize,
    pub list: Vec<Page>,
}

impl Pages {
    /// The running number of the first loose turn.
    fn end(&self) -> usize {
        self.left_out + self.list.iter().map(|page| page.turns).sum::<usize>()
    }

    pub fn bytes(&self) -> usize {
        self.list.iter().map(|page| page.part.text.len()).sum()
    }

    pub fn loose<'a>(&self, transcript: &'a Transcript) -> Vec<&'a Turn> {
        let numbers = self.end()..transcript.numbers().end;
        numbers
            .filter_map(|number| transcript.get(number))
            .collect()
    }

    /// Makes each page that the loose turns fill. The last turn stays loose: it can be reworded.
    pub fn catch_up(&mut self, story: StoryId, transcript: &Transcript) {
        let is_forgotten = |pages: &Pages| {
            let first = pages.list.first();
            first.is_some_and(|page| pages.left_out + page.turns <= transcript.left_out())
        };
        while is_forgotten(self) {
            self.drop_oldest();
        }
        if self.end() < transcript.left_out() {
            self.left_out = transcript.left_out();
        }
        let (mut page, mut bytes) = (Vec::new(), 0);
        for turn in self.loose(transcript) {
            if page.len() == PAGE_TURNS || bytes >= PAGE_BYTES {
                self.list.push(Page::new(story, &std::mem::take(&mut page)));
                bytes = 0;
            }
            let reply = turn.reply.iter().map(|line| line.text.len());
            bytes += turn.typed.len() + reply.sum::<usize>();
            page.push(turn);
        }
    }

    /// Puts every turn on a page, for a story that is being put away.
    pub fn close(&mut self, story: StoryId, transcript: &Transcript) {
        self.catch_up(story, transcript);
        let loose = self.loose(transcript);
        if !loose.is_empty() {
            self.list.push(Page::new(story, &loose));
        }
    }

    /// Returns the key of the page that was dropped.
    pub fn drop_oldest(&mut self) -> Option<String> {
        self.left_out += self.list.first()?.turns;
        Some(self.list.remove(0).part.key)
    }

    /// Reads the pages. One that is missing or damaged becomes a note that says so, and the rest
    /// of its turns count as left out.
    pub fn open(&mut self, story: StoryId) -> Transcript {
        let mut all = Vec::new();
        for page in &mut self.list {
            match read_page(&page.part.text) {
                Ok(turns) if turns.len() == page.turns => all.extend(turns),
                _ => {
                    let note = Turn {
                        typed: String::new(),
                        reply: vec![Line::new(Tone::Note, "Some turns are missing here.")],
                    };
                    self.left_out += page.turns.saturating_sub(1);
                    *page = Page::new(story, &[&note]);
                    all.push(note);
                }
            }
        }
        let mut transcript = Transcript::after(self.left_out);
        all.into_iter().for_each(|turn| transcript.push(turn));
        transcript
    }
}
