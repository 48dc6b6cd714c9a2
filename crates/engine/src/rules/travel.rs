//! Moving about, and what the player finds on arriving.

use story::{Check, Cue, Direction, Exit, Message, Noun, Place, Test, Trigger, Verb};

use super::{Action, Outcome};
use crate::event::{Event, Report};
use crate::transcript::Tone;

impl Action<'_, '_> {
    pub(super) fn go(&mut self, destination: Noun) {
        let view = self.view();
        if let Some(foe) = view.foe() {
            return self.refuse(Message::MustFlee, Noun::Fixture(foe));
        }
        if let Noun::Direction(direction) = destination {
            return self.take_step(direction);
        }
        match (view.last_seen(destination), self.world.ware(destination)) {
            (Some(place), _) if place == view.place => self.tell(Message::AlreadyThere, None),
            (Some(place), _) => self.walk_to(place),
            _ if destination.is_thing() && view.carries(destination) => {
                self.refuse(Message::AlreadyCarried, destination)
            }
            (None, Some(ware)) => {
                let seller = Noun::Fixture(ware.seller);
                self.go(self.world.home(seller).map_or(seller, Noun::Place))
            }
            // The sky, the path and the like are everywhere.
            _ if view.can_see(destination) => self.ask_which_way(),
            _ => self.refuse(Message::WayUnknown, destination),
        }
    }

    pub(super) fn ask_which_way(&mut self) {
        if let Some(foe) = self.view().foe() {
            return self.refuse(Message::MustFlee, Noun::Fixture(foe));
        }
        self.refuse(Message::WhichWay, None);
        self.report(Report::Exits);
    }

    pub(super) fn go_back(&mut self) {
        match self.view().came_from {
            Some(place) => self.go(place.into()),
            None => self.refuse(Message::NoWayBack, None),
        }
    }

    fn take_step(&mut self, direction: Direction) {
        if let Some(place) = self.view().neighbour(direction) {
            return self.arrive(place);
        }
        let (world, cue) = (self.world, Cue::Way(direction));
        let here = &world[self.view().place];
        match here.voice.reply(cue).or(world.voice.reply(cue)) {
            Some(reply) => {
                self.conclude(Outcome::Refused);
                self.quote(Tone::Refusal, reply);
            }
            None => match here.exits.iter().find(|exit| exit.direction == direction) {
                Some(exit) if exit.lock.is_some_and(|(_, open)| !self.view().has(open)) => {
                    self.refuse_locked(exit)
                }
                Some(_) => self.refuse(Message::ExitShut, Noun::Direction(direction)),
                None => self.refuse(Message::NoExit, Noun::Direction(direction)),
            },
        }
    }

    pub(super) fn refuse_locked(&mut self, exit: &Exit) {
        match exit
            .door
            .map(Noun::Fixture)
            .filter(|it| self.view().can_see(*it))
        {
            Some(door) => self.refuse(Message::Locked, door),
            None => self.refuse(Message::WayLocked, Noun::Direction(exit.direction)),
        }
        if let Some(key) = exit.lock.map(|(key, _)| Noun::Thing(key))
            && self.view().lies_here(key)
        {
            self.note(Message::WithinReach, key);
        }
    }

    /// Walks through known places, round any danger if there is a way, and else up to it. Each
    /// step is a turn.
    fn walk_to(&mut self, goal: Place) {
        let view = self.view();
        let known = |place| view.has_visited(place);
        let safe = |place| known(place) && !view.is_dangerous(place);
        let Some(route) = view.route(goal, &safe).or_else(|| view.route(goal, &known)) else {
            return self.refuse(Message::WayUnknown, Noun::Place(goal));
        };
        for (direction, place) in route {
            self.is_turn_over = false;
            if self.follow_rule(Verb::Go.on(direction)) {
                return;
            }
            let is_open = self.view().neighbour(direction).is_some();
            if place == goal
                || !is_open
                || self.view().is_dangerous(place)
                || self.is_eventful(place)
            {
                return self.take_step(direction);
            }
            self.enter(place);
            self.note(Message::PassedThrough, Noun::Place(place));
            self.collect_finds();
            let told = self.transition.events.len();
            self.end_turn();
            self.is_turn_over = true;
            if self.view().is_over() || self.view().place != place {
                return;
            } else if self.transition.events.len() > told && self.transition.outcome.stops_a_chain()
            {
                return self.take_in_surroundings(false);
            }
        }
    }

    /// Whether an event might run on arriving there.
    fn is_eventful(&self, place: Place) -> bool {
        let mut events = self.world.events.iter().map(|it| &self.world[*it]);
        events.any(|event| {
            let is_spent =
                |it: &Test| matches!(it.check, Check::Remembered(_)) && !self.view().holds(&[*it]);
            event.trigger == Trigger::Arrival(place) && !event.condition.iter().any(is_spent)
        })
    }

    pub(super) fn arrive(&mut self, place: Place) {
        let is_new = !self.view().has_visited(place);
        self.enter(place);
        self.has_arrived = true;
        self.take_in_surroundings(is_new || self.world.is_gamebook);
    }

    pub(super) fn take_in_surroundings(&mut self, in_full: bool) {
        let place = self.view().place;
        self.emit(Event::Described { place, in_full });
        self.collect_finds();
        self.point_out_surroundings();
        if let Some(warning) = self.view().choose(&self.world[place].danger) {
            self.conclude(Outcome::Danger);
            self.emit(Event::Told(Tone::Danger, warning));
        } else if let Some(foe) = self.view().foe_in_sight() {
            self.warn_of_foe(foe);
        }
    }

    fn enter(&mut self, place: Place) {
        let state = self.state();
        state.came_from = Some(state.place);
        state.place = place;
        state.offer = None;
        if !state.has_visited(place) {
            state.visited.push(place);
        }
    }
}
