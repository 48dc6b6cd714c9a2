//! Being hurt and being healed (the health table, F8, F16).

use super::Action;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::state::{FULL_HEALTH, Phase};
use crate::forest::world::{Feature, Thing};

impl Action<'_> {
    pub(super) fn report_health(&mut self) {
        match self.state.health {
            FULL_HEALTH => self.tell(Message::HealthFull),
            health => self.events.push(Event::Count(Message::HealthIs, health)),
        }
    }

    /// An attack lands on the player.
    pub(super) fn hurt(&mut self) {
        self.state.health -= 1;
        match self.state.health {
            0 => {
                self.state.phase = Phase::Dead;
                self.state.offer = None;
                self.tell(Message::Died);
            }
            1 => self.tell(Message::HurtToOne),
            _ => self.tell(Message::HurtToTwo),
        }
    }

    /// Eats bread or drinks a potion.
    pub(super) fn consume(&mut self, thing: Thing) {
        let (lacking, done) = match (thing, self.state.is_fighting()) {
            (Thing::Bread, true) => (Message::NoBreadFighting, Message::AteBreadFighting),
            (Thing::Bread, false) => (Message::NoBread, Message::EatBread),
            _ => (Message::NoPotion, Message::DrinkPotion),
        };
        if !self.state.carries(thing) {
            self.refuse_for_lack_of(thing, lacking);
        } else if self.heal_to(self.state.health + 1, done) {
            self.spend(thing);
        }
    }

    pub(super) fn drink_from_spring(&mut self) {
        if self.require_in_sight(Feature::Spring.into()) {
            self.heal_to(FULL_HEALTH, Message::DrinkSpring);
        }
    }

    /// Raises health unless it is full, and says whether it did.
    fn heal_to(&mut self, health: u8, how: Message) -> bool {
        if self.state.health == FULL_HEALTH {
            self.tell(Message::AlreadyFull);
            return false;
        }
        self.state.health = health;
        self.tell(how);
        self.tell(if health == FULL_HEALTH {
            Message::HealedToFull
        } else {
            Message::HealedToTwo
        });
        true
    }
}
