//! A fight (F13–F19 in docs/rules.md).
//!
//! The last blow is answered too, or a healthy player could never lose and food would be pointless.
//! So from full health the Forest's dragon wins 27 fights in 64, and none against a player who eats
//! one loaf at 1 health.
//!
//! `flee` keeps a player with no weapon from being stuck. Other ways of moving are refused, so that
//! nobody takes its parting strike by accident.

use story::{Foe, Message, Noun, Object, Trigger, Verb};

use super::Action;
use crate::event::Event;
use crate::state::Phase;
use crate::transcript::Tone;

impl Action<'_, '_> {
    /// Begins a fight with a `foe` who is here, or strikes a blow in it.
    pub(super) fn attack_foe(&mut self, foe: Object) {
        let noun = Noun::Fixture(foe);
        let Some(stats) = self.world[foe].foe else {
            return;
        };
        if self.follow_rule(Verb::Attack.on(noun)) {
            return;
        }
        match self.view().phase {
            Phase::Fighting { foe: other, .. } if other != foe => {
                self.do_nothing(Verb::Attack.on(noun))
            }
            Phase::Fighting { health, .. } => {
                if stats
                    .weapon
                    .is_none_or(|weapon| self.require_weapon(weapon))
                {
                    self.exchange_blows(foe, stats, health);
                }
            }
            _ => {
                let health = stats.health;
                self.state().phase = Phase::Fighting { foe, health };
                self.warn(Message::FightBegins, noun);
                self.follow_trigger(Trigger::Wakes(foe));
                if self.view().is_fighting() {
                    self.advise_on_fight(foe);
                }
            }
        }
    }

    pub(super) fn advise_on_fight(&mut self, foe: Object) {
        match self.view().is_armed(foe) {
            true => self.note(Message::FightAdvice, Noun::Fixture(foe)),
            false => self.note(Message::FightAdviceUnarmed, Noun::Fixture(foe)),
        }
    }

    pub(super) fn use_weapon(&mut self, weapon: Object) {
        if !self.require_weapon(weapon) {
            return;
        }
        let world = self.world;
        let fears_it = |foe: &Object| {
            world[*foe]
                .foe
                .is_some_and(|foe| foe.weapon == Some(weapon))
        };
        match self.view().foe_in_sight() {
            Some(foe) => self.attack(Noun::Fixture(foe), Some(Noun::Thing(weapon))),
            None => {
                self.tell(Message::Swished, Noun::Thing(weapon));
                self.refuse(
                    Message::NotHere,
                    world.foes.iter().copied().find(fears_it).map(Noun::Fixture),
                );
            }
        }
    }

    /// Whether `weapon` is carried. If it is not, the player is told what else to do.
    fn require_weapon(&mut self, weapon: Object) -> bool {
        let carried = self.require_carried(weapon);
        if let Some(foe) = self.view().foe()
            && !carried
            && !self.view().lies_here(Noun::Thing(weapon))
        {
            self.advise_on_fight(foe);
        }
        carried
    }

    /// The two strike together, so a blow that costs the last health cannot finish the foe.
    fn exchange_blows(&mut self, foe: Object, stats: Foe, health: u8) {
        let noun = Noun::Fixture(foe);
        let answered = self.dice.chance(stats.strikes);
        let falls_short = answered && self.view().health == 1 && health == 1;
        let health = if falls_short { 1 } else { health - 1 };

        self.state().phase = Phase::Fighting { foe, health };
        self.cheer(Message::HitFoe, noun);
        self.emit(Event::Counted(Message::FoeHealth, Some(noun), health));
        if answered && health == 0 {
            // The danger is over, so the player needs no warning about their health.
            self.warn(Message::FoeHitsBack, noun);
            self.state().health -= 1;
        } else if answered {
            self.suffer(Message::FoeHitsBack, noun);
        } else if health > 0 {
            self.tell(Message::FoeTired, noun);
            self.tell(Message::FoeMisses, noun);
        }

        match health {
            _ if falls_short => self.tell(Message::LastBreath, noun),
            _ if self.view().is_over() => {}
            0 => self.defeat(foe),
            1 => self.tell(Message::FoeNearlyBeaten, noun),
            _ => self.tell(Message::FoeWounded, noun),
        }
    }

    /// A beaten foe leaves the world, unless the story ends with it still there.
    fn defeat(&mut self, foe: Object) {
        let before = self
            .view()
            .lying
            .iter()
            .copied()
            .find(|it| it.object == foe);
        self.state().phase = Phase::Exploring;
        self.cheer(Message::FoeFalls, Noun::Fixture(foe));
        self.emit(Event::Said(
            Tone::Victory,
            Message::FoeDefeated,
            Some(Noun::Fixture(foe)),
        ));
        self.follow_trigger(Trigger::Falls(foe));
        let is_unmoved = before.is_some_and(|before| self.view().lying.contains(&before));
        if is_unmoved && !self.view().is_over() {
            self.remove(foe);
        }
    }

    /// Runs back the way that the player came, or else by the first open exit.
    pub(super) fn flee(&mut self) {
        if self.view().is_fighting() && self.follow_rule(Verb::Flee.alone()) {
            return;
        }
        let view = self.view();
        let Some((foe, stats)) = view.foe().and_then(|foe| Some((foe, self.world[foe].foe?)))
        else {
            return self.refuse(Message::NothingToFlee, None);
        };
        let exits = view.exits(view.place).map(|(_, place)| place);
        let Some(way_out) = exits.min_by_key(|place| Some(*place) != view.came_from) else {
            return self.refuse(Message::NoExits, None);
        };
        let foe = Noun::Fixture(foe);
        self.state().phase = Phase::Exploring;
        self.tell(Message::Fled, foe);
        if self.dice.chance(stats.strikes) {
            self.suffer(Message::PartingStrike, foe);
        } else {
            self.tell(Message::PartingMiss, foe);
        }
        if !self.view().is_over() {
            self.arrive(way_out);
        }
    }

    fn suffer(&mut self, strike: Message, foe: Noun) {
        self.warn(strike, foe);
        self.hurt(1);
        if self.view().is_over() {
            self.warn(Message::LostFight, foe);
        }
    }

    /// Says how the player stands with a foe who has not yet been attacked.
    pub(super) fn warn_of_foe(&mut self, foe: Object) {
        let message = match self.view().is_armed(foe) {
            true if self.view().can_outlast(foe) => Message::FoeNear,
            true => Message::FoeNearRisky,
            false => Message::FoeNearUnarmed,
        };
        self.warn(message, Noun::Fixture(foe));
    }
}
