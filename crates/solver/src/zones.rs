//! Where walking is free: the zones within which any place can be reached from any other, for good.

use std::collections::VecDeque;

use engine::View;
use story::{Command, Effect, Object, Place};

use crate::Solver;
use crate::action::{Action, ActionKind};
use crate::relaxed::{RelaxedReachability, is_lasting};
use crate::work::Worked;

/// One step of a walk: the command, and the place that it leads to.
pub type Stride = (Command, Place);

/// For each place, the steps that may be taken from it.
pub struct Ways(Vec<Vec<Stride>>);

impl Ways {
    pub fn new(solver: &Solver, is_open: impl Fn(&Action, Place) -> bool) -> Self {
        let mut ways = vec![Vec::new(); solver.world.places().len()];
        for action in &solver.actions {
            if let (Some(from), ActionKind::Walk(to)) = (action.place, action.kind)
                && is_open(action, to)
            {
                ways[from.index()].push((action.command, to));
            }
        }
        Ways(ways)
    }

    /// A shortest walk to the nearest place that `is_goal`. It goes round danger if that is no longer.
    pub fn walk(&self, view: View, is_goal: &dyn Fn(Place) -> bool) -> Option<Vec<Stride>> {
        let direct = self.shortest(view.place, is_goal, &|_| true)?;
        let is_safe = |place| is_goal(place) || !view.is_dangerous(place);
        if direct.iter().all(|(_, place)| is_safe(*place)) {
            return Some(direct);
        }
        let safe = self.shortest(view.place, is_goal, &is_safe);
        safe.filter(|it| it.len() == direct.len()).or(Some(direct))
    }

    fn shortest(
        &self,
        start: Place,
        is_goal: &dyn Fn(Place) -> bool,
        is_allowed: &dyn Fn(Place) -> bool,
    ) -> Option<Vec<Stride>> {
        let mut came_by: Vec<Option<(Place, Command)>> = vec![None; self.0.len()];
        let mut waiting = VecDeque::new();
        let mut place = start;
        while !is_goal(place) {
            for &(command, next) in &self.0[place.index()] {
                if next != start && came_by[next.index()].is_none() && is_allowed(next) {
                    came_by[next.index()] = Some((place, command));
                    waiting.push_back(next);
                }
            }
            place = waiting.pop_front()?;
        }
        let mut walk = Vec::new();
        while let Some((before, command)) = came_by[place.index()] {
            walk.push((command, place));
            place = before;
        }
        walk.reverse();
        Some(walk)
    }

    /// For each place, the first of the places that it can both reach and be reached from.
    fn leaders(&self, solver: &Solver) -> Worked<Vec<Place>> {
        let mut backwards = vec![Vec::new(); self.0.len()];
        for from in solver.world.places() {
            for &(command, to) in &self.0[from.index()] {
                backwards[to.index()].push((command, from));
            }
        }
        let mut leaders: Vec<Place> = solver.world.places().collect();
        for place in solver.world.places() {
            if leaders[place.index()] == place {
                solver.work.spend(leaders.len())?;
                let (ahead, behind) = (flood(&self.0, place), flood(&backwards, place));
                for index in (0..leaders.len()).filter(|it| ahead[*it] && behind[*it]) {
                    leaders[index] = place;
                }
            }
        }
        Ok(leaders)
    }
}

fn flood(ways: &[Vec<Stride>], start: Place) -> Vec<bool> {
    let mut is_reached = vec![false; ways.len()];
    let mut waiting = vec![start];
    while let Some(place) = waiting.pop() {
        if !std::mem::replace(&mut is_reached[place.index()], true) {
            waiting.extend(ways[place.index()].iter().map(|(_, next)| *next));
        }
    }
    is_reached
}

pub struct Zones {
    pub ways: Ways,
    leaders: Vec<Place>,
    /// The places where arriving is itself an event. Each is a zone of its own.
    eventful: Vec<Place>,
    /// Of those, the ones where a flight from a foe makes a difference.
    lairs: Vec<Place>,
}

impl Zones {
    /// `finds` are the places where the player would find something that matters just by arriving.
    pub fn new(
        solver: &Solver,
        view: View,
        relaxed: &RelaxedReachability,
        finds: &[Place],
    ) -> Worked<Self> {
        let fights = fights(solver, view, relaxed);
        let mut lairs: Vec<Place> = Vec::new();
        loop {
            let eventful: Vec<Place> = [finds, &lairs].concat();
            let ways = Ways::new(solver, |walk, to| {
                is_reliable(walk, relaxed) && view.holds(&walk.condition) && !eventful.contains(&to)
            });
            let leaders = ways.leaders(solver)?;
            let leaves_zone = |place: Place| {
                let is_outside = |to: Place| leaders[to.index()] != leaders[place.index()];
                let mut walks = relaxed.actions(solver).filter(|it| it.place == Some(place));
                walks.any(|it| matches!(it.kind, ActionKind::Walk(to) if is_outside(to) || eventful.contains(&to)))
            };
            let is_new_lair = |&&(place, can_slip_away): &&(Place, bool)| {
                !lairs.contains(&place) && (!can_slip_away || leaves_zone(place))
            };
            match fights.iter().find(is_new_lair) {
                Some(&(place, _)) => lairs.push(place),
                None => {
                    return Ok(Zones {
                        ways,
                        leaders,
                        eventful,
                        lairs,
                    });
                }
            }
        }
    }

    /// The place that stands for the zone of `place`.
    pub fn leader(&self, place: Place) -> Place {
        self.leaders[place.index()]
    }

    pub fn joins(&self, one: Place, other: Place) -> bool {
        self.leader(one) == self.leader(other)
    }

    pub fn is_eventful(&self, place: Place) -> bool {
        self.eventful.contains(&place)
    }

    pub fn is_lair(&self, place: Place) -> bool {
        self.lairs.contains(&place)
    }
}

/// Whether an exit stays open once it is open, with no rule to get in the way.
pub fn is_reliable(walk: &Action, relaxed: &RelaxedReachability) -> bool {
    is_lasting(&walk.condition) && relaxed.rivals(walk).next().is_none()
}

/// Whether a lucky player can always run from this fight unharmed, given an exit.
pub fn can_slip_away(flee: &Action, solver: &Solver, relaxed: &RelaxedReachability) -> bool {
    let can_miss = |foe: Object| solver.world[foe].foe.is_some_and(|it| it.strikes < 100);
    matches!(flee.kind, ActionKind::Flee(foe) if can_miss(foe))
        && relaxed.rivals(flee).next().is_none()
}

/// Each place where there might be a fight, and whether the player can slip away from it.
fn fights(solver: &Solver, view: View, relaxed: &RelaxedReachability) -> Vec<(Place, bool)> {
    let mut fights = Vec::new();
    for flee in relaxed.actions(solver) {
        let ActionKind::Flee(foe) = flee.kind else {
            continue;
        };
        let lying = view.lying.iter().filter(|lying| lying.object == foe);
        let mut places: Vec<Place> = lying.map(|lying| lying.place).collect();
        for action in relaxed.actions(solver).filter(|_| flee.place.is_none()) {
            for effect in action.effects(view.world) {
                match *effect {
                    Effect::Put(it, Some(place)) if it == foe => places.push(place),
                    Effect::Put(it, None) if it == foe => places = view.world.places().collect(),
                    _ => {}
                }
            }
        }
        let can_slip_away = can_slip_away(flee, solver, relaxed);
        fights.extend(places.into_iter().map(|place| (place, can_slip_away)));
    }
    fights
}
