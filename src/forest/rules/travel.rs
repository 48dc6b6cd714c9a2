//! Moving about, and what the player finds on arriving (F3, F6, F7, F10).

use super::Action;
use crate::forest::event::{Event, Report};
use crate::forest::messages::Message;
use crate::forest::world::{Direction, Noun, Place, Thing};

impl Action<'_> {
    pub(super) fn go(&mut self, destination: Noun) {
        if self.state.is_fighting() {
            return self.tell(Message::MustFlee);
        }
        if let Noun::Direction(direction) = destination {
            return self.step(direction);
        }
        match (self.state.last_seen(destination), destination) {
            (Some(place), _) if place == self.state.place => self.tell(Message::AlreadyThere),
            (Some(place), _) => self.walk_to(place),
            (None, Noun::Thing(thing)) if self.state.carries(thing) => {
                self.tell_about(Message::AlreadyCarried, thing)
            }
            (None, Noun::Thing(Thing::Bread)) => self.go(Place::Bakery.into()),
            // The sky, the path and the like are everywhere.
            (None, _) if self.state.can_see(destination) => self.ask_which_way(),
            (None, _) => self.tell_about(Message::WayUnknown, destination),
        }
    }

    pub(super) fn ask_which_way(&mut self) {
        if self.state.is_fighting() {
            return self.tell(Message::MustFlee);
        }
        self.tell(Message::WhichWay);
        self.report(Report::Exits);
    }

    pub(super) fn go_back(&mut self) {
        match self.state.came_from {
            Some(place) => self.go(place.into()),
            None => self.tell(Message::NoWayBack),
        }
    }

    fn step(&mut self, direction: Direction) {
        match self.state.place.neighbour(direction) {
            Some(place) => self.arrive(place),
            None => self.tell(match direction {
                Direction::North => Message::NorthEdge,
                Direction::East => Message::EastEdge,
                Direction::South => Message::SouthEdge,
                Direction::West => Message::WestEdge,
            }),
        }
    }

    /// Walks through known places, round any danger if there is a way, and else up to it.
    fn walk_to(&mut self, goal: Place) {
        let state = &self.state;
        let known = |place| state.has_visited(place);
        let safe = |place| known(place) && !state.is_dangerous(place);
        let route = state
            .place
            .route(goal, &safe)
            .or_else(|| state.place.route(goal, &known));
        let Some(route) = route else {
            return self.tell_about(Message::WayUnknown, goal);
        };
        for place in route {
            if place == goal || self.state.is_dangerous(place) {
                return self.arrive(place);
            }
            self.enter(place);
            self.tell_about(Message::PassedThrough, place);
            self.collect_finds();
        }
    }

    pub(super) fn arrive(&mut self, place: Place) {
        let in_full = !self.state.has_visited(place);
        self.enter(place);
        self.events.push(Event::Described { place, in_full });
        self.collect_finds();
        self.point_out_surroundings();
        self.warn_of_danger();
    }

    fn enter(&mut self, place: Place) {
        self.state.came_from = Some(self.state.place);
        self.state.place = place;
        self.state.offer = None;
        if !self.state.has_visited(place) {
            self.state.visited.push(place);
        }
    }

    fn warn_of_danger(&mut self) {
        if self.wolf_is_guarding() {
            self.tell(Message::WolfGrowls);
        } else if self.state.place == Place::Lair {
            self.tell(match self.state.carries(Thing::Sword) {
                true if self.state.can_outlast_dragon() => Message::DragonNear,
                true => Message::DragonNearRisky,
                false => Message::DragonNearUnarmed,
            });
        }
    }
}
