//! Hints, worked out from the present state. They never read the dice.

mod errands;
mod finding;
mod puzzles;
mod quest;

use super::command::Command;
use super::state::{Phase, State};
use super::transcript::{Line, Tone};
use super::world::Noun;

pub use finding::find;
pub use puzzles::NoAdvice;
#[cfg(test)]
pub use {puzzles::STEPS, quest::Aim};

/// One piece of advice, at three strengths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub nudge: String,
    pub clue: String,
    pub command: Command,
}

/// Advice on the puzzle that `topic` belongs to, or else on beating the dragon.
pub fn advise(state: &State, topic: Option<Noun>) -> Result<Advice, NoAdvice> {
    match topic {
        Some(topic) if state.phase == Phase::Exploring && !quest::concerns(state, topic) => {
            puzzles::advise(state, topic)
        }
        _ => Ok(quest::advise(state)),
    }
}

/// Remembers how often the present advice has been asked for.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    last_nudge: String,
    times_asked: u8,
}

impl Hints {
    /// A hint on the puzzle that `topic` belongs to, or else on beating the dragon.
    pub fn give(&mut self, state: &State, topic: Option<Noun>) -> Vec<Line> {
        let note = |text: &str| Line::new(Tone::Note, text);
        let advice = match advise(state, topic) {
            Ok(advice) => advice,
            Err(no_advice) => return vec![note(no_advice.entry())],
        };

        // While the aim stays the same the hints stay exact, so they can be followed step by step.
        if self.last_nudge != advice.nudge {
            *self = Hints {
                last_nudge: advice.nudge.clone(),
                times_asked: 0,
            };
        }
        self.times_asked = self.times_asked.saturating_add(1);
        let again = topic.map_or("hint".to_owned(), |topic| format!("hint {}", topic.name()));
        let exact = note(&format!("Try: `{}`", advice.command));
        match self.times_asked {
            // After the end there is nothing to spoil.
            _ if state.is_over() => vec![note(&advice.nudge), exact],
            1 => vec![
                note(&advice.nudge),
                note(&format!("For a clearer hint, ask again: `{again}`.")),
            ],
            2 => vec![
                note(&advice.clue),
                note(&format!("For the exact move, ask again: `{again}`.")),
            ],
            _ => vec![note(&advice.clue), exact],
        }
    }
}
