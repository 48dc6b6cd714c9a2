//! Talking, and the baker's bread (F10–F12).

use super::Action;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::state::Offer;
use crate::forest::verbs::Verb;
use crate::forest::world::{Fact, Feature, Noun, Speaker, Thing};

const BAKER: Noun = Noun::Feature(Feature::Baker);

impl Action<'_> {
    pub(super) fn talk(&mut self, listener: Noun, topic: Option<Noun>) {
        if !self.require_in_sight(listener) {
            return;
        }
        if listener == BAKER && topic.is_none() {
            self.talk_to_baker();
        } else if Speaker::find(listener).is_some() {
            self.events.push(Event::Spoke {
                speaker: listener,
                topic,
            });
        } else {
            self.do_nothing(Verb::Talk.on(listener));
        }
    }

    /// Offers a talk, or repeats the offer of a loaf if that is still open.
    pub(super) fn offer_baker(&mut self) {
        if self.state.offer == Some(Offer::BuyBread) {
            self.offer_bread();
        } else {
            self.state.offer = Some(Offer::TalkToBaker);
            self.tell(Message::OfferTalk);
        }
    }

    pub(super) fn talk_to_baker(&mut self) {
        if self.state.has(Fact::FreeLoafGiven) {
            self.events.push(Event::Spoke {
                speaker: BAKER,
                topic: None,
            });
            self.offer_bread();
        } else {
            self.buy_bread();
        }
    }

    /// The offer stays open even if it cannot be met yet, so that `yes` works after making room.
    fn offer_bread(&mut self) {
        self.state.offer = Some(Offer::BuyBread);
        if self.state.question().is_some() {
            self.tell(Message::OfferBread);
        } else {
            self.tell(Message::BreadPrice);
            self.refuse_bread();
        }
    }

    pub(super) fn buy_bread(&mut self) {
        if !self.require_in_sight(BAKER) {
            return;
        }
        let is_free = !self.state.has(Fact::FreeLoafGiven);
        if !self.state.has_room() || (!is_free && self.state.coins == 0) {
            return self.refuse_bread();
        }
        if is_free {
            self.record(Fact::FreeLoafGiven);
            self.tell(Message::BakerWelcomes);
            self.tell(Message::FreeLoaf);
        } else {
            self.state.coins -= 1;
            self.tell(Message::BoughtBread);
        }
        self.state.backpack.push(Thing::Bread);
        self.state
            .offer
            .take_if(|offer| !matches!(offer, Offer::Take(_)));
    }

    /// Room is checked before coins.
    fn refuse_bread(&mut self) {
        if self.state.has_room() {
            self.tell(Message::NoCoin);
        } else {
            self.tell(Message::BakerEyesBackpack);
            self.tell(Message::NoRoom);
        }
    }
}
