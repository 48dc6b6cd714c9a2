//! The walking, fetching and dropping that a search skips. Nothing ever goes out of range in it.
//!
//! What cannot be done counts as work run out: the answer is not known.

use base::order::Order;
use engine::View;
use story::{Command, Object, Place};

use super::route::{Route, pick_up, put_down};
use crate::actions::Part;
use crate::search::Position;
use crate::shortcuts::things::{count, without};
use crate::shortcuts::ways::Way;
use crate::work::{OutOfWork, Worked};

pub struct Porter<'r, 'a> {
    route: &'r mut Route<'a>,
    position: &'r Position,
    /// What goes wherever the player does. It is in hand, or underfoot.
    load: Vec<Object>,
    /// What is worth picking up on the way, since it would have to be fetched later.
    useful: Vec<Object>,
    /// The keys that have been left where they are to stay.
    placed: Vec<Object>,
}

impl<'r, 'a> Porter<'r, 'a> {
    pub fn new(route: &'r mut Route<'a>, position: &'r Position, useful: Vec<Object>) -> Self {
        Porter {
            route,
            position,
            load: Vec::new(),
            useful,
            placed: Vec::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        self.route.view()
    }

    /// Ends at `place`, with `things` in hand or underfoot.
    pub fn bring(&mut self, things: &[Object], place: Place) -> Worked<()> {
        self.load = without(things, &without(things, &self.view().backpack));
        let view = self.view();
        let there = view
            .lying_at(place)
            .iter()
            .filter(|it| self.position.can_fetch(it, view));
        let there: Vec<Object> = there.map(|lying| lying.object).collect();
        let mut missing = without(&without(things, &self.load), &there);
        while !missing.is_empty() {
            // Something may have been picked up on the way, as a key or as a find.
            let spare = without(&self.view().backpack, &self.load);
            let (thing, source) = match missing.iter().find(|it| spare.contains(it)) {
                Some(&thing) => (thing, self.view().place),
                None => self.nearest(&missing, &|it| it != place)?,
            };
            self.go_to(source)?;
            self.load.push(thing);
            missing = without(&without(things, &self.load), &there);
        }
        self.go_to(place)
    }

    /// Takes each thing from here to its place, and comes back. The last to go are the keys that
    /// would have to be fetched first.
    pub fn leave_about(&mut self, left: &[(Object, Place)]) -> Worked<()> {
        let (Position { zones, at_hand, .. }, here) = (self.position, self.view().place);
        let mut left = left.to_vec();
        self.useful
            .retain(|thing| left.iter().all(|it| it.0 != *thing));
        left.retain(|(_, place)| *place != here);
        if left.is_empty() {
            return Ok(());
        }
        let is_last_copy = |thing: Object, left: &[(Object, Place)]| {
            left.iter().filter(|it| it.0 == thing).count() == count(at_hand, thing)
        };
        let staying = self
            .position
            .range
            .keys
            .iter()
            .filter(|it| !is_last_copy(**it, &left));
        let keys = staying.map(|key| (*key, here)).chain(left.iter().copied());
        let keys: Vec<_> = keys.filter(|(it, _)| zones.keys.contains(it)).collect();
        let order = zones.range(&self.route.solver, here, &keys)?.keys;
        left.order_by(|(thing, _)| order.iter().rev().position(|key| key == thing));

        self.put_down(&self.view().backpack.clone())?;
        self.useful.clear();
        for (index, &(thing, place)) in left.iter().enumerate() {
            self.placed
                .extend(is_last_copy(thing, &left[..=index]).then_some(thing));
            self.load = vec![thing];
            self.go_to(place)?;
            self.load.remove(0);
            let mut in_hand = without(&self.view().backpack, &self.load);
            in_hand.retain(|it| *it == thing);
            self.put_down(&in_hand)?;
            self.go_to(here)?;
            self.put_down(&self.view().backpack.clone())?;
        }
        Ok(())
    }

    /// Picks up those of `things` that are underfoot.
    pub fn hold(&mut self, things: &[Object]) -> Worked<()> {
        for thing in without(things, &self.view().backpack) {
            self.make_room(things)?;
            self.shift(pick_up(thing))?;
        }
        Ok(())
    }

    pub fn put_down(&mut self, things: &[Object]) -> Worked<()> {
        things.iter().try_for_each(|it| self.shift(put_down(*it)))
    }

    /// Drops what is least likely to be missed, if the backpack is full.
    pub fn make_room(&mut self, kept: &[Object]) -> Worked<()> {
        let view = self.view();
        let worth = |it: &Object| {
            (
                self.position.matters.has(Part::Object(*it)),
                view.world[*it].remedy.is_some(),
            )
        };
        match without(&view.backpack, kept).into_iter().min_by_key(worth) {
            Some(spare) if !view.has_room() => self.shift(put_down(spare)),
            _ => Ok(()),
        }
    }

    /// The nearest of `things` that is not part of the load, in a place that `is_source`.
    fn nearest(
        &self,
        things: &[Object],
        is_source: &dyn Fn(Place) -> bool,
    ) -> Worked<(Object, Place)> {
        let (view, zones) = (self.view(), &self.position.zones);
        let underfoot = without(&self.load, &view.backpack);
        let thing_at = |place: Place| {
            let lying = view
                .lying_at(place)
                .iter()
                .filter(|it| self.position.can_fetch(it, view));
            let lying: Vec<Object> = lying.map(|it| it.object).collect();
            let loose = without(&lying, if place == view.place { &underfoot } else { &[] });
            loose
                .into_iter()
                .find(|it| things.contains(it) && is_source(place))
        };
        self.route.solver.work.spend(4 * zones.ways.len())?;
        let mut walks = [&view.backpack, &self.position.range.keys]
            .into_iter()
            .filter_map(|keys| {
                zones
                    .ways
                    .walk(view, zones.opened_by(keys), &|it| thing_at(it).is_some())
            });
        let place = walks
            .next()
            .ok_or(OutOfWork)?
            .last()
            .map_or(view.place, |way| way.to);
        Ok((thing_at(place).ok_or(OutOfWork)?, place))
    }

    /// With the load, to which it adds whatever keys the way takes.
    fn go_to(&mut self, place: Place) -> Worked<()> {
        let zones = &self.position.zones;
        for key in self.keys_for(place)? {
            if self.load.contains(&key) {
                continue;
            } else if !self.view().backpack.contains(&key) {
                let keys = zones.opened_by(&without(&self.load, &self.placed));
                let near = zones.ways.round_trips(self.view().place, keys);
                self.move_to(self.nearest(&[key], &|it| near.contains(&it))?.1)?;
            }
            self.load.push(key);
        }
        self.move_to(place)
    }

    /// Enough keys for going to `place` and back, and none to spare, in an order to fetch them in.
    fn keys_for(&self, place: Place) -> Worked<Vec<Object>> {
        let (solver, view) = (&self.route.solver, self.view());
        if self.position.zones.joins(solver, [view.place, place], 0)? {
            return Ok(Vec::new());
        }
        let range = |barred: &[Object]| {
            self.position
                .range_of(solver, view, &|it| !barred.contains(&it))
        };
        let mut barred = self.placed.clone();
        for key in range(&barred)?.keys.into_iter().rev() {
            barred.push(key);
            if !range(&barred)?.has(place) {
                barred.pop();
            }
        }
        Ok(range(&barred)?.keys)
    }

    /// With the load, whose keys must be enough. If they do not all fit, it goes door by door.
    fn move_to(&mut self, place: Place) -> Worked<()> {
        let mut keys = self.position.zones.keys.clone();
        keys.retain(|key| self.load.contains(key) && !self.placed.contains(key));
        let size = self.view().world.backpack.map_or(usize::MAX, usize::from);
        if keys.len() < size || self.load.len() <= size {
            return self.ferry(&keys, place, size);
        }
        for way in self.walk(&keys, place)? {
            let mut key = keys.clone();
            key.retain(|it| self.position.zones.opened_by(&[*it]) & way.keys != 0);
            self.ferry(&key, way.to, size)?;
        }
        Ok(())
    }

    /// Takes the load to `place` in as many trips as it needs, each with `keys` in hand.
    fn ferry(&mut self, keys: &[Object], place: Place, size: usize) -> Worked<()> {
        let (start, mut cargo) = (self.view().place, without(&self.load, keys));
        while self.view().place != place {
            let batch: Vec<Object> = cargo.drain(..cargo.len().min(size - keys.len())).collect();
            self.hold(&[keys, &batch].concat())?;
            self.walk_to(keys, place)?;
            if !cargo.is_empty() {
                self.put_down(&without(&self.view().backpack, keys))?;
                self.walk_to(keys, start)?;
            }
        }
        Ok(())
    }

    fn walk_to(&mut self, keys: &[Object], place: Place) -> Worked<()> {
        let in_hand = [keys, &without(&self.view().backpack, &self.placed)].concat();
        for way in self.walk(&in_hand, place)? {
            self.take_useful()?;
            self.route.play(way.command)?;
            if self.view().place != way.to {
                return Err(OutOfWork);
            }
        }
        Ok(())
    }

    fn walk(&self, keys: &[Object], place: Place) -> Worked<Vec<Way>> {
        let zones = &self.position.zones;
        self.route.solver.work.spend(2 * zones.ways.len())?;
        let walk = zones
            .ways
            .walk(self.view(), zones.opened_by(keys), &|it| it == place);
        walk.ok_or(OutOfWork)
    }

    fn take_useful(&mut self) -> Worked<()> {
        let view = self.view();
        let here = view
            .lying_at(view.place)
            .iter()
            .filter(|it| self.position.can_fetch(it, view));
        let mut things: Vec<Object> = here.map(|lying| lying.object).collect();
        things.retain(|it| {
            view.world.backpack.is_none() && self.useful.contains(it) && !view.backpack.contains(it)
        });
        things
            .into_iter()
            .try_for_each(|it| self.shift(pick_up(it)))
    }

    /// Takes or drops something, which must work.
    fn shift(&mut self, command: Command) -> Worked<()> {
        let before = self.view().backpack.len();
        self.route.play(command)?;
        (self.view().backpack.len() != before)
            .then_some(())
            .ok_or(OutOfWork)
    }
}
