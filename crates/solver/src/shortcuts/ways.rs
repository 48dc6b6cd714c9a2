//! A map of steps between places, some of which take keys, and the walks that can be made on it.

use std::collections::VecDeque;

use engine::View;
use story::{Command, Place};

use crate::bits::Bits;

/// One bit for each key.
pub type Keys = u64;

#[derive(Debug, Clone, Copy)]
pub struct Way {
    pub from: Place,
    pub to: Place,
    pub command: Command,
    pub keys: Keys,
    /// Whether it is an exit, and not a rule.
    pub is_exit: bool,
}

pub struct Ways {
    /// Sorted by where they come from.
    outward: Vec<Way>,
    /// The same turned round, and sorted likewise.
    inward: Vec<Way>,
    place_count: usize,
}

impl Ways {
    pub fn new(mut outward: Vec<Way>, place_count: usize) -> Self {
        let turned = |way: &Way| Way {
            from: way.to,
            to: way.from,
            ..*way
        };
        let mut inward: Vec<Way> = outward.iter().map(turned).collect();
        for ways in [&mut outward, &mut inward] {
            ways.sort_by_key(|way| way.from);
        }
        Ways {
            outward,
            inward,
            place_count,
        }
    }

    pub fn len(&self) -> usize {
        self.outward.len()
    }

    pub fn from(&self, place: Place, keys: Keys) -> impl Iterator<Item = &Way> {
        leaving(&self.outward, place, keys)
    }

    /// The places that can be both reached from `start` and returned from, sorted.
    pub fn round_trips(&self, start: Place, keys: Keys) -> Vec<Place> {
        let mut ahead = Bits::default();
        flood(&self.outward, start, keys, &mut |it| ahead.add(it));
        let (mut behind, mut places) = (Bits::default(), Vec::new());
        flood(&self.inward, start, keys, &mut |place| {
            let is_new = ahead.has(place) && behind.add(place);
            places.extend(is_new.then_some(place));
            is_new
        });
        places.sort_unstable();
        places
    }

    /// For each place, the first of those that it can reach and return from with `keys`. These are
    /// the strongly connected components, by Kosaraju's algorithm.
    pub fn leaders(&self, places: impl Iterator<Item = Place> + Clone, keys: Keys) -> Vec<Place> {
        let (mut met, mut finished) = (Bits::default(), Vec::new());
        let mut waiting: Vec<(Place, bool)> = places.clone().map(|it| (it, false)).collect();
        while let Some((place, is_finished)) = waiting.pop() {
            if is_finished {
                finished.push(place);
            } else if met.add(place) {
                waiting.push((place, true));
                waiting.extend(self.from(place, keys).map(|way| (way.to, false)));
            }
        }
        let (mut leaders, mut placed) = (Vec::from_iter(places), Bits::default());
        let mut members = Vec::new();
        for &root in finished.iter().rev() {
            flood(&self.inward, root, keys, &mut |place| {
                let is_new = placed.add(place);
                members.extend(is_new.then_some(place));
                is_new
            });
            let leader = members.iter().copied().min().unwrap_or(root);
            for member in members.drain(..) {
                leaders[member.index()] = leader;
            }
        }
        leaders
    }

    /// A shortest walk to the nearest place that `is_goal`. It goes round danger if that is no longer.
    pub fn walk(
        &self,
        view: View,
        keys: Keys,
        is_goal: &dyn Fn(Place) -> bool,
    ) -> Option<Vec<Way>> {
        let direct = self.shortest(view.place, keys, is_goal, &|_| true)?;
        let is_safe = |place| is_goal(place) || !view.is_dangerous(place);
        if direct.iter().all(|way| is_safe(way.to)) {
            return Some(direct);
        }
        let safe = self.shortest(view.place, keys, is_goal, &is_safe);
        safe.filter(|it| it.len() == direct.len()).or(Some(direct))
    }

    fn shortest(
        &self,
        start: Place,
        keys: Keys,
        is_goal: &dyn Fn(Place) -> bool,
        is_allowed: &dyn Fn(Place) -> bool,
    ) -> Option<Vec<Way>> {
        let mut came_by: Vec<Option<&Way>> = vec![None; self.place_count];
        let mut waiting = VecDeque::new();
        let mut place = start;
        while !is_goal(place) {
            for way in self.from(place, keys) {
                if way.to != start && came_by[way.to.index()].is_none() && is_allowed(way.to) {
                    came_by[way.to.index()] = Some(way);
                    waiting.push_back(way.to);
                }
            }
            place = waiting.pop_front()?;
        }
        let trail = std::iter::successors(came_by[place.index()], |it| came_by[it.from.index()]);
        let mut walk: Vec<Way> = trail.copied().collect();
        walk.reverse();
        Some(walk)
    }
}

fn leaving(ways: &[Way], place: Place, keys: Keys) -> impl Iterator<Item = &Way> {
    let first = ways.partition_point(|way| way.from < place);
    let own = ways[first..]
        .iter()
        .take_while(move |way| way.from == place);
    own.filter(move |way| way.keys & !keys == 0)
}

/// Spreads from `start`, and goes on from each place that `enter` accepts.
fn flood(ways: &[Way], start: Place, keys: Keys, enter: &mut dyn FnMut(Place) -> bool) {
    let mut waiting = vec![start];
    while let Some(place) = waiting.pop() {
        if enter(place) {
            waiting.extend(leaving(ways, place, keys).map(|way| way.to));
        }
    }
}
