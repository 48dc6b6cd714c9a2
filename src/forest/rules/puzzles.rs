//! The optional puzzles that are solved by bringing the right thing to the right place.
//!
//! No puzzle takes the sword or the flute, and a thing is spent only on its own puzzle, so no
//! order of play can make the game or a deed impossible.

use super::Action;
use crate::forest::messages::Message;
use crate::forest::world::{Fact, Feature, Noun, Thing};

impl Action<'_> {
    /// Tries a carried `thing` on a `target` in sight, and says whether that solved anything.
    pub(super) fn solve(&mut self, thing: Thing, target: Noun) -> bool {
        use {Feature::*, Thing::*};
        let is_held = |thing| self.state.held_at(thing).is_some();
        match (thing, target) {
            (Crook, Noun::Thing(Apple) | Noun::Feature(AppleTree)) if is_held(Apple) => {
                self.hook(Apple, Fact::AppleHooked, Message::AppleHooked);
            }
            (Crook, Noun::Thing(Helmet) | Noun::Feature(Stream)) if is_held(Helmet) => {
                self.hook(Helmet, Fact::HelmetHooked, Message::HelmetHooked);
            }
            (Apple, Noun::Feature(Bees) | Noun::Thing(Honey)) => {
                self.hand_over(Apple, Fact::BeesFed, Message::BeesFed);
                self.receive(Honey);
            }
            (Helmet, Noun::Feature(Knight) | Noun::Thing(Spoon)) => {
                self.hand_over(Helmet, Fact::HelmetReturned, Message::HelmetReturned);
                self.receive(Spoon);
            }
            (Spoon, Noun::Feature(Magpie) | Noun::Thing(Spectacles)) => {
                self.hand_over(Spoon, Fact::SpoonTraded, Message::SpoonTraded);
                self.receive(Spectacles);
            }
            (Spectacles, Noun::Feature(Owl)) => {
                self.hand_over(
                    Spectacles,
                    Fact::SpectaclesReturned,
                    Message::SpectaclesReturned,
                );
            }
            (Clapper, Noun::Feature(Bell | Rope)) => {
                self.hand_over(Clapper, Fact::ClapperHung, Message::ClapperHung);
            }
            (Bread, Noun::Feature(Wolf)) if self.wolf_is_guarding() => self.feed_wolf(),
            (Honey, Noun::Feature(Wolf | Paw)) => self.heal_wolf(),
            _ => return false,
        }
        true
    }

    /// Tries to take a thing that a puzzle still keeps out of reach.
    pub(super) fn reach_for(&mut self, thing: Thing) {
        match thing {
            Thing::Apple => self.tell(Message::AppleTooHigh),
            Thing::Helmet => self.tell(Message::HelmetTooLow),
            Thing::Honey => self.tell(Message::HoneyGuarded),
            Thing::Spoon => self.tell(Message::SpoonKept),
            Thing::Spectacles => self.tell(Message::SpectaclesKept),
            Thing::Clapper => self.provoke_wolf(),
            // No puzzle holds these. They are spelled out so that a new thing must be placed.
            Thing::Sword | Thing::Flute | Thing::Bread | Thing::Potion | Thing::Crook => {}
        }
    }

    pub(super) fn ring_bell(&mut self) {
        if !self.require_in_sight(Feature::Bell.into()) {
            return;
        }
        if self.state.has(Fact::BellRung) {
            self.tell(Message::BellRungAgain);
        } else if self.state.has(Fact::ClapperHung) {
            self.record(Fact::BellRung);
            self.tell(Message::BellRung);
        } else {
            self.tell(Message::BellSilent);
        }
    }

    /// The crook breaks after its second job, so that it does not clutter the backpack.
    fn hook(&mut self, prize: Thing, fact: Fact, message: Message) {
        self.record(fact);
        self.tell(message);
        if self.state.has(Fact::AppleHooked) && self.state.has(Fact::HelmetHooked) {
            self.hand_over(Thing::Crook, Fact::CrookBroken, Message::CrookBroken);
        }
        self.receive(prize);
    }

    fn hand_over(&mut self, thing: Thing, fact: Fact, message: Message) {
        self.spend(thing);
        self.record(fact);
        self.tell(message);
    }

    /// A prize goes into the backpack, or onto the ground if there is no room.
    fn receive(&mut self, prize: Thing) {
        self.leave_here(prize);
        if self.state.has_room() {
            self.pick_up(prize);
        } else {
            self.tell(Message::NoRoom);
            self.tell_about(Message::Dropped, prize);
        }
    }
}
