//! Relevance analysis: what matters to a goal from one position on, and so which positions
//! are as good as the same.

use engine::state::{Lying, Rest};
use engine::{State, View, rules};
use story::{Effect, Object, Place, Verb};

use crate::Solver;
use crate::action::{Action, ActionKind};
use crate::goal::Goal;
use crate::relaxed::RelaxedReachability;
use crate::things::{awkward, is_collected, is_hidden, is_loose};
use crate::token::{Token, Tokens};
use crate::work::Worked;
use crate::zones::Zones;

pub struct Relevance {
    pub relaxed: RelaxedReachability,
    /// The actions that might affect the goal, as positions in the solver's list.
    pub actions: Vec<usize>,
    /// All that those actions read.
    matters: Tokens,
    awkward: Tokens,
    /// The places where the player would find something that matters just by arriving.
    pub finds: Vec<Place>,
    pub zones: Zones,
    /// Whether no shortcut is safe here, so that every command must be tried.
    pub is_plain: bool,
}

/// Equal for two positions only if the goal can be reached from both or from neither, and so on
/// after every move.
#[derive(PartialEq, Eq, Hash)]
pub struct AbstractState {
    state: State,
    /// What was kept in leaving things out of `state`.
    kept: Option<(Vec<usize>, Tokens)>,
}

/// Whether the analysis allows for what the player finds just by arriving somewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Exact,
    /// Good only for a plan that will be replayed to see if it works.
    Hasty,
}

impl Relevance {
    pub fn new(solver: &Solver, state: &State, goal: &Goal) -> Worked<Self> {
        Self::with_care(solver, state, goal, Care::Exact)
    }

    pub fn with_care(solver: &Solver, state: &State, goal: &Goal, care: Care) -> Worked<Self> {
        let view = View::new(solver.world, state);
        let relaxed = RelaxedReachability::new(solver, state, &|_| true)?;
        let awkward = awkward(solver, view, &relaxed);
        let (actions, matters) = match goal.is_possible(&relaxed) {
            true => what_matters(solver, view, goal, &relaxed, &awkward)?,
            false => (Vec::new(), Tokens::none(solver.world)),
        };
        let finds = match care {
            Care::Exact => finds(view, &matters, &awkward),
            Care::Hasty => Vec::new(),
        };
        let mut relevance = Relevance {
            zones: Zones::new(solver, view, &relaxed, &finds)?,
            relaxed,
            actions,
            matters,
            awkward,
            finds,
            is_plain: false,
        };
        relevance.is_plain = relevance.is_cramped(solver) || relevance.has_loophole(solver);
        Ok(relevance)
    }

    pub fn matters(&self, token: Token) -> bool {
        self.matters.has(token)
    }

    /// What `action` may change that matters.
    pub fn changes(&self, action: &Action, state: &State) -> Vec<Token> {
        changes(action, &self.matters, state).collect()
    }

    pub fn is_free(&self, object: Object) -> bool {
        !self.awkward.has(Token::Held(object))
    }

    /// Whether the player can walk to `place` and back, with nothing else changed.
    pub fn is_in_range(&self, place: Place, state: &State) -> bool {
        place == state.place || (!state.is_fighting() && self.zones.joins(place, state.place))
    }

    /// Whether it could be fetched, with nothing else changed.
    pub fn can_fetch(&self, lying: &Lying, view: View) -> bool {
        self.is_in_range(lying.place, view.state) && self.is_portable(lying, view)
    }

    /// The things that matter, and that the player may have in hand or not at will.
    pub fn at_hand(&self, view: View) -> Vec<Object> {
        let lying = view.lying.iter().filter(|it| self.can_fetch(it, view));
        let mut things = view.backpack.clone();
        things.extend(lying.map(|lying| lying.object));
        things.retain(|thing| self.matters(Token::Held(*thing)) && self.is_free(*thing));
        things.sort_unstable();
        things
    }

    pub fn key(&self, view: View) -> AbstractState {
        let mut state = rules::position(view);
        if self.is_plain {
            return AbstractState { state, kept: None };
        }
        let matters = |object| self.matters(Token::Held(object));
        state.facts.retain(|fact| self.matters(Token::Fact(*fact)));
        state
            .backpack
            .retain(|it| matters(*it) && !self.is_free(*it));
        state.backpack.extend(self.at_hand(view));
        state.lying.retain(|lying| {
            let is_gone = self.is_free(lying.object) && !self.relaxed.reaches(lying.place);
            matters(lying.object) && !is_gone && !self.can_fetch(lying, view)
        });
        for lying in (state.lying.iter_mut()).filter(|it| self.is_portable(it, view)) {
            (lying.place, lying.rest) = (self.zones.leader(lying.place), Rest::Dropped);
        }
        state.lying.sort_unstable();
        if !state.is_fighting() {
            state.place = self.zones.leader(state.place);
        }
        if !self.zones.is_lair(view.place) {
            state.came_from = None;
        }
        if !self.matters(Token::Visits) {
            state.visited.clear();
        }
        if !self.matters(Token::Health) {
            state.health = 0;
        }
        if !view.world.money.is_some_and(matters) {
            state.coins = 0;
        }
        let kept = Some((self.actions.clone(), self.matters.clone()));
        AbstractState { state, kept }
    }

    fn is_portable(&self, lying: &Lying, view: View) -> bool {
        is_loose(lying, view) && !is_hidden(lying, view) && self.is_free(lying.object)
    }

    pub fn each_action<'a>(&'a self, solver: &'a Solver) -> impl Iterator<Item = &'a Action> {
        self.actions.iter().map(|index| &solver.actions[*index])
    }

    /// Whether a full backpack could do harm that dropping something would not undo.
    fn is_cramped(&self, solver: &Solver) -> bool {
        let world = solver.world;
        let is_stuck = |action: &Action| match action.kind {
            ActionKind::Drop(thing) => {
                self.relaxed.rivals(action).next().is_some()
                    || (!self.is_free(thing) && self.matters(Token::Held(thing)))
            }
            _ => false,
        };
        let may_strand_prize = |action: &Action| {
            action.moves_to(world).next().is_some()
                && action.effects(world).any(|it| matches!(it, Effect::Get(_)))
        };
        world.backpack.is_some()
            && (self.relaxed.actions(solver).any(is_stuck)
                || self.each_action(solver).any(may_strand_prize))
    }

    /// Only one `means:` is followed in a command, so one of them can be a way round another.
    fn has_loophole(&self, solver: &Solver) -> bool {
        let world = solver.world;
        let is_walk = |verb| matches!(verb, Verb::Go | Verb::Back);
        let mut built_in = self.each_action(solver).filter(|it| it.rule().is_none());
        built_in.any(|action| {
            let rules = world.rules().filter(|rule| self.relaxed.may_use(*rule));
            let mut meanings = rules.filter_map(|rule| world[rule].means());
            (self.relaxed.rivals(action)).any(|rival| world[rival].means().is_some())
                && meanings.any(|meant| is_walk(meant.verb) == is_walk(action.command.verb))
        })
    }
}

/// Works back from the goal, and from everything that shifts the player, to whatever affects them.
fn what_matters(
    solver: &Solver,
    view: View,
    goal: &Goal,
    relaxed: &RelaxedReachability,
    awkward: &Tokens,
) -> Worked<(Vec<usize>, Tokens)> {
    let hidden = view.lying.iter().filter(|it| is_hidden(it, view));
    let hidden: Vec<Object> = hidden.map(|lying| lying.object).collect();
    let is_free_move = |action: &Action| match action.kind {
        ActionKind::Take(thing) if hidden.contains(&thing) => false,
        ActionKind::Take(thing) | ActionKind::Drop(thing) => !awkward.has(Token::Held(thing)),
        _ => false,
    };
    let mut waiting: Vec<usize> = (0..solver.actions.len()).collect();
    waiting.retain(|it| relaxed.allows(*it) && !is_free_move(&solver.actions[*it]));
    let (mut actions, mut matters) = (Vec::new(), Tokens::none(view.world));
    let mut is_first_pass = true;
    loop {
        solver.work.spend(waiting.len())?;
        let before = actions.len();
        waiting.retain(|index| {
            let action = &solver.actions[*index];
            let is_wanted = changes(action, &matters, view.state).next().is_some()
                || (is_first_pass && (goal.is_aim_of(action) || action.shifts_player(view.world)));
            if is_wanted {
                actions.push(*index);
                let tested = relaxed.tests(action, view.world);
                let tested = tested.filter_map(|test| Token::read_by(test.check));
                (tested.chain(action.reads.iter().copied())).for_each(|it| matters.add(it));
            }
            !is_wanted
        });
        if actions.len() == before {
            actions.sort_unstable();
            return Ok((actions, matters));
        }
        is_first_pass = false;
    }
}

fn changes(action: &Action, matters: &Tokens, state: &State) -> impl Iterator<Item = Token> {
    let is_old_news = |token: Token| matches!(token, Token::Fact(fact) if state.has(fact));
    (action.writes.iter().copied()).filter(move |it| matters.has(*it) && !is_old_news(*it))
}

fn finds(view: View, matters: &Tokens, awkward: &Tokens) -> Vec<Place> {
    let is_find = |lying: &&Lying| {
        let token = Token::Held(lying.object);
        let is_picked_up = view.world.money == Some(lying.object)
            || (awkward.has(token) && is_collected(lying.object, view));
        lying.rest == Rest::Unfound && matters.has(token) && is_picked_up
    };
    let mut places: Vec<Place> = view
        .lying
        .iter()
        .filter(is_find)
        .map(|it| it.place)
        .collect();
    if matters.has(Token::Visits) {
        places.extend(view.world.places().filter(|it| !view.has_visited(*it)));
    }
    places
}
