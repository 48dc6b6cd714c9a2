//! Finding, taking and dropping (F5–F7 in docs/rules.md).
//!
//! One offer is open at a time, the latest, so `yes` always answers the last question asked. The
//! Forest's backpack of six is enough for the fight, and small enough to fill.

use base::order::Order;
use story::{Command, Message, Noun, Object, Trait, Verb};

use super::Action;
use crate::state::{Lying, Offer, Rest};

impl Action<'_, '_> {
    /// Picks up what goes with the player unasked: money, and collected things never dropped.
    pub(super) fn collect_finds(&mut self) {
        self.collect_money();
        for find in self.unfound() {
            let noun = self.world.noun(find.object);
            if noun.is_thing()
                && self.world.has_trait(noun, Trait::Collected)
                && self.view().has_room()
            {
                self.lift(find);
                self.state().backpack.push(find.object);
                self.cheer(Message::Collected, noun);
            }
        }
    }

    pub(super) fn collect_money(&mut self) {
        let Some(money) = self.world.money else {
            return;
        };
        for find in self.unfound().into_iter().filter(|it| it.object == money) {
            self.lift(find);
            self.state().coins = self.view().coins.saturating_add(1);
            self.cheer(Message::FoundMoney, self.world.noun(money));
        }
    }

    /// What has lain here from the start, unless it is too dark to see.
    fn unfound(&self) -> Vec<Lying> {
        let view = self.view();
        let mut unfound = view.lying_at(view.place).to_vec();
        unfound.retain(|it| it.rest == Rest::Unfound && !view.is_dark(view.place));
        unfound
    }

    /// Names what lies here, and asks about the offered things if there is room for them.
    pub(super) fn point_out_things(&mut self) {
        self.show_contents();
        let has_room = self.view().has_room();
        let mut here: Vec<Object> = self.view().things_at(self.view().place).collect();
        here.order();
        here.dedup();
        // The story's first thing comes last, so that its offer is the one left open.
        for &thing in here.iter().rev() {
            match has_room && self.world.has_trait(Noun::Thing(thing), Trait::Offered) {
                true => self.make_offer(Offer::Take(thing)),
                false => self.tell(Message::LiesHere, Noun::Thing(thing)),
            }
        }
        if !has_room && !here.is_empty() {
            self.refuse_for_lack_of_room();
        }
    }

    pub(super) fn take(&mut self, thing: Object) {
        let noun = Noun::Thing(thing);
        if self.follow_rule(Verb::Take.on(noun)) {
            return;
        }
        let view = self.view();
        if view.lies_here(noun) {
            self.pick_up(thing);
        } else if view.is_out_of_reach(thing) {
            self.refuse(Message::OutOfReach, noun);
        } else if view.rests_here(thing, Rest::ForGood) {
            self.refuse(Message::GivenForGood, noun);
        } else if let Some(ware) = self.world.ware(noun).filter(|ware| view.is_for_sale(*ware)) {
            // Asking is free, whereas buying might spend money that the player meant to keep.
            self.talk(Noun::Fixture(ware.seller), None);
        } else if view.carries(noun) {
            self.refuse(Message::AlreadyCarried, noun);
        } else {
            self.refuse(Message::NotInSight, noun);
        }
    }

    /// Answers a harmless command that needs `thing` in hand, such as "wear hat".
    pub(super) fn handle(&mut self, thing: Object, command: Command) {
        if self.view().is_out_of_reach(thing) {
            self.take(thing);
        } else if self.require_carried(thing) {
            self.do_nothing(command);
        }
    }

    /// Moves a thing that lies here into the backpack, if it fits.
    pub(super) fn pick_up(&mut self, object: Object) {
        if !self.view().has_room() {
            return self.refuse_for_lack_of_room();
        }
        let place = self.view().place;
        let is_on_ground = self.view().things_at(place).any(|it| it == object);
        let stowed = self
            .view()
            .stowed_in_reach()
            .find(|it| it.object == object)
            .copied();
        let is_unfound =
            self.view().rests_here(object, Rest::Unfound) && !self.view().is_dark(place);
        let rest = if is_unfound {
            Rest::Unfound
        } else {
            Rest::Dropped
        };
        match self.view().stowed.iter().position(|it| Some(*it) == stowed) {
            Some(index) if !is_on_ground => {
                self.state().stowed.remove(index);
            }
            _ => self.lift(Lying {
                place,
                object,
                rest,
            }),
        }
        self.state().backpack.push(object);
        (self.state().offer).take_if(|offer| *offer == Offer::Take(object));
        self.cheer(Message::Took, Noun::Thing(object));
    }

    pub(super) fn put_down(&mut self, object: Object) {
        if !self.follow_rule(Verb::Drop.on(Noun::Thing(object))) && self.require_carried(object) {
            let (place, rest) = (self.view().place, Rest::Dropped);
            self.remove(object);
            self.state().lay(Lying {
                place,
                object,
                rest,
            });
            self.tell(Message::Dropped, Noun::Thing(object));
        }
    }

    fn refuse_for_lack_of_room(&mut self) {
        self.refuse(Message::NoRoom, None);
        self.note(Message::MakeRoom, None);
    }

    fn lift(&mut self, lying: Lying) {
        if let Some(index) = self.view().lying.iter().position(|other| *other == lying) {
            self.state().lying.remove(index);
        }
    }
}
