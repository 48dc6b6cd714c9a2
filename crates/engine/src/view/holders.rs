//! Where things are that are in or on other things.

use story::{Noun, Object, Place, Start};

use super::View;
use crate::state::{Rest, Stowed};

impl<'a> View<'a> {
    /// What each copy of `object` is directly in or on.
    pub fn holders_of(self, object: Object) -> impl Iterator<Item = Object> {
        let copies = self
            .state
            .stowed
            .iter()
            .filter(move |it| it.object == object);
        copies.map(|it| it.holder)
    }

    pub fn contents(self, holder: Object) -> impl Iterator<Item = Object> {
        let inside = self
            .state
            .stowed
            .iter()
            .filter(move |it| it.holder == holder);
        inside.map(|it| it.object)
    }

    /// However deep.
    pub fn is_within(self, object: Object, holder: Object) -> bool {
        self.holders_of(object)
            .any(|it| it == holder || self.is_within(it, holder))
    }

    /// Whether it is carried, or is in something that is.
    pub fn is_with_player(self, object: Object) -> bool {
        self.carries(self.world.noun(object))
            || self.holders_of(object).any(|it| self.is_with_player(it))
    }

    /// Whether it is in `place`, seen or not, and is not with the player.
    pub fn is_at(self, object: Object, place: Place) -> bool {
        self.world.home(self.world.noun(object)) == Some(place)
            || self.world[object].start == Start::Everywhere
            || self.lying_at(place).iter().any(|it| it.object == object)
            || self.holders_of(object).any(|it| self.is_at(it, place))
    }

    pub fn is_here(self, object: Object) -> bool {
        self.is_with_player(object) || self.is_at(object, self.place)
    }

    /// Whatever has no lid is open.
    pub fn is_open(self, holder: Object) -> bool {
        self.world[holder].open.is_none_or(|open| self.has(open))
    }

    /// Whether the player could put a hand to it, if there were light.
    pub fn can_touch(self, holder: Object) -> bool {
        let is_loose = || !self.rests_here(holder, Rest::OutOfReach) && self.is_here(holder);
        match self.holders_of(holder).next() {
            Some(_) if !self.carries(Noun::Thing(holder)) => {
                self.stowed_in_reach().any(|it| it.object == holder)
            }
            _ => is_loose(),
        }
    }

    /// What could be taken out of something here. In the dark, what was put there can still be felt.
    pub fn stowed_in_reach(self) -> impl Iterator<Item = &'a Stowed> {
        self.state
            .stowed
            .iter()
            .filter(move |it| self.is_in_reach(it))
    }

    fn is_in_reach(self, stowed: &Stowed) -> bool {
        let (holder, noun) = (stowed.holder, self.world.noun(stowed.holder));
        let mut outer = self
            .stowed
            .iter()
            .filter(|it| it.object == holder)
            .peekable();
        let is_loose = || {
            let is_felt = stowed.rest == Rest::Dropped || self.rests_here(holder, Rest::Dropped);
            (is_felt || !self.is_dark(self.place))
                && self.is_at(holder, self.place)
                && !self.rests_here(holder, Rest::OutOfReach)
        };
        self.is_open(holder)
            && (self.carries(noun)
                || if outer.peek().is_some() {
                    outer.any(|it| self.is_in_reach(it))
                } else {
                    is_loose()
                })
    }

    /// What can be picked up here, but for what is in something that the player carries.
    pub fn things_about(self) -> impl Iterator<Item = Object> {
        let stowed = self
            .stowed_in_reach()
            .filter(move |it| !self.is_with_player(it.holder));
        self.things_at(self.place).chain(stowed.map(|it| it.object))
    }

    /// The containers and surfaces in sight that something could be put in or on.
    pub fn open_holders(self) -> Vec<Noun> {
        let mut holders = if self.world.has_holders {
            self.in_sight()
        } else {
            Vec::new()
        };
        holders.retain(|it| {
            self.world.holds_things(*it).is_some() && it.object().is_some_and(|it| self.is_open(it))
        });
        holders
    }
}
