//! One move of the search: go to a place, with certain things in hand, and give a command.
//!
//! The walking and fetching are free, so the search skips them. `route` spells them out afterwards.

use base::dice::Dice;
use engine::state::{Lying, Rest};
use engine::{State, View, rules};
use story::{Check, Command, Effect, Object, Place, RuleId, World};

use crate::Solver;
use crate::action::{Action, ActionKind};
use crate::relevance::Relevance;
use crate::things::count;
use crate::token::Token;
use crate::work::Worked;

/// Stands in for the dice, which a search never reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    /// A foe misses, if it ever does.
    Good,
    Bad,
}

impl Dice for Luck {
    fn below(&mut self, sides: u32) -> u32 {
        match self {
            Luck::Good => sides - 1,
            Luck::Bad => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MacroAction {
    pub command: Command,
    pub luck: Luck,
    pub place: Place,
    /// The rule that must answer the command, or else none may.
    pub rule: Option<RuleId>,
    /// What must be in the backpack.
    pub carried: Vec<Object>,
    /// What must not be, beyond any copies in `carried`.
    pub set_down: Vec<Object>,
    /// What must be in sight, carried or not.
    pub shown: Vec<Object>,
    /// Whether it comes to the same, wherever and however its rule is made to apply.
    pub is_definite: bool,
    pub is_in_fight: bool,
}

/// What a macro action came to.
pub struct Successor {
    pub state: State,
    /// The rule that answered the command, and the last one that took effect.
    pub used: [Option<RuleId>; 2],
}

impl MacroAction {
    /// `command`, just where and as the player stands.
    pub fn on_the_spot(command: Command, luck: Luck, view: View) -> Self {
        MacroAction {
            command,
            luck,
            place: view.place,
            rule: view.rule_for(command),
            carried: Vec::new(),
            set_down: Vec::new(),
            shown: Vec::new(),
            is_definite: false,
            is_in_fight: view.is_fighting(),
        }
    }

    /// Plays it through the real rules, if it can be set up from `state`.
    pub fn play(
        &self,
        solver: &Solver,
        state: &State,
        relevance: &Relevance,
    ) -> Worked<Option<Successor>> {
        let world = solver.world;
        solver.spend_on_a_step(state)?;
        let staged = self.stage(View::new(world, state), relevance);
        let staged = staged.filter(|it| View::new(world, it).rule_for(self.command) == self.rule);
        Ok(staged.and_then(|staged| {
            let step = rules::step(world, &staged, self.command, &mut { self.luck });
            let used = [self.rule, step.rule];
            let state = step.state;
            (used != [None, None] || state != staged).then_some(Successor { state, used })
        }))
    }

    /// Puts the player at the place, with everything that is at hand either carried or underfoot.
    fn stage(&self, view: View, relevance: &Relevance) -> Option<State> {
        let mut state = view.state.clone();
        if !relevance.is_in_range(self.place, &state) || self.is_in_fight != state.is_fighting() {
            return None;
        } else if relevance.is_plain {
            return (self.place == state.place).then_some(state);
        }
        let mut loose = relevance.at_hand(view);
        (state.lying).retain(|it| !(loose.contains(&it.object) && relevance.can_fetch(it, view)));
        state.backpack.retain(|thing| !loose.contains(thing));
        if view.world.backpack.is_some() {
            loose.append(&mut state.backpack);
        }
        for thing in &self.carried {
            let index = loose.iter().position(|it| it == thing)?;
            if !View::new(view.world, &state).has_room() {
                return None;
            }
            state.backpack.push(loose.remove(index));
        }
        state.place = self.place;
        lay_underfoot(&mut state, &loose);
        Some(state)
    }

    /// The same, but taking along all of `luggage` apart from those that `left` has a bit for.
    pub fn with_luggage(&self, luggage: &[Object], left: usize) -> MacroAction {
        let mut macro_action = self.clone();
        for (index, thing) in luggage.iter().enumerate() {
            match is_bit_set(left, index) {
                true => macro_action.set_down.push(*thing),
                false => macro_action.carried.push(*thing),
            }
        }
        macro_action
    }

    /// What is at hand and makes no difference to the macro action itself.
    pub fn spare(&self, at_hand: &[Object]) -> Vec<Object> {
        let mut spare = Vec::new();
        for &thing in at_hand.iter().filter(|it| !self.set_down.contains(it)) {
            if count(&spare, thing) + count(&self.carried, thing) < count(at_hand, thing) {
                spare.push(thing);
            }
        }
        spare
    }
}

pub fn lay_underfoot(state: &mut State, things: &[Object]) {
    for &object in things {
        state.lay(Lying {
            place: state.place,
            object,
            rest: Rest::Dropped,
        });
    }
}

/// How many ways there are to choose among `things`, or else more than any search will try.
pub fn choices(things: &[Object]) -> usize {
    1 << things.len().min(30)
}

fn is_bit_set(bits: usize, index: usize) -> bool {
    index < 30 && bits >> index & 1 == 1
}

/// The ways of trying `action` from here that might turn out differently. Some will come to nothing.
pub fn macro_actions(
    solver: &Solver,
    view: View,
    relevance: &Relevance,
    action: &Action,
) -> Worked<Vec<MacroAction>> {
    let places = places(view, relevance, action);
    if places.is_empty() {
        return Ok(Vec::new());
    }
    let at_hand = relevance.at_hand(view);
    let nouns = action.command.nouns().filter_map(|noun| noun.object());
    let mut plainest = MacroAction {
        rule: action.rule(),
        shown: nouns.filter(|it| at_hand.contains(it)).collect(),
        is_definite: is_definite(action, view.world, relevance),
        ..MacroAction::on_the_spot(action.command, Luck::Good, view)
    };
    // The action's own condition comes first, and leaves no choice.
    let (mut helpful, mut unhelpful) = (Vec::new(), Vec::new());
    for (index, test) in relevance.relaxed.tests(action, view.world).enumerate() {
        let is_required = index < action.condition.len();
        match test.check {
            Check::Carrying(thing) if at_hand.contains(&thing) => {
                let lists = [&plainest.carried, &plainest.set_down, &helpful, &unhelpful];
                if !lists.iter().any(|list| list.contains(&thing)) {
                    match (is_required, test.wanted) {
                        (true, true) => plainest.carried.push(thing),
                        (true, false) => plainest.set_down.push(thing),
                        (false, true) => helpful.push(thing),
                        (false, false) => unhelpful.push(thing),
                    }
                }
            }
            Check::Carrying(_) | Check::In(_) => {}
            check if is_required && view.is_true(check) != test.wanted => return Ok(Vec::new()),
            _ => {}
        }
    }

    let optional = [&unhelpful[..], &helpful].concat();
    let likeliest = choices(&unhelpful) - 1;
    let lucks: &[Luck] = match action.is_fighting() && relevance.matters(Token::Health) {
        true => &[Luck::Good, Luck::Bad],
        false => &[Luck::Good],
    };
    solver.work.spend(
        places
            .len()
            .saturating_mul(choices(&optional))
            .saturating_mul(8),
    )?;
    let mut macro_actions = Vec::new();
    for choice in 0..choices(&optional) {
        for &place in &places {
            macro_actions.extend(lucks.iter().map(|&luck| MacroAction {
                place,
                luck,
                ..plainest.with_luggage(&optional, choice ^ likeliest)
            }));
        }
    }
    Ok(macro_actions)
}

/// Where `action` is worth trying, the player's own place first.
fn places(view: View, relevance: &Relevance, action: &Action) -> Vec<Place> {
    let is_pointless = match (action.kind, action.place) {
        (ActionKind::Walk(to), Some(from)) => {
            view.is_fighting()
                || (relevance.zones.joins(from, to) && !relevance.zones.is_eventful(to))
        }
        (ActionKind::Flee(foe), _) => view.foe() != Some(foe),
        _ => false,
    };
    let mut places = match action.place {
        _ if is_pointless => Vec::new(),
        Some(place) => vec![place],
        None => view.world.places().collect(),
    };
    places.retain(|place| relevance.is_in_range(*place, view.state));
    if let Some(index) = places.iter().position(|place| *place == view.place) {
        places.swap(0, index);
    }
    places
}

fn is_definite(action: &Action, world: &World, relevance: &Relevance) -> bool {
    let depends_on_place =
        |effect: &Effect| matches!(effect, Effect::Put(_, None) | Effect::Leave(_));
    let is_awkward = |token: &Token| matches!(*token, Token::Held(it) if !relevance.is_free(it));
    action.rule().is_some()
        && !action.shifts_player(world)
        && !action.writes.iter().any(is_awkward)
        && (action.place.is_some() || !action.effects(world).any(depends_on_place))
}
