//! Exits, and the ways back.

use super::lines::Statement;
use super::mistakes::LOCKING;
use super::{Loader, MOST_OF_A_KIND, cut_after_name, quoted, without_remark};
use crate::words::name_form;
use crate::{Check, Direction, Exit, Object, Place};

/// An exit as it was written.
pub struct Passage {
    line: usize,
    from: Place,
    exit: Exit,
    is_one_way: bool,
    key: Option<Object>,
}

impl Loader {
    pub(super) fn exit(&mut self, direction: Direction, statement: &Statement) -> Option<()> {
        let Some(from) = self.latest_place else {
            return self.misplaced(statement, "the “place:” that it leads out of");
        };
        let (text, is_one_way) = without_remark(&statement.value, &["one way"]);
        // A remark, or an "if", could be part of the place's name.
        let is_named = |text: &str| self.names.place(&name_form(text)).is_some();
        let (before, _) = text.split_once(" if ").unwrap_or((&text, ""));
        let (text, key) = match before.contains('(') && is_named(before) {
            true => (text, None),
            false => without_remark(&text, &["locked with", "locked by", "needs"]),
        };
        let text = self.typed_with_signs(&text);
        let (name, condition) = match cut_after_name(&text, &[" if "], is_named) {
            (name, Some(condition)) => (name, self.certain_condition(condition)),
            (name, None) => (name, Vec::new()),
        };
        let is_lock = |word| matches!(word, "locked" | "needs" | "with" | "unless" | "when");
        if self.names.place(&name_form(name)).is_none() && name.split(' ').any(is_lock) {
            return (self.mistakes).fail(
                "An exit takes a place, and perhaps a lock or an “if”.",
                LOCKING,
            );
        }
        let to = self.find_place(name)?;
        let key = key.and_then(|key| self.find_thing(&key));
        let exit = Exit {
            direction,
            to,
            condition,
            lock: None,
            door: None,
        };
        self.passages.push(Passage {
            line: statement.line,
            from,
            exit,
            is_one_way: is_one_way.is_some(),
            key,
        });
        Some(())
    }

    /// Adds the written exits and then the ways back, so that a written one can stand for a way back.
    pub(super) fn connect_places(&mut self) {
        let passages = std::mem::take(&mut self.passages);
        for passage in &passages {
            self.mistakes.line = passage.line;
            if self.add_exit(passage.from, passage.exit.clone()).is_some() {
                let place = quoted(&self.world[passage.from].title);
                let way = passage.exit.direction.name();
                self.mistakes.add(
                    format!("{place} already has an exit {way}."),
                    "Choose another direction for one of them.",
                );
            }
        }
        for passage in passages.iter().filter(|passage| !passage.is_one_way) {
            self.mistakes.line = passage.line;
            let (far_end, way) = (passage.exit.to, passage.exit.direction.opposite());
            let back = Exit {
                direction: way,
                to: passage.from,
                ..passage.exit.clone()
            };
            if let Some(other) = self
                .add_exit(far_end, back)
                .filter(|to| *to != passage.from)
            {
                let [place, other] = [far_end, other].map(|it| quoted(&self.world[it].title));
                let way = way.name();
                self.mistakes.add(
                    format!("The way back would be {way} from {place}, which leads to {other}."),
                    "Choose another direction, or add “(one way)” after the place's name.",
                );
            }
        }
        let locked = passages.iter().filter_map(|it| Some((it, it.key?)));
        for (count, (passage, key)) in locked.enumerate() {
            self.mistakes.line = passage.line;
            if count == MOST_OF_A_KIND {
                return self.too_many().unwrap_or_default();
            }
            self.lock(passage, key);
        }
    }

    /// Locks a passage and its way back, written or not, with one lock.
    fn lock(&mut self, passage: &Passage, key: Object) {
        let (from, Exit { to, direction, .. }) = (passage.from, &passage.exit);
        let mut fact = None;
        for (place, way, far_end) in [(from, *direction, *to), (*to, direction.opposite(), from)] {
            let is_it = |it: &Exit| (it.direction, it.to, it.lock) == (way, far_end, None);
            if let Some(index) = self.world[place].exits.iter().position(is_it) {
                let id = format!("way-{}-from-{}:unlocked", way.name(), self.world[place].id);
                let unlocked = *fact.get_or_insert_with(|| self.add_fact(id));
                let exit = &mut self.world.places[place.index()].exits[index];
                exit.lock = Some((key, unlocked));
                exit.condition.push(Check::Remembered(unlocked).is(true));
            }
        }
    }

    /// Adds an exit, unless there is one that way already. Then it returns where that one leads.
    fn add_exit(&mut self, from: Place, exit: Exit) -> Option<Place> {
        let exits = &mut self.world.places[from.index()].exits;
        match exits.binary_search_by_key(&exit.direction, |other| other.direction) {
            Ok(taken) => return Some(exits[taken].to),
            Err(position) => exits.insert(position, exit),
        }
        None
    }
}
