//! Bringing one thing to bear on another: use, give, show, throw and attack.

use super::Action;
use crate::forest::command::Command;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::verbs::Verb;
use crate::forest::world::{Feature, Noun, Place, Speaker, Thing, mishap};

impl Action<'_> {
    /// `use X`: the obvious thing to do with it here.
    pub(super) fn use_alone(&mut self, thing: Thing) {
        match thing {
            Thing::Sword => self.use_sword(),
            Thing::Flute => self.play_flute(),
            Thing::Bread | Thing::Potion => self.consume(thing),
            _ if !self.require_carried(thing) => {}
            _ => {
                let mut features = Feature::ALL.iter().map(|feature| Noun::Feature(*feature));
                if !features.any(|noun| self.state.can_see(noun) && self.solve(thing, noun)) {
                    self.do_nothing(Verb::Use.on(thing));
                }
            }
        }
    }

    pub(super) fn use_on(&mut self, verb: Verb, thing: Thing, target: Noun) {
        if target == Feature::Me.into() && verb == Verb::Use && thing != Thing::Sword {
            return self.use_alone(thing);
        }
        if !self.require_carried(thing) || !self.require_in_sight(target) {
            return;
        }
        // Food can be thrown to the hungry, and whoever is shown what they long for takes it.
        // A loaf has other uses, so showing one never costs it.
        let hands_over = match verb {
            Verb::Throw => matches!(thing, Thing::Bread | Thing::Apple),
            Verb::Show => target.is_alive() && thing != Thing::Bread,
            _ => true,
        };
        if hands_over && self.solve(thing, target) {
            return;
        }
        match (verb, thing, target) {
            (Verb::Use, Thing::Flute, _) if !matches!(target, Noun::Thing(_)) => self.play_flute(),
            (Verb::Use, Thing::Sword, _) => self.attack(target, Some(thing.into())),
            (Verb::Use, Thing::Crook, Noun::Thing(Thing::Clapper)) if self.wolf_is_guarding() => {
                self.provoke_wolf()
            }
            _ if Speaker::find(target).is_some() && verb != Verb::Throw => {
                self.events.push(Event::Spoke {
                    speaker: target,
                    topic: Some(thing.into()),
                });
                if verb != Verb::Show {
                    self.tell_about(Message::HandedBack, thing);
                }
            }
            _ => self.do_nothing(verb.between(thing, target)),
        }
    }

    pub(super) fn attack(&mut self, victim: Noun, weapon: Option<Noun>) {
        if !self.require_in_sight(victim) {
            return;
        }
        let weapon = match weapon {
            Some(Noun::Thing(thing)) => Some(thing),
            _ => None,
        };
        if weapon.is_some_and(|thing| !self.require_carried(thing)) {
            return;
        }
        match (victim, weapon) {
            (Noun::Feature(Feature::Dragon), None | Some(Thing::Sword)) => self.attack_dragon(),
            (Noun::Feature(Feature::Wolf), _) if self.wolf_is_guarding() => self.provoke_wolf(),
            (Noun::Feature(Feature::Dragon), Some(thing)) => {
                self.do_nothing(Verb::Use.between(thing, victim))
            }
            (Noun::Feature(Feature::Bell), None) => self.ring_bell(),
            (_, Some(Thing::Crook)) if self.solve(Thing::Crook, victim) => {}
            (_, Some(thing))
                if !victim.is_alive() && mishap(thing, victim, &self.state.facts).is_some() =>
            {
                self.do_nothing(Verb::Use.between(thing, victim));
            }
            _ => self.do_nothing(Verb::Attack.on(victim)),
        }
    }

    pub(super) fn offer_coin(&mut self, command: Command) {
        if command
            .target
            .is_some_and(|target| !self.require_in_sight(target))
        {
            return;
        }
        match (self.state.place, command.target) {
            (Place::Bakery, _) if command.verb != Verb::Show => self.buy_bread(),
            _ if self.state.coins == 0 => self.tell(Message::NotCarried),
            (Place::Pines, _) => self.tell(Message::MagpieScornsCoin),
            (_, Some(target)) if Speaker::find(target).is_some() => {
                self.talk(target, command.object)
            }
            _ => self.do_nothing(command),
        }
    }
}
