//! The fight (F9, F13–F19).

use super::Action;
use crate::dice::Percent;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::state::{DRAGON_HEALTH, Phase};
use crate::forest::world::{Fact, Feature, Place, Thing};

/// How often the dragon answers a blow, or strikes at a fleeing player.
const STRIKE_CHANCE: Percent = 75;

impl Action<'_> {
    /// For a player who is in the lair.
    pub(super) fn attack_dragon(&mut self) {
        if self.state.is_fighting() {
            return self.use_sword();
        }
        self.state.phase = Phase::Fighting {
            dragon_health: DRAGON_HEALTH,
        };
        self.record(Fact::DragonWoken);
        self.tell(Message::DragonWakes);
        self.advise_on_fight();
    }

    pub(super) fn advise_on_fight(&mut self) {
        let armed = self.state.carries(Thing::Sword);
        self.tell(if armed {
            Message::FightAdvice
        } else {
            Message::FightAdviceUnarmed
        });
    }

    pub(super) fn use_sword(&mut self) {
        if !self.require_carried(Thing::Sword) {
            if self.state.is_fighting() && !self.state.lies_here(Thing::Sword) {
                self.advise_on_fight();
            }
            return;
        }
        match self.state.phase {
            Phase::Fighting { dragon_health } => self.exchange_blows(dragon_health),
            _ if self.state.place == Place::Lair => self.attack_dragon(),
            _ => {
                self.tell(Message::SwordSwished);
                self.tell_about(Message::NotHere, Feature::Dragon);
            }
        }
    }

    /// The two strike together, so a blow that costs the last health cannot finish the dragon.
    fn exchange_blows(&mut self, dragon_health: u8) {
        let answered = self.dice.chance(STRIKE_CHANCE);
        let falls_short = answered && self.state.health == 1 && dragon_health == 1;
        let dragon_health = if falls_short { 1 } else { dragon_health - 1 };

        self.state.phase = Phase::Fighting { dragon_health };
        self.tell(Message::HitDragon);
        self.events
            .push(Event::Count(Message::DragonHealth, dragon_health));
        if answered {
            self.suffer(Message::DragonHitsBack);
        } else if dragon_health > 0 {
            self.tell(Message::DragonTired);
            self.tell(Message::DragonMisses);
        }

        if falls_short {
            self.tell(Message::LastBreath);
        } else if dragon_health == 0 {
            self.state.phase = Phase::Won;
            self.state.offer = None;
            self.tell(Message::DragonFalls);
            self.tell(Message::DragonDefeated);
            self.tell(Message::GameBeaten);
        } else if self.state.is_fighting() {
            self.tell(match dragon_health {
                1 => Message::DragonSways,
                _ => Message::DragonRoars,
            });
        }
    }

    pub(super) fn flee(&mut self) {
        let (true, Some(way_out)) = (self.state.is_fighting(), self.state.came_from) else {
            return self.tell(Message::NothingToFlee);
        };
        self.state.phase = Phase::Exploring;
        self.tell(Message::Fled);
        if self.dice.chance(STRIKE_CHANCE) {
            self.suffer(Message::PartingStrike);
        } else {
            self.tell(Message::PartingMiss);
        }
        if self.state.phase != Phase::Dead {
            self.arrive(way_out);
        }
    }

    pub(super) fn lull_dragon(&mut self) {
        let was_fighting = self.state.is_fighting();
        self.state.phase = Phase::Exploring;
        self.tell(if was_fighting {
            Message::DragonLulled
        } else {
            Message::DragonSleepsOn
        });
    }

    fn suffer(&mut self, strike: Message) {
        self.tell(strike);
        self.hurt();
        if self.state.phase == Phase::Dead {
            self.tell(Message::LostToDragon);
        }
    }
}
