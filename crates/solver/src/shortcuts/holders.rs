//! Where putting a thing in or on something is no different from dropping it, or from keeping it.
//!
//! That is so if it can always be had back, and no test or rule can tell that it was put there.

use engine::state::{Lying, Rest};
use engine::{State, View};
use story::{Check, Command, Effect, Fact, Noun, Object, Place, Rule, Trait, Trigger, Verb, World};

use crate::actions::{Footprint, Part, opposite};
use crate::bits::Bits;

#[derive(Debug, Clone, Default)]
pub struct Holders {
    pub all: Vec<Object>,
    /// Whether it can matter that opening a lid takes a turn.
    pub is_timed: bool,
    /// The holders that no rule moves, and whose lids always give way to a hand.
    trusty: Bits<Object>,
    /// The lids of those, where nothing asks whether they are open.
    plain_lids: Vec<Fact>,
    /// The things whose whereabouts are asked about.
    traced: Bits<Object>,
    /// The things for which being in a carried bag could differ from being in hand.
    smuggled: Bits<Object>,
}

impl Holders {
    pub fn of(world: &World) -> Self {
        let mut holders = Holders {
            all: world
                .objects()
                .filter(|it| world.holds_things(world.noun(*it)).is_some())
                .collect(),
            ..Holders::default()
        };
        let written = || {
            world
                .rules()
                .map(|it| &world[it])
                .filter(|it| !it.is_supplied)
        };
        let mut ticks = world.events.iter().map(|it| &world[*it]);
        holders.is_timed = ticks.any(|it| it.trigger == Trigger::Turn && !it.is_only_text());
        if holders.all.is_empty() {
            return holders;
        }

        let effects = || written().flat_map(|it| &it.effects);
        let moved: Bits<Part> = effects()
            .flat_map(|it| Footprint::of(it, world).writes)
            .collect();
        for &holder in &holders.all {
            let (entry, noun) = (&world[holder], world.noun(holder));
            let is_shut_by_rule = |lid| effects().any(|it| *it == Effect::Forget(lid));
            let stays_put = match noun {
                Noun::Thing(_) => world.ware(noun).is_none() && entry.remedy.is_none(),
                _ => world
                    .home(noun)
                    .is_some_and(|it| world[it].dark.is_none() || entry.open.is_none()),
            };
            if stays_put
                && !moved.has(Part::Object(holder))
                && !entry.open.is_some_and(is_shut_by_rule)
                && !is_lid_shadowed(noun, world)
            {
                holders.trusty.add(holder);
                holders.plain_lids.extend(entry.open);
            }
        }
        holders.note_tests(world);
        holders
    }

    fn note_tests(&mut self, world: &World) {
        let places = || world.places().map(|it| &world[it]);
        let exits = places()
            .flat_map(|it| &it.exits)
            .map(|it| (&it.condition, false));
        let dark = places().flat_map(|it| &it.dark).map(|it| (it, true));
        let rules = world
            .rules()
            .map(|it| &world[it])
            .filter(|it| !it.is_supplied || it.is_event());
        let rules = rules.map(|it| (&it.condition, may_hinder(it, world)));
        for (condition, may_hinder) in exits.chain(dark).chain(rules) {
            let is_mixed = condition.iter().any(|it| Part::read_by(*it) == Part::Mixed);
            for test in world.tests_in(condition) {
                match test.check {
                    Check::Remembered(fact) => self.plain_lids.retain(|it| *it != fact),
                    Check::Here(it) | Check::At(it, _) | Check::Within(it, _) => {
                        self.traced.extend([it])
                    }
                    Check::Carrying(it) if may_hinder || is_mixed || !test.wanted => {
                        self.smuggled.extend([it])
                    }
                    _ => {}
                }
            }
        }
        let handled = world
            .triggers
            .iter()
            .filter(|it| matches!(it.0.verb, Verb::Take | Verb::Drop));
        self.smuggled
            .extend(handled.filter_map(|it| it.0.object?.object()));
        // What is traced may be inside any of them.
        if world
            .objects()
            .any(|it| self.traced.has(it) && world.noun(it).is_thing())
        {
            self.traced.extend(self.all.iter().copied());
        }
    }

    pub fn is_idle(&self, thing: Object, holder: Object, world: &World) -> bool {
        let is_fixed = !world.noun(holder).is_thing();
        self.trusty.has(holder)
            && !self.traced.has(thing)
            && (is_fixed || (world.backpack.is_none() && !self.smuggled.has(thing)))
    }

    pub fn is_idle_closing(&self, rule: &Rule) -> bool {
        let shuts =
            |it: &Effect| matches!(it, Effect::Forget(lid) if self.plain_lids.contains(lid));
        rule.is_supplied && rule.effects.iter().any(shuts)
    }

    /// The place where `thing` might just as well lie, while it is in `holder` and that is open.
    pub fn floor_for(&self, thing: Object, holder: Object, world: &World) -> Option<Place> {
        let stays_open = world[holder]
            .open
            .is_none_or(|it| self.plain_lids.contains(&it) && !self.is_timed);
        world
            .home(world.noun(holder))
            .filter(|_| stays_open && self.is_idle(thing, holder, world))
    }

    /// Lays on the floor whatever might just as well be there.
    pub fn empty_out(&self, state: &mut State, world: &World) {
        for stowed in std::mem::take(&mut state.stowed) {
            let floor = self.floor_for(stowed.object, stowed.holder, world);
            let floor = floor.filter(|_| View::new(world, state).is_open(stowed.holder));
            let object = stowed.object;
            // Nothing is picked up unasked from inside something.
            let is_collected = world.has_trait(world.noun(object), Trait::Collected);
            let rest = if is_collected {
                Rest::Dropped
            } else {
                stowed.rest
            };
            // What is dropped can be found in the dark.
            match floor.filter(|it| world[*it].dark.is_none() || rest == stowed.rest) {
                Some(place) => state.lay(Lying {
                    place,
                    object,
                    rest,
                }),
                None => state.stowed.push(stowed),
            }
        }
    }
}

/// Whether a written rule may answer in place of one that opens or shuts `holder`.
fn is_lid_shadowed(holder: Noun, world: &World) -> bool {
    let triggers = world.triggers_on(Some(holder));
    let mut supplied = triggers
        .iter()
        .filter(|it| world[it.1].is_supplied && world[it.1].is_progress());
    supplied.any(|(command, own)| {
        let mut written = triggers
            .iter()
            .filter(|it| it.0 == *command && !world[it.1].is_supplied);
        written.any(|(_, rival)| {
            let mut tests = world[*rival].condition.iter();
            tests.all(|it| !world[*own].condition.contains(&opposite(*it)))
        })
    })
}

/// Whether a player might want `rule` not to apply.
fn may_hinder(rule: &Rule, world: &World) -> bool {
    let is_in_the_way = |command: &Command| {
        let mut alike = world
            .triggers_on(command.object)
            .iter()
            .filter(|it| it.0 == *command);
        matches!(
            command.verb,
            Verb::Go
                | Verb::Take
                | Verb::Drop
                | Verb::Put
                | Verb::Attack
                | Verb::Flee
                | Verb::Buy
                | Verb::Eat
                | Verb::Drink
        ) || alike.any(|it| world[it.1].line != rule.line && !world[it.1].is_only_text())
    };
    rule.commands().is_empty() || rule.commands().iter().any(is_in_the_way)
}
