//! Everything about one moment of an adventure. Undo is a list of these.

use super::world::{Deed, Fact, Feature, Noun, Place, Source, Thing};
use crate::dice::{Dice, SeededDice, Stream};

pub const FULL_HEALTH: u8 = 3;
pub const DRAGON_HEALTH: u8 = 3;
pub const BACKPACK_SIZE: usize = 6;
pub const LOOSE_COINS: usize = 3;
/// The things whose squares the seed decides, in the order in which they are drawn.
pub const SCATTERED: [Thing; 4] = [Thing::Sword, Thing::Flute, Thing::Potion, Thing::Potion];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub seed: u64,
    /// How much of the seed's dragon stream is used up.
    pub dice_position: u64,
    pub phase: Phase,
    pub place: Place,
    pub came_from: Option<Place>,
    pub health: u8,
    pub coins: u8,
    pub backpack: Vec<Thing>,
    pub lying: Vec<Lying>,
    pub loose_coins: Vec<Place>,
    pub offer: Option<Offer>,
    pub visited: Vec<Place>,
    pub facts: Vec<Fact>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Exploring,
    Fighting { dragon_health: u8 },
    Won,
    Dead,
}

/// A thing on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lying {
    pub thing: Thing,
    pub place: Place,
    /// A dropped thing is never picked up unasked.
    pub dropped: bool,
}

/// What `yes` would agree to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Take(Thing),
    TalkToBaker,
    BuyBread,
}

impl State {
    /// The start of the forest that `seed` lays out.
    pub fn new(seed: u64) -> Self {
        let mut dice = SeededDice::new(seed, Stream::StoryLayout);
        let place = Place::CENTRE[dice.index(Place::CENTRE.len())];

        let mut free = Place::ALL.to_vec();
        free.retain(|place| !Place::CENTRE.contains(place));
        free.retain(|place| !matches!(place, Place::Bakery | Place::Lair | Place::Den));
        let mut draw = || free.remove(dice.index(free.len()));

        let unfound = |thing, place| Lying {
            thing,
            place,
            dropped: false,
        };
        let mut lying = SCATTERED.map(|thing| unfound(thing, draw())).to_vec();
        let loose_coins = (0..LOOSE_COINS).map(|_| draw()).collect();
        for &thing in Thing::ALL {
            if let Source::Lies(place) = thing.entry().source {
                lying.push(unfound(thing, place));
            }
        }

        State {
            seed,
            dice_position: 0,
            phase: Phase::Exploring,
            place,
            came_from: None,
            health: FULL_HEALTH,
            coins: 0,
            backpack: Vec::new(),
            lying,
            loose_coins,
            offer: None,
            visited: vec![place],
            facts: Vec::new(),
        }
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }

    pub fn carries(&self, thing: Thing) -> bool {
        self.backpack.contains(&thing)
    }

    pub fn has_room(&self) -> bool {
        self.backpack.len() < BACKPACK_SIZE
    }

    pub fn has_visited(&self, place: Place) -> bool {
        self.visited.contains(&place)
    }

    pub fn is_fighting(&self) -> bool {
        matches!(self.phase, Phase::Fighting { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Dead)
    }

    pub fn things_at(&self, place: Place) -> Vec<Thing> {
        let there = self.lying.iter().filter(|lying| lying.place == place);
        there.map(|lying| lying.thing).collect()
    }

    pub fn lies_here(&self, thing: Thing) -> bool {
        let is_it = |lying: &Lying| lying.thing == thing && lying.place == self.place;
        self.lying.iter().any(is_it)
    }

    /// The open offer, if `yes` could be granted. Only then is it put as a question (F6, F11).
    pub fn question(&self) -> Option<Offer> {
        self.offer.filter(|offer| match offer {
            Offer::Take(_) => self.has_room(),
            Offer::TalkToBaker => true,
            Offer::BuyBread => self.has_room() && self.coins > 0,
        })
    }

    /// Whether health and the food in the backpack are enough to outlast the dragon (F15).
    pub fn can_outlast_dragon(&self) -> bool {
        self.health + count_remedies(&self.backpack) > DRAGON_HEALTH
    }

    /// Where a puzzle still keeps `thing` out of reach.
    pub fn held_at(&self, thing: Thing) -> Option<Place> {
        match thing.entry().source {
            Source::Held(place, until) if !self.has(until) => Some(place),
            _ => None,
        }
    }

    /// Where `thing` stays, now that it has been handed over for good.
    pub fn given_at(&self, thing: Thing) -> Option<Place> {
        let is_spent = thing.entry().spent_by.is_some_and(|fact| self.has(fact));
        thing.final_home().filter(|_| is_spent)
    }

    /// Whether `noun` is here: carried, lying about, or part of this place.
    pub fn can_see(&self, noun: Noun) -> bool {
        match noun {
            Noun::Thing(thing) => {
                self.carries(thing)
                    || self.lies_here(thing)
                    || self.held_at(thing) == Some(self.place)
                    || self.given_at(thing) == Some(self.place)
                    || (thing == Thing::Bread && self.can_see(Feature::Baker.into()))
            }
            _ => noun.home().is_none_or(|home| home == self.place),
        }
    }

    /// The nearest place where the player has seen `noun`.
    pub fn last_seen(&self, noun: Noun) -> Option<Place> {
        let is_there = |place: &Place| match noun {
            Noun::Thing(thing) => {
                self.things_at(*place).contains(&thing)
                    || self.held_at(thing).or(self.given_at(thing)) == Some(*place)
            }
            _ => noun.home() == Some(*place),
        };
        let places = self.visited.iter().copied().filter(is_there);
        places.min_by_key(|place| place.distance(self.place))
    }

    /// Whether a chain of commands or a walk should stop on entering `place`.
    pub fn is_dangerous(&self, place: Place) -> bool {
        place == Place::Lair || (place == Place::Den && !self.has(Fact::WolfCalmed))
    }

    pub fn has_done(&self, deed: Deed) -> bool {
        match deed {
            Deed::Dragon => self.phase == Phase::Won,
            Deed::Explorer => self.visited.len() == Place::ALL.len(),
            _ => deed.entry().fact.is_some_and(|fact| self.has(fact)),
        }
    }

    pub fn score(&self) -> u32 {
        let done = Deed::ALL.iter().filter(|deed| self.has_done(**deed));
        done.map(|deed| deed.entry().points).sum()
    }
}

/// How many of `things` restore health.
pub fn count_remedies(things: &[Thing]) -> u8 {
    things.iter().filter(|thing| thing.heals()).count() as u8
}
