//! What is in or on something, and whether it is open, on or worn.

use story::{Message, Noun, Object};

use super::Narrator;
use crate::transcript::Line;

impl Narrator<'_> {
    pub(super) fn contents(&self, holder: Noun) -> Line {
        let message = match holder.object() {
            Some(it) if !self.view.is_open(it) => Message::Shut,
            Some(it) if self.view.contents(it).next().is_some() => Message::Holds,
            _ => Message::HoldsNothing,
        };
        self.about(message, holder)
    }

    /// What `examine` adds to its text.
    pub(super) fn condition_of(&self, noun: Noun) -> Vec<Line> {
        let (view, world) = (self.view, self.view.world);
        let Some(entry) = world.entry(noun) else {
            return Vec::new();
        };
        let light = entry.on.map(|on| {
            if view.has(on) {
                Message::SwitchedOn
            } else {
                Message::SwitchedOff
            }
        });
        let worn = entry.worn.filter(|it| view.has(*it)).map(|_| Message::Worn);
        let lines = light.into_iter().chain(worn).map(|it| self.about(it, noun));
        lines
            .chain(world.holds_things(noun).map(|_| self.contents(noun)))
            .collect()
    }

    /// What a list adds to its label.
    pub(super) fn aside(&self, thing: Object) -> &'static str {
        let (view, entry) = (self.view, &self.view.world[thing]);
        match [entry.worn, entry.on].map(|fact| fact.is_some_and(|it| view.has(it))) {
            [true, true] => " (worn, and on)",
            [true, false] => " (worn)",
            [false, true] => " (on)",
            [false, false] => "",
        }
    }
}
