//! The ways between places that are open now.

use std::collections::VecDeque;

use story::{Direction, Place};

use super::View;

/// For each place, the place before it on a walk and the step from there.
type Trail = Vec<Option<(Place, Direction)>>;

impl View<'_> {
    /// The exits of `place` whose conditions hold, and where they lead.
    pub fn exits(self, place: Place) -> impl Iterator<Item = (Direction, Place)> {
        let open = self.world[place]
            .exits
            .iter()
            .filter(move |exit| self.holds(&exit.condition));
        open.map(|exit| (exit.direction, exit.to))
    }

    /// The exits of `place` that wait for a key, and where they lead.
    pub fn locked_exits(self, place: Place) -> impl Iterator<Item = (Direction, Place)> {
        let exits = self.world[place].exits.iter();
        let locked = exits.filter(move |exit| exit.lock.is_some_and(|(_, open)| !self.has(open)));
        locked.map(|exit| (exit.direction, exit.to))
    }

    /// Where a step from here leads.
    pub fn neighbour(self, direction: Direction) -> Option<Place> {
        let exit = self.exits(self.place).find(|(way, _)| *way == direction);
        exit.map(|(_, place)| place)
    }

    /// The steps of a shortest walk to `goal` that enters only places for which `is_allowed`.
    /// `goal` itself need not be allowed.
    pub fn route(
        self,
        goal: Place,
        is_allowed: &dyn Fn(Place) -> bool,
    ) -> Option<Vec<(Direction, Place)>> {
        let trail = self.explore(&|place| place == goal || is_allowed(place));
        let (mut steps, mut place) = (Vec::new(), goal);
        while place != self.place {
            let (before, direction) = trail[place.index()]?;
            steps.push((direction, place));
            place = before;
        }
        steps.reverse();
        Some(steps)
    }

    /// The places that a map shows: those visited, those that could be walked to now, and those
    /// that a lock or a choice has been seen to lead to. So it gives no hidden way away.
    pub fn charted(self) -> Vec<Place> {
        let mut is_charted: Vec<bool> = self
            .explore(&|_| true)
            .iter()
            .map(Option::is_some)
            .collect();
        for place in &self.visited {
            is_charted[place.index()] = true;
            let locked = self.locked_exits(*place).map(|(_, to)| to);
            for beyond in locked.chain(self.branches(*place)) {
                is_charted[beyond.index()] = true;
            }
        }
        self.world
            .places()
            .filter(|place| is_charted[place.index()])
            .collect()
    }

    /// Where the choices of `place` lead. Only a gamebook gives away those that were not taken.
    pub fn branches(self, place: Place) -> impl Iterator<Item = Place> {
        let branches = self.world[place].branches.iter().copied();
        branches.filter(move |to| self.world.is_gamebook || self.has_visited(*to))
    }

    /// A breadth-first search from here.
    fn explore(self, is_allowed: &dyn Fn(Place) -> bool) -> Trail {
        let mut trail: Trail = vec![None; self.world.places().len()];
        let mut waiting = VecDeque::from([self.place]);
        while let Some(place) = waiting.pop_front() {
            for (direction, next) in self.exits(place) {
                if next != self.place && trail[next.index()].is_none() && is_allowed(next) {
                    trail[next.index()] = Some((place, direction));
                    waiting.push_back(next);
                }
            }
        }
        trail
    }
}
