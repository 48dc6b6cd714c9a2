//! Collects mistakes, and guesses what was meant.

use base::order::Order;
use base::text::excerpt;

use crate::Mistake;

pub const LOCKING: &str = "To lock a way, write it like “north: Hall (locked with brass key)”.";

/// How many letters' worth of comparing one file may cause, so that a huge one cannot take long.
const GUESSING_BUDGET: usize = 5_000_000;

pub struct Mistakes {
    /// The line being read.
    pub line: usize,
    found: Vec<Mistake>,
    budget: usize,
}

/// Some of the author's own words, for a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", excerpt(text))
}

impl Mistakes {
    pub fn new() -> Self {
        Mistakes {
            line: 1,
            found: Vec::new(),
            budget: GUESSING_BUDGET,
        }
    }

    pub fn add(&mut self, problem: impl Into<String>, mend: impl Into<String>) {
        self.found.push(Mistake {
            line: self.line,
            problem: problem.into(),
            mend: mend.into(),
        });
    }

    /// As [`add`](Self::add), for a reader that then has nothing to return.
    pub fn fail<T>(&mut self, problem: impl Into<String>, mend: impl Into<String>) -> Option<T> {
        self.add(problem, mend);
        None
    }

    /// Reports a name that is none of the `known` ones. The mend is the nearest, or else `advice`.
    pub fn unknown<'a, T>(
        &mut self,
        problem: String,
        name: &str,
        known: impl Iterator<Item = &'a str>,
        advice: String,
    ) -> Option<T> {
        match self.nearest(name, known) {
            Some(meant) => self.fail(problem, format!("Did you mean {}?", quoted(meant))),
            None => self.fail(problem, advice),
        }
    }

    /// The one of `known` that `typed` is most likely a slip for, or a part of.
    pub fn nearest<'a>(
        &mut self,
        typed: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let most_slips = 1 + usize::from(typed.len() > 5);
        let mut best: Option<(usize, &str)> = None;
        for known in known {
            let cost = (typed.len() + 1).saturating_mul(known.len());
            self.budget = self.budget.saturating_sub(cost);
            if self.budget == 0 {
                break;
            }
            let is_part = |part: &str, whole: &str| {
                (part.split(' ')).all(|word| whole.split(' ').any(|other| other == word))
            };
            let slips = match strsim::osa_distance(typed, known) {
                slips if slips <= most_slips => slips,
                _ if is_part(typed, known) || is_part(known, typed) => most_slips + 1,
                _ => continue,
            };
            if best.is_none_or(|(least, _)| slips < least) {
                best = Some((slips, known));
            }
        }
        best.map(|(_, known)| known)
    }

    /// In the order of their lines.
    pub fn into_list(mut self) -> Vec<Mistake> {
        self.found.order_by(|mistake| mistake.line);
        self.found
    }
}
