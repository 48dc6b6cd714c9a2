//! Finding, taking and dropping (F5–F7).

use super::Action;
use crate::forest::command::Command;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::state::{Lying, Offer};
use crate::forest::world::{Place, Thing};

impl Action<'_> {
    /// Picks up what goes with the player unasked: coins, and potions that were never dropped.
    pub(super) fn collect_finds(&mut self) {
        let place = self.state.place;
        if remove_first(&mut self.state.loose_coins, place) {
            self.state.coins += 1;
            self.tell(Message::FoundCoin);
        }
        let potion = Lying {
            thing: Thing::Potion,
            place,
            dropped: false,
        };
        if self.state.has_room() && remove_first(&mut self.state.lying, potion) {
            self.state.backpack.push(Thing::Potion);
            self.tell(Message::FoundPotion);
        }
    }

    /// Names what lies here, then asks about the flute and the sword if there is room for them.
    pub(super) fn point_out_things(&mut self) {
        let has_room = self.state.has_room();
        // The sword comes last, so that its offer is the one left open.
        let mut here = Thing::ALL.to_vec();
        here.reverse();
        here.retain(|thing| self.state.lies_here(*thing));
        for &thing in &here {
            if has_room && matches!(thing, Thing::Sword | Thing::Flute) {
                self.state.offer = Some(Offer::Take(thing));
                self.tell_about(Message::Offered, thing);
            } else {
                self.events.push(Event::Noticed(thing));
            }
        }
        if !has_room && !here.is_empty() {
            self.tell(Message::NoRoom);
            self.tell(Message::MakeRoom);
        }
    }

    pub(super) fn take(&mut self, thing: Thing) {
        let place = self.state.place;
        if self.state.lies_here(thing) {
            self.pick_up(thing);
        } else if self.state.held_at(thing) == Some(place) {
            self.reach_for(thing);
        } else if self.state.given_at(thing) == Some(place) {
            self.tell_about(Message::GivenForGood, thing);
        } else if thing == Thing::Bread && place == Place::Bakery {
            // Asking is free, whereas buying might spend a coin that the player meant to keep.
            self.talk_to_baker();
        } else if self.state.carries(thing) {
            self.tell_about(Message::AlreadyCarried, thing);
        } else {
            self.tell_about(Message::NotInSight, thing);
        }
    }

    /// Answers a harmless command that needs `thing` in hand, such as "wear helmet".
    pub(super) fn handle(&mut self, thing: Thing, command: Command) {
        if self.state.held_at(thing) == Some(self.state.place) {
            self.reach_for(thing);
        } else if self.require_carried(thing) {
            self.do_nothing(command);
        }
    }

    /// Moves a thing that lies here into the backpack, if it fits.
    pub(super) fn pick_up(&mut self, thing: Thing) {
        if !self.state.has_room() {
            self.tell(Message::NoRoom);
            return self.tell(Message::MakeRoom);
        }
        let place = self.state.place;
        let lying = |dropped| Lying {
            thing,
            place,
            dropped,
        };
        if !remove_first(&mut self.state.lying, lying(false)) {
            remove_first(&mut self.state.lying, lying(true));
        }
        self.state.backpack.push(thing);
        self.state
            .offer
            .take_if(|offer| *offer == Offer::Take(thing));
        self.tell_about(Message::Took, thing);
    }

    pub(super) fn put_down(&mut self, thing: Thing) {
        if self.require_carried(thing) {
            self.spend(thing);
            self.leave_here(thing);
            self.tell_about(Message::Dropped, thing);
        }
    }

    pub(super) fn leave_here(&mut self, thing: Thing) {
        self.state.lying.push(Lying {
            thing,
            place: self.state.place,
            dropped: true,
        });
    }

    /// Takes one `thing` out of the backpack.
    pub(super) fn spend(&mut self, thing: Thing) {
        remove_first(&mut self.state.backpack, thing);
    }
}

/// Removes the first `item` from `list`, and says whether there was one.
fn remove_first<T: PartialEq>(list: &mut Vec<T>, item: T) -> bool {
    let index = list.iter().position(|other| *other == item);
    index.map(|index| list.remove(index)).is_some()
}
