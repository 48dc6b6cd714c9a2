//! Relaxed reachability: what might still happen, if nothing were ever used up and the player
//! could be everywhere at once.
//!
//! This errs only towards hope, so whatever it rules out is truly impossible.

use engine::State;
use engine::state::Rest;
use story::{Check, Place, RuleId, Test, World};

use crate::Solver;
use crate::action::{Action, opposite};
use crate::token::{Token, Tokens};
use crate::work::Worked;

pub struct RelaxedReachability {
    tokens: Tokens,
    actions: Vec<bool>,
    rules: Vec<bool>,
}

impl RelaxedReachability {
    /// What might follow from `state` by the actions that are `allowed`.
    pub fn new(solver: &Solver, state: &State, allowed: &dyn Fn(&Action) -> bool) -> Worked<Self> {
        let (world, actions) = (solver.world, &solver.actions);
        let mut relaxed = RelaxedReachability {
            tokens: at_present(world, state),
            actions: vec![false; actions.len()],
            rules: vec![false; world.rules().len()],
        };
        let mut waiting: Vec<usize> = (0..actions.len()).collect();
        waiting.retain(|it| allowed(&actions[*it]) && !is_shut(&actions[*it].condition, state));
        solver.work.spend(actions.len())?;
        loop {
            solver.work.spend(waiting.len() + state.lying.len())?;
            relaxed.find_things(state);
            let before = waiting.len();
            waiting.retain(|index| !relaxed.admit(*index, &actions[*index]));
            if waiting.len() == before {
                return Ok(relaxed);
            }
        }
    }

    pub fn has(&self, token: Token) -> bool {
        self.tokens.has(token)
    }

    pub fn reaches(&self, place: Place) -> bool {
        self.has(Token::Place(place))
    }

    /// `action` is a position in the solver's list.
    pub fn allows(&self, action: usize) -> bool {
        self.actions[action]
    }

    pub fn may_use(&self, rule: RuleId) -> bool {
        self.rules[rule.index()]
    }

    pub fn actions<'a>(&'a self, solver: &'a Solver) -> impl Iterator<Item = &'a Action> {
        let pairs = solver.actions.iter().zip(&self.actions);
        pairs.filter_map(|(action, is_allowed)| is_allowed.then_some(action))
    }

    pub fn rivals<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = RuleId> {
        (action.rivals.iter().copied()).filter(|rule| self.may_use(*rule))
    }

    /// Every test that bears on `action`, each put the way round that helps it.
    pub fn tests<'a>(&'a self, action: &'a Action, world: &'a World) -> impl Iterator<Item = Test> {
        let against = self.rivals(action).flat_map(|rule| &world[rule].condition);
        let own = action.condition.iter().chain(&action.influences);
        own.copied().chain(against.copied().map(opposite))
    }

    fn find_things(&mut self, state: &State) {
        for lying in &state.lying {
            if self.reaches(lying.place) {
                self.tokens.add(Token::Seen(lying.object));
                if matches!(lying.rest, Rest::Unfound | Rest::Dropped) {
                    self.tokens.add(Token::Held(lying.object));
                }
            }
        }
    }

    /// Adds `action` if its needs might be met, and says whether it did.
    fn admit(&mut self, index: usize, action: &Action) -> bool {
        for need in &action.needs {
            if !self.has(*need) {
                return false;
            }
        }
        self.actions[index] = true;
        for rule in &action.rules {
            self.rules[rule.index()] = true;
        }
        for token in &action.gives {
            self.tokens.add(*token);
        }
        true
    }
}

fn at_present(world: &World, state: &State) -> Tokens {
    let mut tokens = Tokens::none(world);
    tokens.add(Token::Place(state.place));
    for fact in &state.facts {
        tokens.add(Token::Fact(*fact));
    }
    let money = world.money.filter(|_| state.coins > 0);
    for object in state.backpack.iter().copied().chain(money) {
        tokens.add(Token::Held(object));
        tokens.add(Token::Seen(object));
    }
    tokens
}

/// Whether `condition` can never hold again, since nothing is ever forgotten.
pub fn is_shut(condition: &[Test], state: &State) -> bool {
    (condition.iter())
        .any(|test| !test.wanted && matches!(test.check, Check::Remembered(it) if state.has(it)))
}

/// Whether `condition` goes on holding once it has held.
pub fn is_lasting(condition: &[Test]) -> bool {
    (condition.iter()).all(|test| test.wanted && matches!(test.check, Check::Remembered(_)))
}

pub fn may_be_dark(place: Place, world: &World, state: &State) -> bool {
    (world[place].dark.as_ref()).is_some_and(|dark| !is_shut(dark, state))
}
