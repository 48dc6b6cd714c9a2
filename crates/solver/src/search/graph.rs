//! The positions that a search has met, and the steps between them that a careful player might
//! take, worked out on demand.
//!
//! In looking for a win everything is brought along, since it can be put down later. Where the
//! backpack is limited or some travel forbids a thing, every choice is tried.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use engine::State;
use story::{Object, Verb};

use super::macro_action::macro_actions;
use super::packing::Packing;
use super::position::Class;
use super::{Goal, MacroAction, Position};
use crate::Solver;
use crate::actions::{ActionKind, carrying, opposite};
use crate::shortcuts::partial_order::Plays;
use crate::work::Worked;

pub type NodeId = usize;

/// Macro actions, each with the position that it starts from.
pub type Path = Vec<(Rc<Position>, MacroAction)>;

pub struct Graph<'a> {
    pub solver: Solver<'a>,
    pub goal: Goal,
    pub(super) nodes: Vec<Node>,
    by_class: HashMap<Class, NodeId>,
    /// Spares working a position out again.
    by_state: HashMap<State, NodeId>,
    /// The first node of each [shape](Class::shape).
    by_shape: HashMap<State, NodeId>,
    /// The states from which the story is known to end, whatever the player does.
    pub(super) finite: HashSet<State>,
}

pub struct Node {
    position: Rc<Position>,
    /// `None` until the node is first expanded.
    untried: Option<VecDeque<Untried>>,
    pub edges: Vec<Edge>,
    pub fate: Fate,
    /// The first node that differs from it only in its numbers.
    pub likeness: NodeId,
}

pub struct Edge {
    pub macro_action: MacroAction,
    /// `None` if the macro action meets the goal. One that ends the story in any other way has no edge.
    pub to: Option<NodeId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Unknown,
    /// The goal cannot be reached from here.
    Doomed,
    /// The edge with this number leads towards the goal.
    Onward(usize),
    /// The goal is a free walk away.
    Arrived,
}

enum Untried {
    /// A position in the solver's list.
    Action(usize),
    MacroAction(MacroAction),
    /// With the number of the next way to try.
    Packing(Packing, usize),
}

impl<'a> Graph<'a> {
    pub fn new(solver: &Solver<'a>, goal: Goal) -> Self {
        Graph {
            solver: solver.clone(),
            goal,
            nodes: Vec::new(),
            by_class: HashMap::new(),
            by_state: HashMap::new(),
            by_shape: HashMap::new(),
            finite: HashSet::new(),
        }
    }

    /// The node for `state`, in which the story must not have ended.
    pub fn add(&mut self, state: &State) -> Worked<NodeId> {
        self.solver.work.spend(30 + state.lying.len())?;
        let state = self.solver.position(state.clone());
        if let Some(&node) = self.by_state.get(&state) {
            return Ok(node);
        }
        let position = Position::new(&self.solver, state.clone(), &self.goal)?;
        let class = position.class(&self.solver);
        let has_counts = !state.numbers.is_empty() || self.solver.world.chances().len() > 0;
        let shape = has_counts.then(|| class.shape());
        let node = *self.by_class.entry(class).or_insert(self.nodes.len());
        if node == self.nodes.len() {
            let fate = match self.goal {
                Goal::Visit(place) if position.is_in_range(place, &state) => Fate::Arrived,
                _ if self.goal.is_possible(&position.matters.relaxed) => Fate::Unknown,
                _ => Fate::Doomed,
            };
            self.nodes.push(Node {
                position: Rc::new(position),
                untried: None,
                edges: Vec::new(),
                fate,
                likeness: shape.map_or(node, |it| *self.by_shape.entry(it).or_insert(node)),
            });
        }
        self.by_state.insert(state, node);
        Ok(node)
    }

    pub fn position(&self, node: NodeId) -> Rc<Position> {
        Rc::clone(&self.nodes[node].position)
    }

    /// The edge of `node` with this number, if it has so many.
    pub(super) fn edge(&mut self, node: NodeId, number: usize) -> Worked<Option<&Edge>> {
        while self.nodes[node].edges.len() <= number {
            // If the work runs out, this is left as `None`, and the node is expanded afresh.
            let mut untried = match self.nodes[node].untried.take() {
                Some(untried) => untried,
                None => self.expand(node)?,
            };
            let next = untried.pop_front();
            let is_finished = next.is_none();
            if let Some(next) = next {
                let edge = self.try_out(node, next, &mut untried)?;
                self.nodes[node].edges.extend(edge);
            }
            self.nodes[node].untried = Some(untried);
            if is_finished {
                break;
            }
        }
        Ok(self.nodes[node].edges.get(number))
    }

    /// Whether all that `node` has left to try from this edge on is leaving things behind.
    pub(super) fn can_only_leave_things(&self, node: NodeId, number: usize) -> bool {
        let node = &self.nodes[node];
        let leaves_things = |untried: &Untried| match untried {
            Untried::Action(it) => {
                matches!(
                    self.solver.actions()[*it].kind,
                    ActionKind::Drop(_) | ActionKind::Stow(..)
                )
            }
            Untried::MacroAction(it) => matches!(it.command.verb, Verb::Drop | Verb::Put),
            Untried::Packing(_, number) => *number > 0,
        };
        let next = node.untried.as_ref().and_then(VecDeque::front);
        node.edges.len() <= number && next.is_some_and(leaves_things)
    }

    /// The edge that a parting makes when it is packed in a certain way.
    pub(super) fn try_packed(&mut self, node: NodeId, packed: MacroAction) -> Worked<Option<Edge>> {
        let Some(played) = packed.play(&self.solver, &self.position(node))? else {
            return Ok(None);
        };
        let to = match played.state.is_over() {
            _ if self.goal.is_met(&played) => None,
            true => return Ok(None),
            false => Some(self.add(&played.state)?),
        };
        let macro_action = packed;
        Ok(Some(Edge { macro_action, to }))
    }

    fn expand(&mut self, node: NodeId) -> Worked<VecDeque<Untried>> {
        let (solver, from) = (self.solver.clone(), self.position(node));
        if from.plain.is_some() {
            let macro_actions = self.plain_macro_actions(&from, Plays::Winning)?.into_iter();
            return Ok(macro_actions.map(Untried::MacroAction).collect());
        } else if let Some(step) = self.independent_step(node, Plays::Winning)? {
            self.nodes[node].edges.push(Edge {
                macro_action: step.macro_action,
                to: step.after.map(|after| after.node),
            });
            return Ok(VecDeque::new());
        }
        let is_near = |index: &usize| {
            let action = &solver.actions()[*index];
            !action.is_idle
                && action
                    .place
                    .is_none_or(|it| from.is_in_range(it, &from.state))
        };
        let mut actions: Vec<usize> = from
            .matters
            .actions
            .iter()
            .copied()
            .filter(is_near)
            .collect();
        actions.sort_by_cached_key(|index| {
            let action = &solver.actions()[*index];
            let is_provocation = (action.rule()).is_some_and(|it| solver.world[it].is_provocation);
            let is_aim =
                self.goal.is_aim_of(action) && (from.state.is_fighting() || !action.is_fighting());
            (!is_aim, is_provocation)
        });
        Ok(actions.into_iter().map(Untried::Action).collect())
    }

    fn try_out(
        &mut self,
        node: NodeId,
        next: Untried,
        untried: &mut VecDeque<Untried>,
    ) -> Worked<Option<Edge>> {
        let from = self.position(node);
        let macro_action = match next {
            Untried::Action(index) => {
                let macro_actions = macro_actions(&self.solver, &from, &self.goal, index)?;
                for macro_action in macro_actions.into_iter().rev() {
                    untried.push_front(Untried::MacroAction(macro_action));
                }
                return Ok(None);
            }
            Untried::Packing(packing, number) => {
                let Some(packed) = packing.nth(number) else {
                    return Ok(None);
                };
                untried.push_back(Untried::Packing(packing, number + 1));
                return self.try_packed(node, packed);
            }
            Untried::MacroAction(macro_action) => macro_action,
        };
        let Some(step) = self.try_step(&from, macro_action)? else {
            return Ok(None);
        };
        let mut macro_action = step.macro_action;
        if macro_action.is_definite {
            let rule = macro_action.rule;
            untried.retain(|it| !matches!(it, Untried::MacroAction(it) if it.rule == rule));
        }
        if let Some(after) = step.after.as_ref().filter(|it| it.luggage.is_some()) {
            let may_be_burden = |thing| self.may_be_burden(thing, after.node);
            let packing = Packing::new(&from, &macro_action, after, &may_be_burden);
            match packing.sole() {
                Some(packed) => macro_action = packed,
                None => {
                    untried.push_front(Untried::Packing(packing, 0));
                    return Ok(None);
                }
            }
        }
        let to = step.after.map(|after| after.node);
        Ok(Some(Edge { macro_action, to }))
    }

    /// Whether `thing` might have to be put down for good somewhere beyond `node`. If not, having it
    /// is as good as anything else.
    fn may_be_burden(&self, thing: Object, node: NodeId) -> bool {
        let (world, matters) = (self.solver.world, &self.nodes[node].position.matters);
        let shifting = matters
            .each_action(&self.solver)
            .filter(|it| it.shifts_player());
        let mut tests = shifting.flat_map(|it| matters.relaxed.tests(it, world));
        // Against the clock, even putting it down for a moment costs something.
        world.backpack.is_some()
            || tests.any(|test| test == opposite(carrying(thing)))
            || (matters.clock.is_wound && self.is_ever_unwanted(thing, &self.nodes[node].position))
    }
}
