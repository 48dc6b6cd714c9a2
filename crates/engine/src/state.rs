//! Everything about one moment of an adventure. Undo is a list of these.

use base::dice::{Dice, SeededDice, Stream};
use base::order::Order;
use story::{Chance, Fact, Kind, Object, Place, Start, Trait, World};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub seed: u64,
    /// How much of the seed's stream for fights and chances is used up.
    pub dice_position: u64,
    pub phase: Phase,
    pub place: Place,
    pub came_from: Option<Place>,
    /// 0 in a story that has no health.
    pub health: u8,
    pub coins: u8,
    /// In the order in which they were picked up.
    pub backpack: Vec<Object>,
    /// Whatever can move and is in some place. Add to it with [`State::lay`], which keeps its order.
    pub lying: Vec<Lying>,
    /// Whatever is in or on something. Sorted.
    pub stowed: Vec<Stowed>,
    pub offer: Option<Offer>,
    /// In the order of the first visits.
    pub visited: Vec<Place>,
    /// Sorted.
    pub facts: Vec<Fact>,
    /// One for each of the story's.
    pub numbers: Vec<u16>,
    /// The player's. Empty until it has been given.
    pub name: String,
    /// Empty between turns.
    pub falls: Falls,
}

/// How the story's chances have fallen in one turn, at one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Falls {
    pub known: u64,
    pub came_up: u64,
}

impl Falls {
    pub fn bit(chance: Chance) -> u64 {
        1 << chance.index()
    }

    pub fn add(&mut self, chance: Chance, comes_up: bool) {
        self.known |= Self::bit(chance);
        self.came_up |= if comes_up { Self::bit(chance) } else { 0 };
    }

    pub fn of(self, chance: Chance) -> Option<bool> {
        let bit = Self::bit(chance);
        (self.known & bit != 0).then_some(self.came_up & bit != 0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stowed {
    pub holder: Object,
    pub object: Object,
    /// `Unfound` or `Dropped`.
    pub rest: Rest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Exploring,
    /// `health` is the foe's.
    Fighting {
        foe: Object,
        health: u8,
    },
    Won,
    /// By dying, or by a rule.
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lying {
    pub place: Place,
    pub object: Object,
    pub rest: Rest,
}

impl Lying {
    /// Sorts by place. In a place, dropped things come last, and stay in the order of dropping.
    pub fn order(&self) -> (Place, bool, Option<Lying>) {
        match self.rest {
            Rest::Dropped => (self.place, true, None),
            _ => (self.place, false, Some(*self)),
        }
    }
}

/// How an object came to be where it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rest {
    /// It has been there from the start.
    Unfound,
    /// It is never picked up unasked, and can be found in the dark.
    Dropped,
    OutOfReach,
    /// It has been handed over, and is only there to be looked at.
    ForGood,
}

/// What `yes` would agree to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Offer {
    Take(Object),
    /// With this seller.
    Talk(Object),
    /// From this seller.
    Buy(Object),
}

/// What the seed decides: where the player begins, and where each scattered object lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub beginning: Place,
    pub scattered: Vec<(Object, Place)>,
}

impl Layout {
    pub fn of(world: &World, seed: u64) -> Self {
        let mut dice = SeededDice::new(seed, Stream::StoryLayout);
        let beginning = world.beginnings[dice.index(world.beginnings.len())];
        let mut scattered = Vec::new();
        for scattering in &world.scatterings {
            let mut free = scattering.among.clone();
            for &object in &scattering.objects {
                scattered.push((object, free.remove(dice.index(free.len()))));
            }
        }
        Layout {
            beginning,
            scattered,
        }
    }
}

impl State {
    /// As the story and the layout arrange things, before the player has looked round.
    pub fn laid_out(world: &World, layout: &Layout, seed: u64) -> Self {
        let place = layout.beginning;
        let mut state = State {
            seed,
            dice_position: 0,
            phase: Phase::Exploring,
            place,
            came_from: None,
            health: world.health.unwrap_or(0),
            coins: 0,
            backpack: Vec::new(),
            lying: Vec::new(),
            offer: None,
            visited: vec![place],
            facts: Vec::new(),
            stowed: Vec::new(),
            numbers: world.numbers().map(|it| world[it].start).collect(),
            name: String::new(),
            falls: Falls::default(),
        };
        let mut lay = |object, place, rest| {
            state.lying.push(Lying {
                place,
                object,
                rest,
            })
        };
        for &(object, place) in &layout.scattered {
            lay(object, place, Rest::Unfound);
        }
        for object in world.objects() {
            let is_money = world[object].kind == Kind::Money;
            match world[object].start {
                _ if !is_money && !world[object].is_movable => {}
                Start::In(place) => lay(object, place, Rest::Unfound),
                Start::OutOfReach(place) => lay(object, place, Rest::OutOfReach),
                Start::Carried if is_money => state.coins = 1,
                Start::Carried => state.backpack.push(object),
                Start::Within(holder) => state.stowed.push(Stowed {
                    holder,
                    object,
                    rest: Rest::Unfound,
                }),
                Start::Nowhere | Start::Everywhere => {}
            }
        }
        state.lying.order();
        state.stowed.order();
        let is_worn = |it: &&Object| world.has_trait(world.noun(**it), Trait::Worn);
        state.facts.extend(
            state
                .backpack
                .iter()
                .filter(is_worn)
                .filter_map(|it| world[*it].worn),
        );
        state.facts.order();
        state
    }

    /// Adds to `lying`, keeping it in [order](Lying::order).
    pub fn lay(&mut self, new: Lying) {
        let index = (self.lying).partition_point(|other| other.order() <= new.order());
        self.lying.insert(index, new);
    }

    pub fn lying_at(&self, place: Place) -> &[Lying] {
        let start = self.lying.partition_point(|lying| lying.place < place);
        let end = self.lying.partition_point(|lying| lying.place <= place);
        &self.lying[start..end]
    }

    /// Whether `object` is in this place, in the given way.
    pub fn rests_here(&self, object: Object, rest: Rest) -> bool {
        let mut here = self.lying_at(self.place).iter();
        here.any(|lying| lying.object == object && lying.rest == rest)
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.facts.binary_search(&fact).is_ok()
    }

    pub fn remember(&mut self, fact: Fact) {
        if let Err(index) = self.facts.binary_search(&fact) {
            self.facts.insert(index, fact);
        }
    }

    pub fn forget(&mut self, fact: Fact) {
        self.facts.retain(|it| *it != fact);
    }

    pub fn has_visited(&self, place: Place) -> bool {
        self.visited.contains(&place)
    }

    pub fn foe(&self) -> Option<Object> {
        match self.phase {
            Phase::Fighting { foe, .. } => Some(foe),
            _ => None,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.foe().is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }
}
