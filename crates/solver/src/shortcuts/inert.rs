//! The things that nothing in a story ever asks about. A search leaves them out of the world.

use engine::{State, rules};
use story::{Object, World};

use crate::actions::{Footprint, Part};
use crate::bits::Bits;

#[derive(Debug, Clone, Default)]
pub struct Inert(Bits<Object>);

impl Inert {
    /// There are none if the backpack is limited, since anything can then fill it.
    pub fn of(world: &World) -> Self {
        let rules = || world.rules().map(|rule| &world[rule]);
        let places = || world.places().map(|place| &world[place]);
        let conditions = (rules().map(|rule| &rule.condition))
            .chain(
                places()
                    .flat_map(|place| &place.exits)
                    .map(|exit| &exit.condition),
            )
            .chain(places().flat_map(|place| &place.dark));
        let mut touched: Bits<Part> = conditions.flatten().copied().map(Part::read_by).collect();
        for footprint in rules().flat_map(|rule| &rule.effects).map(Footprint::of) {
            touched.extend(footprint.reads.into_iter().chain(footprint.writes));
        }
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
        Inert(
            world
                .objects()
                .filter(|it| world.backpack.is_none() && is_inert(it))
                .collect(),
        )
    }

    pub fn has(&self, object: Object) -> bool {
        self.0.has(object)
    }

    /// The [position](rules::position) of `state`, without these things.
    pub fn position(&self, world: &World, mut state: State) -> State {
        state.backpack.retain(|thing| !self.has(*thing));
        state.lying.retain(|lying| !self.has(lying.object));
        rules::position(world, state)
    }
}
