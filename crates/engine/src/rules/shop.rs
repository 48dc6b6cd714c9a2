//! Talking, and buying (F10–F12 in docs/rules.md).
//!
//! Only the first of anything is free, or money would have no purpose.

use story::{Command, Message, Noun, Verb, Ware};

use super::Action;
use crate::event::Event;
use crate::state::Offer;

impl Action<'_, '_> {
    pub(super) fn talk(&mut self, listener: Noun, topic: Option<Noun>) {
        // Someone who has no answers to give is simply talked to.
        let topic = topic.filter(|_| self.world.is_speaker(listener));
        if (topic.is_none() && self.follow_rule(Verb::Talk.on(listener)))
            || !self.require_in_sight(listener)
        {
            return;
        }
        let speech = Event::Spoke {
            speaker: listener,
            topic,
        };
        match self.world.sold_by(listener).filter(|_| topic.is_none()) {
            Some(ware) if self.is_free(ware) => self.buy(ware),
            Some(ware) => {
                self.emit(speech);
                self.offer_sale(ware);
            }
            None if self.world.is_speaker(listener) => self.emit(speech),
            None => self.do_nothing(Verb::Talk.on(listener)),
        }
    }

    /// Offers a talk, or repeats the offer of a sale if that is still open.
    pub(super) fn offer_service(&mut self, ware: Ware) {
        match self.view().offer == Some(Offer::Buy(ware.seller)) {
            true => self.offer_sale(ware),
            false => self.make_offer(Offer::Talk(ware.seller)),
        }
    }

    /// The offer stays open even if it cannot be met yet, so that `yes` works after making room.
    fn offer_sale(&mut self, ware: Ware) {
        let offer = Offer::Buy(ware.seller);
        self.state().offer = Some(offer);
        if self.view().question().is_some() {
            self.make_offer(offer);
        } else {
            self.tell(Message::Price, Noun::Fixture(ware.seller));
            self.refuse_sale(ware);
        }
    }

    pub(super) fn buy(&mut self, ware: Ware) {
        let seller = Noun::Fixture(ware.seller);
        if self.follow_rule(Verb::Buy.on(Noun::Thing(ware.thing))) || !self.require_in_sight(seller)
        {
            return;
        }
        let is_free = self.is_free(ware);
        if !self.view().has_room() || (!is_free && self.view().coins < ware.price) {
            return self.refuse_sale(ware);
        }
        match ware.free.filter(|_| is_free) {
            Some(given) => {
                self.state().remember(given);
                self.tell(Message::Welcomed, seller);
                self.cheer(Message::Gift, seller);
            }
            None => {
                self.state().coins -= ware.price;
                self.cheer(Message::Bought, seller);
            }
        }
        self.state().backpack.push(ware.thing);
        (self.state().offer).take_if(|offer| !matches!(offer, Offer::Take(_)));
    }

    fn is_free(&self, ware: Ware) -> bool {
        ware.free.is_some_and(|given| !self.view().has(given))
    }

    /// Room is checked before money.
    fn refuse_sale(&mut self, ware: Ware) {
        let seller = Noun::Fixture(ware.seller);
        if self.view().has_room() {
            self.refuse(Message::CannotPay, seller);
        } else {
            self.tell(Message::NoRoomToBuy, seller);
            self.refuse(Message::NoRoom, None);
        }
    }

    /// Uses, gives or shows the `money`.
    pub(super) fn offer_money(&mut self, money: Noun, command: Command) {
        if let Some(target) = command.target
            && (!self.require_in_sight(target)
                || self.follow_joining_rule(money, target, command.verb))
        {
            return;
        }
        let is_paid = |ware: &Ware| Some(Noun::Fixture(ware.seller)) == command.target;
        let ware = self.view().wares().min_by_key(|ware| !is_paid(ware));
        match (ware, command.target) {
            (Some(ware), _) if command.verb != Verb::Show => self.buy(ware),
            _ if self.view().coins == 0 => self.refuse(Message::NotCarried, money),
            (_, Some(target)) if self.world.is_speaker(target) => self.talk(target, Some(money)),
            _ => self.do_nothing(command),
        }
    }
}
