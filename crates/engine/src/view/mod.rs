//! A state together with its world: what is true now, and what the player can see.

mod holders;
mod rulebook;
mod truth;
mod ways;

use std::ops::Deref;

use base::order::Order;
use story::{Deed, Kind, Noun, Object, Place, Ware, World};

use crate::state::{Lying, Offer, Rest, State};

#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
}

impl Deref for View<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a> View<'a> {
    pub fn new(world: &'a World, state: &'a State) -> Self {
        View { world, state }
    }

    /// Whether `noun` is in the backpack or the pouch.
    pub fn carries(self, noun: Noun) -> bool {
        match noun {
            Noun::Thing(thing) => self.backpack.contains(&thing),
            _ => self.world.is_money(noun) && self.coins > 0,
        }
    }

    pub fn has_room(self) -> bool {
        (self.world.backpack).is_none_or(|size| self.backpack.len() < size.into())
    }

    pub fn is_dark(self, place: Place) -> bool {
        let shines = |light: &Object| {
            self.world[*light].on.is_some_and(|on| self.has(on))
                && (self.is_with_player(*light) || self.is_at(*light, place))
        };
        (self.world[place].dark.as_ref()).is_some_and(|dark| self.holds(dark))
            && !self.world.lights.iter().any(shines)
    }

    /// What can move and can be seen in `place`. In the dark, a dropped thing can still be felt.
    fn seen_at(self, place: Place) -> impl Iterator<Item = &'a Lying> {
        let is_lit = !self.is_dark(place);
        let is_seen = move |lying: &&Lying| match self.world[lying.object].kind {
            Kind::Thing => is_lit || lying.rest == Rest::Dropped,
            Kind::Person | Kind::Scenery => is_lit,
            Kind::Money => false,
        };
        self.state.lying_at(place).iter().filter(is_seen)
    }

    /// The things that can be picked up in `place`.
    pub fn things_at(self, place: Place) -> impl Iterator<Item = Object> {
        let is_loose = move |lying: &&Lying| {
            matches!(lying.rest, Rest::Unfound | Rest::Dropped)
                && self.world[lying.object].kind == Kind::Thing
        };
        self.seen_at(place)
            .filter(is_loose)
            .map(|lying| lying.object)
    }

    /// Whether it could be picked up here: from the ground, or out of something.
    pub fn lies_here(self, noun: Noun) -> bool {
        let mut things =
            (self.things_at(self.place)).chain(self.stowed_in_reach().map(|it| it.object));
        things.any(|thing| noun == Noun::Thing(thing))
    }

    pub fn is_out_of_reach(self, thing: Object) -> bool {
        self.rests_here(thing, Rest::OutOfReach) && !self.is_dark(self.place)
    }

    /// Whether `noun` is here: carried, lying about, for sale, or part of this place.
    pub fn can_see(self, noun: Noun) -> bool {
        let world = self.world;
        match noun {
            Noun::Direction(_) => true,
            Noun::Place(place) => place == self.place,
            Noun::Thing(object) | Noun::Fixture(object) if world[object].is_movable => {
                self.carries(noun)
                    || self.foe() == Some(object)
                    || self.seen_at(self.place).any(|lying| lying.object == object)
                    || self.stowed_in_reach().any(|it| it.object == object)
                    || (world.ware(noun)).is_some_and(|ware| self.is_for_sale(ware))
            }
            _ => {
                world.is_everywhere(noun)
                    || (world.home(noun) == Some(self.place) && !self.is_dark(self.place))
            }
        }
    }

    /// Every noun that can be seen, the more particular first.
    pub fn in_sight(self) -> Vec<Noun> {
        let world = self.world;
        let fixtures = world[self.place].fixtures.iter();
        let objects = (fixtures.filter(|_| !self.is_dark(self.place)))
            .chain(&self.state.backpack)
            .chain(&world.everywhere)
            .copied()
            .chain(self.seen_at(self.place).map(|lying| lying.object))
            .chain(self.stowed_in_reach().map(|it| it.object))
            .chain(self.foe())
            .chain(self.wares().map(|ware| ware.thing));
        let mut nouns: Vec<Noun> = objects.map(|object| world.noun(object)).collect();
        nouns.push(self.place.into());
        nouns.extend(world.compass().map(Noun::from));
        nouns.order_by(|noun| world.generality(*noun));
        nouns.dedup();
        nouns
    }

    /// The people and beasts in sight.
    pub fn beings(self) -> Vec<Noun> {
        let mut beings = self.in_sight();
        beings.retain(|noun| self.world.is_alive(*noun));
        beings
    }

    /// Whoever can be fought here.
    pub fn foe_in_sight(self) -> Option<Object> {
        let mut seen = self.seen_at(self.place).map(|lying| lying.object);
        (self.foe()).or_else(|| seen.find(|object| self.world[*object].foe.is_some()))
    }

    /// What is for sale here.
    pub fn wares(self) -> impl Iterator<Item = Ware> {
        let wares = self.world.wares.iter().copied();
        wares.filter(move |ware| self.is_for_sale(*ware))
    }

    /// What `buy` means by itself: what is for sale here, or else the story's first ware.
    pub fn nearest_ware(self) -> Option<Ware> {
        self.wares().next().or(self.world.wares.first().copied())
    }

    pub fn is_for_sale(self, ware: Ware) -> bool {
        self.can_see(Noun::Fixture(ware.seller))
    }

    /// The nearest place where the player has seen `noun`, and where it still is.
    pub fn last_seen(self, noun: Noun) -> Option<Place> {
        if let Some(home) = self.world.home(noun) {
            let is_hidden = noun.object().is_some() && self.is_dark(home);
            return Some(home).filter(|home| self.has_visited(*home) && !is_hidden);
        }
        let object = noun
            .object()
            .filter(|object| self.world[*object].is_movable)?;
        if let Some(stowed) = self
            .stowed
            .iter()
            .find(|it| it.object == object && self.is_open(it.holder))
        {
            return self.last_seen(self.world.noun(stowed.holder));
        }
        let is_there = |place: &Place| self.seen_at(*place).any(|lying| lying.object == object);
        let places = self.visited.iter().copied().filter(is_there);
        places.min_by_key(|place| {
            self.world[*place]
                .cell
                .distance(self.world[self.place].cell)
        })
    }

    /// Whether a chain of commands or a walk should stop on entering `place`.
    pub fn is_dangerous(self, place: Place) -> bool {
        let has_foe = |lying: &Lying| self.world[lying.object].foe.is_some();
        self.choose(&self.world[place].danger).is_some() || self.lying_at(place).iter().any(has_foe)
    }

    /// The open offer, if `yes` could be granted. Only then is it put as a question.
    pub fn question(self) -> Option<Offer> {
        self.offer.filter(|offer| match *offer {
            Offer::Take(_) => self.has_room(),
            Offer::Talk(_) => true,
            Offer::Buy(seller) => {
                let ware = self.world.sold_by(Noun::Fixture(seller));
                self.has_room() && ware.is_some_and(|ware| self.coins >= ware.price)
            }
        })
    }

    /// Whether the player has what it takes to fight `foe`.
    pub fn is_armed(self, foe: Object) -> bool {
        let weapon = self.world[foe].foe.and_then(|foe| foe.weapon);
        weapon.is_none_or(|weapon| self.backpack.contains(&weapon))
    }

    /// Whether health and the food in the backpack are enough for a whole fight with `foe`.
    pub fn can_outlast(self, foe: Object) -> bool {
        let spare = self.world.health.unwrap_or(0).saturating_sub(1);
        let remedies = self
            .backpack
            .iter()
            .filter_map(|thing| self.world[*thing].remedy);
        let healing: u32 = remedies
            .map(|remedy| u32::from(remedy.health.min(spare)))
            .sum();
        (self.world[foe].foe).is_none_or(|foe| u32::from(self.health) + healing > foe.health.into())
    }

    pub fn has_done(self, deed: &Deed) -> bool {
        self.holds(&deed.condition)
    }

    pub fn score(self) -> u32 {
        let done = self.world.deeds.iter().filter(|deed| self.has_done(deed));
        done.map(|deed| deed.points).sum()
    }
}
