//! Lists a story's actions: one for each command of each rule, and the built-in ones.

use engine::state::Falls;
use story::{Check, Effect, Object, Place, Rule, RuleId, Start, Trigger, World};

use super::describe::Survey;
use super::{Action, ActionKind, rivals};
use crate::bits::{Bits, Numbered};
use crate::shortcuts::inert::Inert;
use crate::work::{Work, Worked};

pub struct Catalogue {
    /// In the order in which a search should try them: whatever is least likely to do harm first.
    pub actions: Vec<Action>,
    pub needed_by: Index,
    pub written_by: Index,
    /// The walks from each place.
    pub walks_from: Index,
    /// The things that a rule always keeps the player from dropping.
    pub undroppable: Vec<Object>,
    /// The objects of which there can be several.
    pub copied: Bits<Object>,
    pub inert: Inert,
    pub dark_places: Vec<Place>,
    /// The things that a test asks after wherever they lie.
    pub watched: Vec<Object>,
    /// One bit for each chance that could decide more than what is told.
    pub chances: u64,
    /// The events that are taken to wait for the player.
    pub at_will: Vec<RuleId>,
}

/// For each of some numbered things, positions in the list of actions.
#[derive(Default)]
pub struct Index(Vec<Vec<usize>>);

impl Index {
    pub fn get(&self, key: impl Numbered) -> &[usize] {
        self.0.get(key.number()).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, key: impl Numbered, action: usize) {
        if self.0.len() <= key.number() {
            self.0.resize(key.number() + 1, Vec::new());
        }
        self.0[key.number()].push(action);
    }
}

impl Catalogue {
    pub fn of(world: &World, at_will: Vec<RuleId>, work: &Work) -> Worked<Self> {
        let mut catalogue = Catalogue {
            actions: Vec::new(),
            needed_by: Index::default(),
            written_by: Index::default(),
            walks_from: Index::default(),
            undroppable: Vec::new(),
            copied: copied(world),
            inert: Inert::of(world),
            dark_places: (world.places().filter(|it| world[*it].dark.is_some())).collect(),
            watched: watched(world, &at_will),
            chances: weighty_chances(world),
            at_will,
        };
        let survey = Survey::of(world);
        for mut action in survey.actions(&catalogue.inert.clone()) {
            let tests = action.condition.len() + action.influences.len();
            let rivals = world.triggers_on(action.command.object).len();
            work.spend(20 + tests + rivals + world.foes.len())?;
            let is_walk = matches!(action.kind, ActionKind::Walk(_));
            let may_be_fled = is_walk && action.place.is_some_and(|it| survey.may_have_foe(it));
            if action.is_idle && !catalogue.inert.holders.is_timed {
                continue;
            } else if rivals::contend(&mut action, may_be_fled, world) && action.has_a_place() {
                survey.add_influences(&mut action);
                work.spend(action.influences.len())?;
                catalogue.add(action);
            } else if let ActionKind::Drop(thing) = action.kind {
                catalogue.undroppable.push(thing);
            }
        }
        Ok(catalogue)
    }

    /// Whether `action` is an event that comes whether the player likes it or not.
    pub fn is_unasked(&self, action: &Action) -> bool {
        matches!(action.kind, ActionKind::Event(rule) if !self.at_will.contains(&rule))
    }

    fn add(&mut self, action: Action) {
        let index = self.actions.len();
        for need in &action.needs {
            self.needed_by.add(*need, index);
        }
        for part in &action.footprint.writes {
            self.written_by.add(*part, index);
        }
        if let (ActionKind::Walk(_), Some(from)) = (action.kind, action.place) {
            self.walks_from.add(from, index);
        }
        self.actions.push(action);
    }
}

fn copied(world: &World) -> Bits<Object> {
    let mut met = Bits::default();
    let placed = world
        .objects()
        .filter(|it| world[*it].start != Start::Nowhere);
    let scattered = world
        .scatterings
        .iter()
        .flat_map(|it| it.objects.iter().copied());
    let several = placed
        .chain(scattered)
        .filter(|it| !met.add(*it) && world.money != Some(*it));
    several
        .chain(world.wares.iter().map(|ware| ware.thing))
        .collect()
}

/// A turn's events see what is in hand, so it cannot be picked up and put down at will.
fn watched(world: &World, at_will: &[RuleId]) -> Vec<Object> {
    let events = || {
        world
            .events
            .iter()
            .filter(|it| !at_will.contains(it))
            .map(|it| &world[*it])
    };
    let is_tick = |rule: &Rule| !matches!(rule.trigger, Trigger::Arrival(_));
    let moves = |rule: &Rule| rule.effects.iter().any(|it| matches!(it, Effect::Move(_)));
    let can_be_moved = events().any(|it| is_tick(it) && moves(it));
    let seeing = events().filter(|it| (is_tick(it) || can_be_moved) && !it.is_only_text());
    let in_hand = seeing.flat_map(|it| world.tests_in(&it.condition));
    let in_hand = in_hand.filter_map(|test| match test.check {
        Check::Carrying(thing) => Some(thing),
        _ => None,
    });
    let lying = world
        .deciding_tests()
        .into_iter()
        .filter_map(|test| match test.check {
            Check::Here(object) | Check::At(object, _) => Some(object),
            _ => None,
        });
    in_hand
        .chain(lying)
        .filter(|it| world.noun(*it).is_thing())
        .collect()
}

fn weighty_chances(world: &World) -> u64 {
    let rules = world.rules().map(|it| &world[it]);
    let tests = rules
        .filter(|it| !(it.is_event() && it.is_only_text()))
        .flat_map(|it| world.tests_in(&it.condition));
    tests.fold(0, |bits, test| match test.check {
        Check::Chance(chance) if !world[chance].is_certain() => bits | Falls::bit(chance),
        _ => bits,
    })
}
