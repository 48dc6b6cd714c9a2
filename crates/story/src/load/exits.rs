//! Exits, and the ways back.

use super::lines::Statement;
use super::mistakes::LOCKING;
use super::{Loader, quoted, without_remark};
use crate::words::{name_form, typed_form};
use crate::{Direction, Exit, Place};

/// An exit as it was written.
pub struct Passage {
    line: usize,
    from: Place,
    exit: Exit,
    is_one_way: bool,
}

impl Loader {
    pub(super) fn exit(&mut self, direction: Direction, statement: &Statement) -> Option<()> {
        let Some(from) = self.latest_place else {
            return self.misplaced(statement, "the “place:” that it leads out of");
        };
        let (text, is_one_way) = without_remark(&statement.value, "one way");
        let text = typed_form(&text);
        // "If" could be part of the place's name.
        let (name, condition) = match text.split_once(" if ") {
            Some((name, condition)) if self.names.place(&name_form(&text)).is_none() => {
                (name, self.condition(condition))
            }
            _ => (text.as_str(), Vec::new()),
        };
        let is_lock = |word| matches!(word, "locked" | "needs" | "with" | "unless" | "when");
        if self.names.place(&name_form(name)).is_none() && name.split(' ').any(is_lock) {
            return (self.mistakes).fail("An exit takes a place, and perhaps an “if”.", LOCKING);
        }
        let exit = Exit {
            direction,
            to: self.find_place(name)?,
            condition,
        };
        self.passages.push(Passage {
            line: statement.line,
            from,
            exit,
            is_one_way,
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
        for passage in passages.into_iter().filter(|passage| !passage.is_one_way) {
            self.mistakes.line = passage.line;
            let (far_end, way) = (passage.exit.to, passage.exit.direction.opposite());
            let back = Exit {
                direction: way,
                to: passage.from,
                ..passage.exit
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
