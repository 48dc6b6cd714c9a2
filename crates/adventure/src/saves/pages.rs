//! The text of an adventure, cut into pages, so that a turn rewrites only the last one.
//!
//! The pages are the adventure's history: the oldest may give way when storage is full.

use engine::transcript::{HEAVIEST_TURN, Line, Tone, Transcript, Turn};
use serde::{Deserialize, Serialize};
use store::{FormatError, History, Stamp, damaged, json, known};

/// Old text is the first history to give way.
const PRIORITY: u8 = 0;
/// A page is full at this many turns, or at this many bytes of text.
const PAGE_TURNS: usize = 50;
const PAGE_BYTES: usize = 32_000;

/// Each page is a list of turns, stamped with the running number of its first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pages(pub History);

#[derive(Serialize, Deserialize)]
pub struct TurnV1 {
    typed: String,
    /// Each line as `[tone, text]`.
    reply: Vec<(String, String)>,
}

impl Pages {
    /// Takes in the turns that `transcript` has gained, and lets go of those that it has forgotten.
    pub fn update(&mut self, transcript: &Transcript, now: u64) {
        let numbers = transcript.numbers();
        let second = |pages: &Self| pages.0.keys().nth(1).map(|it| it.number as usize);
        while second(self).is_some_and(|number| number <= numbers.start) {
            self.0.pop_first();
        }
        let first_page = Stamp {
            priority: PRIORITY,
            time: now,
            number: numbers.start as u32,
        };
        let mut stamp = self.0.keys().last().copied().unwrap_or(first_page);
        let (mut page, mut bytes) = (Vec::new(), 0);
        for turn in (stamp.number as usize..numbers.end).filter_map(|it| transcript.get(it)) {
            if page.len() == PAGE_TURNS || bytes >= PAGE_BYTES {
                self.0.insert(stamp, json::write(&page).into());
                stamp.time = now.max(stamp.time);
                stamp.number += page.len() as u32;
                (page, bytes) = (Vec::new(), 0);
            }
            bytes += turn.typed.len() + turn.reply.iter().map(|it| it.text.len()).sum::<usize>();
            page.push(TurnV1::from(turn));
        }
        if !page.is_empty() {
            self.0.insert(stamp, json::write(&page).into());
        }
    }

    /// What is left of the text of an adventure that has had `count` turns, and the pages to carry
    /// on with. Those are none if there is a gap, since a note in its place shifts the numbers.
    pub fn read(&self, count: usize) -> (Transcript, Self) {
        let mut turns = Vec::new();
        let mut next = self.0.keys().next().map_or(count, |it| it.number as usize);
        let mut is_whole = true;
        for (stamp, text) in &self.0 {
            let (number, page) = (stamp.number as usize, read_page(text).unwrap_or_default());
            is_whole &= number == next && !page.is_empty() && number + page.len() <= count;
            if (next..count).contains(&number) && !page.is_empty() {
                turns.extend((number > next).then(gap));
                next = count.min(number + page.len());
                turns.extend(page.into_iter().take(next - number));
            }
        }
        turns.extend((next < count).then(gap));
        let mut transcript = Transcript::after(count - turns.len());
        turns.into_iter().for_each(|turn| transcript.push(turn));
        match is_whole && next == count {
            true => (transcript, self.clone()),
            false => (transcript, Self::default()),
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.values().map(|page| page.len()).sum()
    }
}

/// Stands for turns that are missing or damaged.
pub fn gap() -> Turn {
    Turn {
        typed: String::new(),
        reply: vec![Line::new(Tone::Note, "Some turns are missing here.")],
    }
}

pub fn read_page(text: &str) -> Result<Vec<Turn>, FormatError> {
    let stored: Vec<TurnV1> = json::read(text)?;
    stored.into_iter().map(TurnV1::open).collect()
}

impl From<&Turn> for TurnV1 {
    fn from(turn: &Turn) -> Self {
        let line = |line: &Line| ((*line.tone.entry()).to_owned(), line.text.clone());
        TurnV1 {
            typed: turn.typed.clone(),
            reply: turn.reply.iter().map(line).collect(),
        }
    }
}

impl TurnV1 {
    pub fn open(self) -> Result<Turn, FormatError> {
        let mut reply = Vec::new();
        for (id, text) in self.reply {
            let tone = Tone::ALL.iter().copied().find(|tone| *tone.entry() == id);
            reply.push(Line {
                tone: known(tone, "tone", &id)?,
                text,
            });
        }
        if self.typed.len() + reply.iter().map(Line::weight).sum::<usize>() > HEAVIEST_TURN {
            return Err(damaged("one turn of its story is far too long"));
        }
        Ok(Turn {
            typed: self.typed,
            reply,
        })
    }
}
