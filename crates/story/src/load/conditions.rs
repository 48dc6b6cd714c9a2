//! Conditions: "carrying key and not hatch open".

use super::keywords::Keyword;
use super::lines::Statement;
use super::numbers::with_signs_spelt;
use super::{Loader, MOST_OF_A_KIND, Subject, quoted};
use crate::words::{name_form, typed_form};
use crate::{Chance, ChanceEntry, Check, Condition, Either, Test};

/// A name or a phrase can hold "and" or "or" itself, up to this many times.
const MOST_INNER_JOINTS: usize = 2;
/// A turn keeps how they fell in one bit each.
const MOST_CHANCES: usize = u64::BITS as usize;

impl Loader {
    /// An `if:` or a `dark:`. Several of them must all hold.
    pub(super) fn add_condition(&mut self, statement: &Statement) -> Option<()> {
        let (is_dark, text) = (statement.keyword == Keyword::Dark, &statement.value);
        let tests = match (self.subject, &*typed_form(text)) {
            (_, word @ ("always" | "yes")) if is_dark && self.phrase(word).is_none() => Vec::new(),
            (Subject::Rule(_), _) => self.condition(text),
            _ => self.certain_condition(text),
        };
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

    /// For what is asked again and again, and must have the same answer each time.
    pub(super) fn certain_condition(&mut self, text: &str) -> Condition {
        let chances = self.world.chances.len();
        let condition = self.condition(text);
        if self.world.chances.len() > chances {
            self.mistakes.add(
                "A chance cannot be used here.",
                "Put it in the “if:” of a rule or an event that remembers how it fell.",
            );
        }
        condition
    }

    /// For a version of a text.
    pub(super) fn text_condition(&mut self, text: &str) -> Condition {
        let chances = self.world.chances.len();
        let condition = self.condition(text);
        for chance in &mut self.world.chances[chances..] {
            chance.is_for_text = true;
        }
        condition
    }

    /// The typed form, in which "gold > 3" keeps its meaning.
    pub(super) fn typed_with_signs(&self, text: &str) -> String {
        match self.world.numbers.is_empty() {
            true => typed_form(text),
            false => typed_form(&with_signs_spelt(text)),
        }
    }

    fn condition(&mut self, text: &str) -> Condition {
        let text = self.typed_with_signs(text);
        let mut cases = vec![Condition::new()];
        let mut last = String::new();
        for part in self.parted(&text, " and ") {
            for (index, words) in self.parted(&part, " or ").into_iter().enumerate() {
                cases.extend((index > 0).then(Condition::new));
                last = self.carried_on(&last, words);
                let test = self.test(&last);
                cases.last_mut().into_iter().for_each(|it| it.extend(test));
            }
        }
        if cases.len() == 1 {
            return cases.concat();
        } else if self.world.eithers.len() == MOST_OF_A_KIND {
            return self.too_many().unwrap_or_default();
        }
        self.world.eithers.push(cases);
        vec![Check::Either(Either::at(self.world.eithers.len() - 1)).is(true)]
    }

    /// `text` cut at each `joint` that is not inside one test.
    fn parted(&self, text: &str, joint: &str) -> Vec<String> {
        let pieces: Vec<&str> = text.split(joint).collect();
        let (mut parts, mut rest) = (Vec::new(), &pieces[..]);
        while !rest.is_empty() {
            let is_one_test = |count: &usize| {
                (*count == 2 && matches!(rest[1], "more" | "less"))
                    || self.names_something(&rest[..*count].join(joint))
            };
            let longest = rest.len().min(MOST_INNER_JOINTS + 1);
            let count = (2..=longest).rfind(is_one_test).unwrap_or(1);
            parts.push(rest[..count].join(joint));
            rest = &rest[count..];
        }
        parts
    }

    /// In "carrying key or card", the card is carried too.
    fn carried_on(&self, last: &str, words: String) -> String {
        let name = name_form(&words);
        let is_name = self.names.place(&name).is_some() || !self.names.objects(&name).is_empty();
        match last.split_once(' ') {
            Some((verb @ ("carrying" | "wearing" | "in"), _))
                if is_name && self.phrase(&name).is_none() =>
            {
                format!("{verb} {name}")
            }
            _ => words,
        }
    }

    /// Whether `text` is one test, about something that the story has.
    fn names_something(&self, text: &str) -> bool {
        let (text, _) = self.without_not(text);
        let is_name =
            |name: &str| self.names.place(name).is_some() || !self.names.objects(name).is_empty();
        self.phrase(&text).is_some()
            || is_name(&name_form(
                text.split_once(' ').map_or("", |(_, name)| name),
            ))
            || text.split_once(" is ").is_some_and(|(name, rest)| {
                is_name(name) && name.contains(" and ") && !rest.contains(" and ")
            })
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
        let test = match (self.phrase(&text), text.split_once(' ')) {
            (Some((fact, holds)), _) => Check::Remembered(fact).is(holds),
            (_, Some(("carrying", thing))) => Check::Carrying(self.find_portable(thing)?).is(true),
            (_, Some(("in", place))) => Check::In(self.find_place(place)?).is(true),
            (_, Some(("fighting", foe))) => Check::Fighting(self.find_foe(foe)?).is(true),
            (_, Some(("seen", "everywhere"))) => Check::SeenEverywhere.is(true),
            (_, Some(("wearing", thing))) => return self.unwearable(thing),
            (_, Some(("chance", odds))) => self.chance(odds)?.is(true),
            _ if text == "won" => Check::Won.is(true),
            _ => self.statement_of_fact(&text)?,
        };
        Some(test.check.is(test.wanted == wanted))
    }

    /// "cat is here", "fuel is not 0"
    fn statement_of_fact(&mut self, text: &str) -> Option<Test> {
        let text = text.replace(" are ", " is ").replace(" isnt ", " is not ");
        let (plain, wanted) = (
            text.replacen(" is not ", " is ", 1),
            !text.contains(" is not "),
        );
        let (name, rest) = plain.split_once(" is ").unwrap_or((&plain, ""));
        let phrase = (self.phrase(&plain)).or_else(|| self.phrase(&format!("{name} {rest}")));
        let test = match (phrase, rest.split_once(' ')) {
            (Some((fact, holds)), _) => Check::Remembered(fact).is(holds),
            _ if rest == "here" => Check::Here(self.find_object(name)?).is(true),
            (_, Some(("in" | "on" | "inside", spot))) => {
                let object = self.find_object(name)?;
                match self.place_unless_holder(spot) {
                    Some(place) => Check::At(object, place).is(true),
                    None => Check::Within(self.find_thing(name)?, self.find_holder(spot)?).is(true),
                }
            }
            _ => match self.number_test(&plain) {
                Some(test) => test?,
                None => return self.never_remembered(&text),
            },
        };
        Some(test.check.is(test.wanted == wanted))
    }

    /// "1 in 6"
    fn chance(&mut self, odds: &str) -> Option<Check> {
        let parts = odds.trim_start_matches("of ").split_once(" in ");
        let Some((times, of)) = parts.filter(|_| self.world.chances.len() < MOST_CHANCES) else {
            return self.mistakes.fail(
                format!("I cannot use the chance {}.", quoted(odds)),
                format!("Write it like “chance 1 in 6”. A story can have {MOST_CHANCES} of them."),
            );
        };
        let of = self.number(of, 1, 1000)?;
        let times = self.number(times, 0, of)?;
        self.world.chances.push(ChanceEntry {
            times,
            of,
            is_for_text: false,
        });
        Some(Check::Chance(Chance::at(self.world.chances.len() - 1)))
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
