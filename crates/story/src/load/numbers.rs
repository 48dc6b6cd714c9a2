//! Numbers: declaring, testing and changing them.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, quoted};
use crate::words::name_form;
use crate::{Check, Effect, MOST_OF_A_NUMBER, Number, NumberEntry, Test};

/// The words between a number and a value, how the two then stand, and whether they are wanted to.
/// Each comes before any that it ends with.
const COMPARISONS: [(&str, Ordering, bool); 10] = [
    ("at least", Less, false),
    ("at most", Greater, false),
    ("more than", Greater, true),
    ("less than", Less, true),
    ("over", Greater, true),
    ("above", Greater, true),
    ("under", Less, true),
    ("below", Less, true),
    ("equals", Equal, true),
    ("is", Equal, true),
];

/// `text` with words for the signs that a typed form would lose.
pub fn with_signs_spelt(text: &str) -> String {
    let signs = [
        ("!=", " is not "),
        (">=", " at least "),
        ("<=", " at most "),
        ("==", " is "),
        ("=", " is "),
        (">", " over "),
        ("<", " under "),
    ];
    (signs.iter()).fold(text.to_owned(), |text, (sign, words)| {
        text.replace(sign, words)
    })
}

impl Loader {
    /// `number: fuel is 10`
    pub(super) fn declare_number(&mut self, statement: &Statement) -> Option<()> {
        let text = name_form(&with_signs_spelt(&statement.value));
        let (name, start) = text.rsplit_once(" is ").unwrap_or((&text, "0"));
        if name.is_empty() || name == "name" || self.world.number_called(name).is_some() {
            return self.mistakes.fail(
                format!("A number cannot be called {} here.", quoted(name)),
                "Give it a name that nothing else has.",
            );
        }
        let start = self.number(start, 0, MOST_OF_A_NUMBER).unwrap_or(0);
        self.add_number(name.to_owned(), start).map(drop)
    }

    pub(super) fn add_number(&mut self, name: String, start: u16) -> Option<Number> {
        /// Every moment that can be undone holds them all.
        const MOST_NUMBERS: usize = 200;
        if self.world.numbers.len() == MOST_NUMBERS {
            return self.mistakes.fail(
                format!(
                    "A story can have {MOST_NUMBERS} numbers and timers, and this is one more."
                ),
                "Use “remember:” for what is only true or false.",
            );
        }
        self.world.numbers.push(NumberEntry {
            name,
            line: self.mistakes.line,
            start,
            ceiling: MOST_OF_A_NUMBER,
        });
        self.world.numbers().last()
    }

    fn find_number(&mut self, text: &str) -> Option<Number> {
        let name = name_form(text);
        self.world.number_called(&name).or_else(|| {
            self.mistakes.unknown(
                format!("There is no number called {}.", quoted(&name)),
                &name,
                self.world.numbers.iter().map(|it| it.name.as_str()),
                format!("Add a line such as {}.", quoted(&format!("number: {name}"))),
            )
        })
    }

    /// "fuel over 3". The outer `None` is for words that are no test of a number.
    pub(super) fn number_test(&mut self, text: &str) -> Option<Option<Test>> {
        let (text, ending) = match (text.strip_suffix(" or more"), text.strip_suffix(" or less")) {
            (Some(text), _) => (text, Some((Less, false))),
            (_, Some(text)) => (text, Some((Greater, false))),
            _ => (text, None),
        };
        let (name, value, ordering, wanted) =
            COMPARISONS.iter().find_map(|(words, ordering, wanted)| {
                let (name, value) = text.rsplit_once(&format!(" {words} "))?;
                Some((name.trim_end_matches(" is"), value, *ordering, *wanted))
            })?;
        if !value.starts_with(char::is_numeric) && self.world.number_called(name).is_none() {
            return None;
        }
        let (ordering, wanted) = ending.unwrap_or((ordering, wanted));
        let parts = self
            .find_number(name)
            .zip(self.number(value, 0, MOST_OF_A_NUMBER));
        Some(parts.map(|(number, value)| Check::Number(number, ordering, value).is(wanted)))
    }

    /// `add:`, `subtract:` or `set:`
    pub(super) fn number_effect(&mut self, statement: &Statement) -> Option<Effect> {
        let text = name_form(&statement.value.replace('=', " to "));
        if text.split(' ').any(|it| it == "random") && self.world.number_called("random").is_none()
        {
            return self.mistakes.fail(
                "A number cannot be random.",
                "To roll a die, write a rule with “if: chance 1 in 6”, and the same rule below it for when that fails.",
            );
        }
        let parts = match statement.keyword {
            Keyword::Add => text.split_once(" to "),
            Keyword::Subtract => text.split_once(" from "),
            _ => text.rsplit_once(" to ").map(|(name, value)| (value, name)),
        };
        let Some((value, name)) = parts else {
            return self.misshapen(statement);
        };
        let (number, value) =
            self.find_number(name)
                .zip(self.number(value, 0, MOST_OF_A_NUMBER))?;
        Some(match statement.keyword {
            Keyword::Add => Effect::Add(number, value as i16),
            Keyword::Subtract => Effect::Add(number, -(value as i16)),
            _ => Effect::Set(number, value),
        })
    }
}
