//! The things that nothing in a story ever asks about. A search leaves them out of the world.

use engine::{State, rules};
use story::{Object, World};

use super::holders::Holders;
use crate::actions::{Footprint, Part, bearing_on};
use crate::bits::Bits;

#[derive(Debug, Clone, Default)]
pub struct Inert {
    things: Bits<Object>,
    pub holders: Holders,
}

impl Inert {
    /// There are none if the backpack is limited, since anything can then fill it.
    pub fn of(world: &World) -> Self {
        let rules = || world.rules().map(|rule| &world[rule]);
        let tests = world.deciding_tests();
        let tests = bearing_on(&tests, world).into_iter().chain(tests);
        let mut touched: Bits<Part> = tests.map(Part::read_by).collect();
        for effect in rules().flat_map(|rule| &rule.effects) {
            let footprint = Footprint::of(effect, world);
            touched.extend(footprint.reads.into_iter().chain(footprint.writes));
        }
        let holders = Holders::of(world);
        touched.extend(holders.all.iter().copied().map(Part::Object));
        let commands = rules().flat_map(|rule| rule.commands().iter().copied().chain(rule.means()));
        let named = commands
            .flat_map(|it| it.nouns())
            .filter_map(|noun| noun.object());
        touched.extend(
            named
                .chain(world.wares.iter().map(|it| it.thing))
                .map(Part::Object),
        );

        let is_inert = |it: &Object| {
            let is_useful = world[*it].is_weapon || world[*it].remedy.is_some();
            world.noun(*it).is_thing() && !is_useful && !touched.has(Part::Object(*it))
        };
        let things = world
            .objects()
            .filter(|it| world.backpack.is_none() && is_inert(it));
        Inert {
            things: things.collect(),
            holders,
        }
    }

    pub fn has(&self, object: Object) -> bool {
        self.things.has(object)
    }

    /// The [position](rules::position) of `state`, without these things.
    pub fn position(&self, world: &World, mut state: State) -> State {
        state.backpack.retain(|thing| !self.has(*thing));
        state.lying.retain(|lying| !self.has(lying.object));
        state.stowed.retain(|stowed| !self.has(stowed.object));
        self.holders.empty_out(&mut state, world);
        rules::position(world, state)
    }
}
