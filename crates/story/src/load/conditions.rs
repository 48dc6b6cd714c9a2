//! Conditions: "carrying key and not hatch open".

use super::keywords::Keyword;
use super::lines::Statement;
use super::{Loader, Subject, quoted};
use crate::words::{name_form, typed_form};
use crate::{Check, Condition, Test};

/// A name or a phrase can hold "and" itself, up to this many times.
const MOST_INNER_ANDS: usize = 2;

impl Loader {
    /// An `if:` or a `dark:`. Several of them must all hold.
    pub(super) fn add_condition(&mut self, statement: &Statement) -> Option<()> {
        let is_dark = statement.keyword == Keyword::Dark;
        let tests = self.condition(&statement.value);
        let world = &mut self.world;
        let condition = match (self.subject, is_dark) {
            (Subject::Rule(rule), false) => &mut world.rules[rule.index()].condition,
            (Subject::Deed, false) => &mut world.deeds.last_mut()?.condition,
            (Subject::Place(place), true) => {
                world.places[place.index()].dark.get_or_insert_default()
            }
            (_, false) => return self.misplaced(statement, "a “when:” line"),
            (_, true) => return self.misplaced(statement, "a “place:” line"),
        };
        condition.extend(tests);
        Some(())
    }

    pub(super) fn condition(&mut self, text: &str) -> Condition {
        let text = typed_form(text);
        let parts: Vec<&str> = text.split(" and ").collect();
        let mut tests = Vec::new();
        let mut rest = &parts[..];
        while !rest.is_empty() {
            let is_one_test = |count: &usize| self.names_something(&rest[..*count].join(" and "));
            let longest = rest.len().min(MOST_INNER_ANDS + 1);
            let count = (2..=longest).rfind(is_one_test).unwrap_or(1);
            tests.extend(self.test(&rest[..count].join(" and ")));
            rest = &rest[count..];
        }
        tests
    }

    /// Whether `text` is one test, about something that the story has.
    fn names_something(&self, text: &str) -> bool {
        let (text, _) = self.without_not(text);
        let name = name_form(text.split_once(' ').map_or("", |(_, name)| name));
        self.names.facts.contains_key(&text)
            || self.names.place(&name).is_some()
            || !self.names.objects(&name).is_empty()
    }

    /// The test without its "not", and whether it is wanted to hold.
    fn without_not(&self, text: &str) -> (String, bool) {
        let whole = name_form(text);
        match whole.strip_prefix("not ") {
            Some(rest) if !self.names.facts.contains_key(&whole) => (name_form(rest), false),
            _ => (whole, true),
        }
    }

    fn test(&mut self, text: &str) -> Option<Test> {
        let (text, wanted) = self.without_not(text);
        // The story's own phrases come first, so that it can remember "in trouble".
        let check = match (self.names.facts.get(&text), text.split_once(' ')) {
            (Some(&fact), _) => Check::Remembered(fact),
            _ if text.contains(" or ") && !self.names_something(&text) => {
                return (self.mistakes).fail(
                    "A condition cannot have “or” in it.",
                    "Write one rule for each case.",
                );
            }
            (_, Some(("carrying", thing))) => Check::Carrying(self.find_portable(thing)?),
            (_, Some(("in", place))) => Check::In(self.find_place(place)?),
            (_, Some(("fighting", foe))) => Check::Fighting(self.find_foe(foe)?),
            (_, Some(("seen", "everywhere"))) => Check::SeenEverywhere,
            _ if text == "won" => Check::Won,
            _ => return self.never_remembered(&text),
        };
        Some(Test { check, wanted })
    }

    pub(super) fn never_remembered<T>(&mut self, phrase: &str) -> Option<T> {
        let problem = format!("Nothing ever remembers {}.", quoted(phrase));
        let plain = phrase.trim_start_matches("you ");
        let last_words = plain.split_once(' ').map_or(plain, |(_, rest)| rest);
        let name = name_form(last_words);
        let is_portable =
            |name| (self.names.objects(name).first()).is_some_and(|it| self.can_be_carried(*it));
        // "examined portrait" is something to remember, and no way to say "carrying".
        let is_deed = plain
            .split(' ')
            .next()
            .is_some_and(|verb| verb.ends_with("ed"));
        let meant = if let Some((before, after)) = phrase.split_once(" not ") {
            format!("not {before} {after}")
        } else if is_portable(&name) && !is_deed {
            format!("carrying {name}")
        } else if self.names.place(&name).is_some() {
            format!("in {name}")
        } else {
            return self.mistakes.unknown(
                problem,
                phrase,
                self.names.facts.keys().map(String::as_str),
                "Add a “remember:” line with that phrase to the rule that makes it true."
                    .to_owned(),
            );
        };
        (self.mistakes).fail(problem, format!("Did you mean {}?", quoted(&meant)))
    }
}
