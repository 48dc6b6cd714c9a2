//! Looking, listening and smelling. None of these draws an attack.

use story::{Command, Direction, Message, Noun, Verb};

use super::Action;
use crate::event::Event;
use crate::state::Phase;

impl Action<'_, '_> {
    pub(super) fn look(&mut self) {
        match self.view().foe() {
            Some(foe) => self.examine(Noun::Fixture(foe)),
            None => self.emit(Event::Described {
                place: self.view().place,
                in_full: true,
            }),
        }
        self.point_out_surroundings();
    }

    /// Tells what lies here and makes the place's offers. The last one made stays open.
    pub(super) fn point_out_surroundings(&mut self) {
        let ware = self.view().wares().next();
        if let Some(ware) = ware {
            self.offer_service(ware);
        }
        self.point_out_things();
    }

    pub(super) fn examine(&mut self, noun: Noun) {
        if self.follow_rule(Verb::Examine.on(noun)) || !self.require_in_sight(noun) {
            return;
        }
        match (noun, self.view().phase) {
            (Noun::Place(_), _) => self.look(),
            (Noun::Direction(direction), _) => self.look_towards(direction),
            (Noun::Fixture(seen), Phase::Fighting { foe, health }) if seen == foe => {
                self.tell(Message::FoeLooms, noun);
                self.emit(Event::Counted(Message::FoeHealth, Some(noun), health));
            }
            _ => self.emit(Event::Examined(noun)),
        }
    }

    fn look_towards(&mut self, direction: Direction) {
        match self.view().neighbour(direction) {
            Some(place) if self.view().has_visited(place) => {
                self.tell(Message::SeesPlace, Noun::Place(place))
            }
            Some(_) => self.tell(Message::SeesUnknown, None),
            None => self.tell(Message::SeesEdge, None),
        }
    }

    /// Listens or smells. Only an object with a reply of its own is told apart from the place.
    pub(super) fn sense(&mut self, command: Command) {
        let is_told_apart = |noun: Noun| {
            (self.view().can_see(noun) && self.world.reply(noun, command.verb).is_some())
                || (command.verb == Verb::Smell && noun.is_thing())
        };
        match command.object.is_some_and(is_told_apart) {
            true => self.do_nothing(command),
            false => self.emit(Event::Sensed(command.verb)),
        }
    }
}
