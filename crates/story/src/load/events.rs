//! Events: the rules that no command names.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::lines::Statement;
use super::{Loader, Subject};
use crate::{Check, Condition, Effect, Either, MOST_OF_A_NUMBER, Number, Trigger};

const ARRIVING: [&str; 6] = [
    "arriving in ",
    "arriving at ",
    "arrive in ",
    "arrive at ",
    "entering ",
    "enter ",
];

impl Loader {
    pub(super) fn begin_event(&mut self, statement: &Statement) -> Option<()> {
        let (trigger, condition) = self
            .occasion(statement)
            .unwrap_or((Trigger::Turn, Vec::new()));
        self.begin(trigger, condition).map(drop)
    }

    /// Whether the lines being read are about a place, and not the first.
    pub(super) fn is_at_later_place(&self) -> bool {
        matches!(self.subject, Subject::Place(place) if place.index() > 0)
    }

    /// A `win:` or `lose:` under a place makes it a last page.
    pub(super) fn end_on_arrival(&mut self, statement: &Statement) -> Option<()> {
        let place = self.latest_place?;
        self.begin(Trigger::Arrival(place), Vec::new())?;
        let added = self.add_effect(statement);
        self.subject = Subject::Place(place);
        added
    }

    fn occasion(&mut self, statement: &Statement) -> Option<(Trigger, Condition)> {
        let text = self.typed_with_signs(&statement.value);
        if let Some(place) = ARRIVING.iter().find_map(|it| text.strip_prefix(it)) {
            return Some((Trigger::Arrival(self.find_place(place)?), Vec::new()));
        }
        let condition = match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["every" | "each", "turn"] => Vec::new(),
            ["every", turns, "turns"] => self.cycle(turns, &text)?,
            ["after", turns, "turn" | "turns"]
            | [turns, "turn" | "turns", "after", "the start"] => {
                self.timer(turns, Vec::new(), &text)?
            }
            [turns, "turn" | "turns", "after", cause] => {
                let cause = self.certain_condition(cause);
                self.timer(turns, cause, &text)?
            }
            _ => {
                return self.mistakes.fail(
                    "I do not know when this event should happen.",
                    "Write “every turn”, “arriving in Vault” or “5 turns after fuse lit”. Any test goes in an “if:” below.",
                );
            }
        };
        Some((Trigger::Turn, condition))
    }

    /// Counts the turns for which `cause` has held, and gives the condition that it has for so many.
    fn timer(&mut self, turns: &str, cause: Condition, name: &str) -> Option<Condition> {
        let (count, turns) = self.counter(turns, name)?;
        let counted = |ordering, value| Check::Number(count, ordering, value).is(true);
        let running = [&cause[..], &[counted(Less, turns + 1)]].concat();
        self.supply(Trigger::Count, running, vec![Effect::Add(count, 1)]);
        if !cause.is_empty() {
            let failing = cause.iter().map(|it| vec![it.check.is(!it.wanted)]);
            let has_lapsed = match cause[..] {
                [only] => only.check.is(!only.wanted),
                _ => {
                    self.world.eithers.push(failing.collect());
                    Check::Either(Either::at(self.world.eithers.len() - 1)).is(true)
                }
            };
            let stopped = vec![has_lapsed, counted(Greater, 0)];
            self.supply(Trigger::Count, stopped, vec![Effect::Set(count, 0)]);
        }
        Some([&cause[..], &[counted(Equal, turns)]].concat())
    }

    /// The same for "every 3 turns".
    fn cycle(&mut self, turns: &str, name: &str) -> Option<Condition> {
        let (count, turns) = self.counter(turns, name)?;
        let is_due = vec![Check::Number(count, Equal, turns).is(true)];
        self.supply(Trigger::Count, is_due.clone(), vec![Effect::Set(count, 0)]);
        self.supply(Trigger::Count, Vec::new(), vec![Effect::Add(count, 1)]);
        Some(is_due)
    }

    /// A number that no name in the story can clash with, and how far it counts.
    fn counter(&mut self, turns: &str, name: &str) -> Option<(Number, u16)> {
        let turns = self.number(turns, 1, MOST_OF_A_NUMBER - 1)?;
        let mut name = format!("({name})");
        while self.world.number_called(&name).is_some() {
            name += "+";
        }
        Some((self.add_number(name, 0)?, turns))
    }
}
