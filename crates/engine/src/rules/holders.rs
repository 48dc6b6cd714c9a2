//! Putting things in and on other things.

use base::order::Order;
use story::{Message, Noun, Object, Verb};

use super::Action;
use crate::event::Event;
use crate::state::{Rest, State, Stowed};

impl Action<'_, '_> {
    pub(super) fn put_away(&mut self, thing: Object, holder: Object) {
        let (noun, target) = (Noun::Thing(thing), self.world.noun(holder));
        // What cannot be dropped cannot be put away either.
        if !self.require_carried(thing)
            || !self.require_in_sight(target)
            || self.follow_rule(Verb::Drop.on(noun))
        {
            return;
        }
        if !self.view().can_touch(holder) {
            self.refuse(Message::OutOfReach, target);
        } else if !self.view().is_open(holder) {
            self.refuse(Message::Shut, target);
        } else if self.stow(thing, holder) {
            self.tell(Message::Stowed, noun);
        } else {
            self.refuse(Message::NotInItself, None);
        }
    }

    /// Says whether it could be done, which it cannot if `object` would be inside itself.
    pub(super) fn stow(&mut self, object: Object, holder: Object) -> bool {
        let is_possible = object != holder && !self.view().is_within(holder, object);
        if is_possible {
            self.remove(object);
            self.state().stowed.push(Stowed {
                holder,
                object,
                rest: Rest::Dropped,
            });
            self.state().stowed.order();
        }
        is_possible
    }

    /// Tells what is in or on each thing here that is not carried.
    pub(super) fn show_contents(&mut self) {
        let view = self.view();
        let stowed = view
            .stowed_in_reach()
            .filter(|it| !view.is_with_player(it.holder));
        let mut holders = Vec::from_iter(stowed.map(|it| self.world.noun(it.holder)));
        holders.dedup();
        self.transition
            .events
            .extend(holders.into_iter().map(Event::Contents));
    }

    pub(super) fn show_what_was_opened(&mut self, before: &State) {
        if self.view().facts != before.facts {
            let mut holders = self.view().open_holders();
            holders.retain(|it| {
                self.world
                    .entry(*it)
                    .and_then(|it| it.open)
                    .is_some_and(|it| !before.has(it))
            });
            self.transition
                .events
                .extend(holders.into_iter().map(Event::Contents));
        }
    }
}
