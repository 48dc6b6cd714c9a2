//! Looking, listening and smelling. None of these draws an attack (F16).

use super::Action;
use crate::forest::command::Command;
use crate::forest::event::Event;
use crate::forest::messages::Message;
use crate::forest::state::Phase;
use crate::forest::verbs::Verb;
use crate::forest::world::{Direction, Feature, Noun, Place};

impl Action<'_> {
    pub(super) fn look(&mut self) {
        if self.state.is_fighting() {
            self.examine(Feature::Dragon.into());
        } else {
            self.events.push(Event::Described {
                place: self.state.place,
                in_full: true,
            });
        }
        self.point_out_surroundings();
    }

    /// Tells what lies here and makes the place's offers. The last one made stays open (F6).
    pub(super) fn point_out_surroundings(&mut self) {
        if self.state.place == Place::Bakery {
            self.offer_baker();
        }
        self.point_out_things();
    }

    pub(super) fn examine(&mut self, noun: Noun) {
        if !self.require_in_sight(noun) {
            return;
        }
        match (noun, self.state.phase) {
            (Noun::Place(_), _) => self.look(),
            (Noun::Direction(direction), _) => self.look_towards(direction),
            (Noun::Feature(Feature::Dragon), Phase::Fighting { dragon_health }) => {
                self.tell(Message::DragonLooms);
                self.events
                    .push(Event::Count(Message::DragonHealth, dragon_health));
            }
            _ => self.events.push(Event::Examined(noun)),
        }
    }

    fn look_towards(&mut self, direction: Direction) {
        match self.state.place.neighbour(direction) {
            Some(place) if self.state.has_visited(place) => {
                self.tell_about(Message::SeesPlace, place)
            }
            Some(_) => self.tell(Message::SeesUnknown),
            None => self.tell(Message::SeesEdge),
        }
    }

    /// Listens or smells. Only an object with a reply of its own is told apart from the place.
    pub(super) fn sense(&mut self, command: Command) {
        let has_own_reply =
            |noun: Noun| self.state.can_see(noun) && noun.reply_to(command.verb).is_some();
        match command.object {
            Some(noun) if has_own_reply(noun) => self.do_nothing(command),
            Some(noun) if command.verb == Verb::Smell && matches!(noun, Noun::Thing(_)) => {
                self.do_nothing(command)
            }
            _ => self.events.push(Event::Sensed(command.verb)),
        }
    }
}
