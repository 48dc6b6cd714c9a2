//! A state with all its shortcuts worked out, and so which other states are as good as the same.

use engine::state::{Lying, Rest};
use engine::{State, View};
use story::{Object, Place};

use super::Goal;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, Token};
use crate::bits::Bits;
use crate::shortcuts::relevance::{Matters, Plain};
use crate::shortcuts::things::{is_hidden, is_loose};
use crate::shortcuts::zones::{Range, Zones};
use crate::work::Worked;

/// Its shortcuts also hold for any state that free walking and carrying lead to.
pub struct Position {
    pub state: State,
    pub matters: Matters,
    /// The places where the player would find something that matters just by arriving.
    pub finds: Vec<Place>,
    pub zones: Zones,
    pub range: Range,
    /// The things that matter, and that the player may have in hand or not at will. Sorted.
    pub at_hand: Vec<Object>,
    pub plain: Option<Plain>,
}

/// Equal for two positions only if the goal can be reached from both or from neither, and so on
/// after every move.
#[derive(PartialEq, Eq, Hash)]
pub struct Class {
    state: State,
    /// What was kept in leaving things out of `state`.
    kept: Option<(Vec<usize>, Bits<Part>, Option<Plain>)>,
}

impl Class {
    /// What is left of it without its numbers and its dice.
    pub fn shape(&self) -> State {
        State {
            numbers: Vec::new(),
            dice_position: 0,
            ..self.state.clone()
        }
    }
}

impl Position {
    pub fn new(solver: &Solver, state: State, goal: &Goal) -> Worked<Self> {
        let view = solver.view(&state);
        let matters = Matters::new(solver, view, goal)?;
        let finds = matters.finds(view);
        let plain = matters.plain(solver);
        let mut position = Position {
            zones: match plain {
                Some(_) => Zones::none(solver.world),
                None => Zones::new(solver, view, &matters, &finds)?,
            },
            plain,
            range: Range::default(),
            at_hand: Vec::new(),
            state,
            matters,
            finds,
        };
        let view = solver.view(&position.state);
        position.range = position.range_of(solver, view, &|_| true)?;
        if plain.is_none() {
            position.at_hand = position.at_hand_in(view, &position.range);
        }
        Ok(position)
    }

    /// Where the player of `view` can go and return from, using only the keys that `may_use`.
    pub fn range_of(
        &self,
        solver: &Solver,
        view: View,
        may_use: &dyn Fn(Object) -> bool,
    ) -> Worked<Range> {
        let lying = view.lying.iter().filter(|it| self.is_portable(it, view));
        let held = view.backpack.iter().map(|it| (*it, view.place));
        let things = held.chain(lying.map(|it| (it.object, it.place)));
        let keys = things.filter(|(it, _)| self.zones.keys.contains(it) && may_use(*it));
        self.zones.range(solver, view.place, &Vec::from_iter(keys))
    }

    pub fn at_hand_in(&self, view: View, range: &Range) -> Vec<Object> {
        let is_near =
            |it: &&Lying| is_within(range, it.place, view.state) && self.is_portable(it, view);
        let mut things = view.backpack.clone();
        things.extend(view.lying.iter().filter(is_near).map(|lying| lying.object));
        things.retain(|it| self.matters.has(Part::Object(*it)) && self.matters.is_free(*it));
        things.sort_unstable();
        things
    }

    /// Whether the player can walk to `place` and back, with nothing else changed.
    pub fn is_in_range(&self, place: Place, state: &State) -> bool {
        is_within(&self.range, place, state)
    }

    /// Whether it could be fetched, with nothing else changed.
    pub fn can_fetch(&self, lying: &Lying, view: View) -> bool {
        self.is_in_range(lying.place, view.state) && self.is_portable(lying, view)
    }

    pub fn is_portable(&self, lying: &Lying, view: View) -> bool {
        is_loose(lying, view)
            && !is_hidden(lying, view, &self.matters.relaxed)
            && self.matters.is_free(lying.object)
    }

    /// A place for each zone in range, beginning with `first`.
    pub fn zones_in_range(&self, first: Place) -> Vec<Place> {
        let own = self.zones.leader(first);
        let is_other = |it: &Place| self.zones.leader(*it) == *it && *it != own;
        let others = self.range.places.iter().copied().filter(is_other);
        let others = others.filter(|it| self.is_in_range(*it, &self.state));
        [first].into_iter().chain(others).collect()
    }

    /// The places in range that differ for a thing that is left there, beginning with `first`.
    pub fn spots(&self, first: Place) -> Vec<Place> {
        if !self.matters.clock.is_wound {
            return self.zones_in_range(first);
        }
        let others = self.range.places.iter().copied().filter(|it| *it != first);
        [first]
            .into_iter()
            .chain(others.filter(|it| self.is_in_range(*it, &self.state)))
            .collect()
    }

    /// Whether every turn might count after `action`.
    pub fn may_wake(&self, action: &Action) -> bool {
        self.matters.clock.is_wound && self.matters.clock.is_stirred_by(action)
    }

    /// Whether the player could walk to a zone that takes a key to go to or to come back from.
    pub fn is_divided(&self) -> bool {
        !self.range.keys.is_empty() && self.zones_in_range(self.state.place).len() > 1
    }

    pub fn takes_key(&self, action: &Action) -> bool {
        let is_taken = |key| {
            (action.takes(key) && !matches!(action.kind, ActionKind::Drop(_)))
                || self.matters.clock.may_take(action, key)
        };
        self.zones
            .keys
            .iter()
            .any(|key| is_taken(Token::Held(*key)))
    }

    pub fn class(&self, solver: &Solver) -> Class {
        let (view, mut state) = (solver.view(&self.state), self.state.clone());
        if self.plain.is_some_and(Plain::is_blind) {
            return Class { state, kept: None };
        }
        let matters = &self.matters;
        let is_kept = |object| matters.has(Part::Object(object));
        state.facts.retain(|fact| matters.has(Part::Fact(*fact)));
        for number in view
            .world
            .numbers()
            .filter(|it| !matters.has(Part::Number(*it)))
        {
            state.numbers[number.index()] = 0;
        }
        state.backpack.retain(|it| is_kept(*it));
        state.lying.retain(|it| is_kept(it.object));
        state.stowed.retain(|it| is_kept(it.object));
        if self.plain.is_none() {
            self.skip_free_moves(&mut state, view);
        }
        if !matters.has(Part::Visits) {
            state.visited.clear();
        }
        if !matters.has(Part::Health) {
            state.health = 0;
        }
        if !view.world.money.is_some_and(is_kept) {
            state.coins = 0;
        }
        let kept = Some((matters.actions.clone(), matters.parts.clone(), self.plain));
        Class { state, kept }
    }

    /// Takes out of `state` what walking and fetching could change.
    fn skip_free_moves(&self, state: &mut State, view: View) {
        let (matters, zones) = (&self.matters, &self.zones);
        state.backpack.retain(|it| !matters.is_free(*it));
        state.backpack.extend(&self.at_hand);
        state.lying.retain(|lying| {
            let is_gone = matters.is_free(lying.object) && !matters.relaxed.reaches(lying.place);
            !is_gone && !self.can_fetch(lying, view)
        });
        let is_anywhere = |it: &&mut Lying| self.is_portable(it, view) && !matters.clock.is_wound;
        for lying in state.lying.iter_mut().filter(is_anywhere) {
            (lying.place, lying.rest) = (zones.leader(lying.place), Rest::Dropped);
        }
        state.lying.sort_unstable();
        if !state.is_fighting() {
            state.place = self.range.places[0];
        }
        if !zones.is_lair(view.place) {
            state.came_from = None;
        }
    }
}

/// Nobody can walk off in a fight.
fn is_within(range: &Range, place: Place, state: &State) -> bool {
    place == state.place || (!state.is_fighting() && range.has(place))
}
