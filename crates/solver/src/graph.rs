//! The positions that a search has met, and the macro actions between them, worked out on demand.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use engine::{State, View, rules};
use story::{Command, Object, Verb};

use crate::Solver;
use crate::action::ActionKind;
use crate::goal::Goal;
use crate::macro_action::{Luck, MacroAction, Successor, choices, lay_underfoot, macro_actions};
use crate::partial_order::Independence;
use crate::relevance::{AbstractState, Relevance};
use crate::token::Token;
use crate::work::Worked;

pub type NodeId = usize;

pub struct Graph<'a> {
    pub solver: &'a Solver<'a>,
    pub goal: Goal,
    pub nodes: Vec<Node>,
    known: HashMap<AbstractState, NodeId>,
}

pub struct Node {
    position: Rc<Position>,
    /// `None` until the node is first expanded.
    untried: Option<VecDeque<Untried>>,
    pub edges: Vec<Edge>,
    pub fate: Fate,
}

struct Position {
    state: State,
    relevance: Relevance,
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
    /// A macro action that leaves the zone, what could go along, and the next choice of what to leave.
    Crossing(MacroAction, Vec<Object>, usize),
}

impl<'a> Graph<'a> {
    pub fn new(solver: &'a Solver, goal: Goal) -> Self {
        Graph {
            solver,
            goal,
            nodes: Vec::new(),
            known: HashMap::new(),
        }
    }

    /// The node for `state`, in which the story must not have ended.
    pub fn add(&mut self, state: State) -> Worked<NodeId> {
        let relevance = Relevance::new(self.solver, &state, &self.goal)?;
        Ok(self.insert(Position { state, relevance }))
    }

    fn insert(&mut self, position: Position) -> NodeId {
        let Position { state, relevance } = &position;
        let fate = match self.goal {
            Goal::Visit(place) if relevance.is_in_range(place, state) => Fate::Arrived,
            _ if self.goal.is_possible(&relevance.relaxed) => Fate::Unknown,
            _ => Fate::Doomed,
        };
        let key = relevance.key(View::new(self.solver.world, state));
        let id = *self.known.entry(key).or_insert(self.nodes.len());
        if id == self.nodes.len() {
            self.nodes.push(Node {
                position: Rc::new(position),
                untried: None,
                edges: Vec::new(),
                fate,
            });
        }
        id
    }

    /// The edge of `node` with this number, if it has so many.
    pub fn edge(&mut self, node: NodeId, number: usize) -> Worked<Option<&Edge>> {
        let position = Rc::clone(&self.nodes[node].position);
        if self.nodes[node].untried.is_none() {
            self.nodes[node].untried = Some(self.expand(node, &position)?);
        }
        while self.nodes[node].edges.len() <= number {
            // If the work runs out, this is left as `None`, and the node is expanded afresh.
            let mut untried = self.nodes[node].untried.take().unwrap_or_default();
            let is_finished = untried.is_empty();
            self.try_next(node, &position, &mut untried)?;
            self.nodes[node].untried = Some(untried);
            if is_finished {
                break;
            }
        }
        Ok(self.nodes[node].edges.get(number))
    }

    /// Whether all that `node` has left to try from this edge on is leaving things behind.
    pub fn can_only_leave_things(&self, node: NodeId, number: usize) -> bool {
        let node = &self.nodes[node];
        let leaves_things = |untried: &Untried| match untried {
            Untried::Action(it) => matches!(self.solver.actions[*it].kind, ActionKind::Drop(_)),
            Untried::MacroAction(macro_action) => macro_action.command.verb == Verb::Drop,
            Untried::Crossing(_, _, left) => *left > 0,
        };
        let next = node.untried.as_ref().and_then(VecDeque::front);
        node.edges.len() <= number && next.is_some_and(leaves_things)
    }

    fn expand(&mut self, node: NodeId, position: &Position) -> Worked<VecDeque<Untried>> {
        let (solver, relevance) = (self.solver, &position.relevance);
        let view = View::new(solver.world, &position.state);
        if relevance.is_plain {
            let lucks = &[Luck::Good, Luck::Bad][..if view.is_fighting() { 2 } else { 1 }];
            let macro_actions = rules::moves(view).into_iter();
            let macro_actions = macro_actions
                .chain(self.goal_commands(view))
                .flat_map(|command| {
                    (lucks.iter()).map(move |luck| MacroAction::on_the_spot(command, *luck, view))
                });
            return Ok(macro_actions.map(Untried::MacroAction).collect());
        }
        if let Some(edge) = self.independent_edge(position)? {
            self.nodes[node].edges.push(edge);
            return Ok(VecDeque::new());
        }
        let mut actions = relevance.actions.clone();
        actions.sort_by_cached_key(|index| {
            let action = &solver.actions[*index];
            let is_provocation = action
                .rule()
                .is_some_and(|it| solver.world[it].is_provocation);
            let is_aim =
                self.goal.is_aim_of(action) && (view.is_fighting() || !action.is_fighting());
            (!is_aim, is_provocation)
        });
        Ok(actions.into_iter().map(Untried::Action).collect())
    }

    /// `rules::moves` leaves out the rules that only say something, but one of those may be the goal.
    fn goal_commands(&self, view: View<'a>) -> Vec<Command> {
        let rules = self.goal.rules().iter().map(|rule| &view.world[*rule]);
        let rules = rules.filter(|rule| rule.is_only_text());
        rules.flat_map(|rule| rule.commands()).copied().collect()
    }

    fn independent_edge(&mut self, position: &Position) -> Worked<Option<Edge>> {
        let (solver, Position { state, relevance }) = (self.solver, position);
        let view = View::new(solver.world, state);
        let goal = self.goal.clone();
        let Some(independence) = Independence::new(solver, view, relevance, &goal)? else {
            return Ok(None);
        };
        for &index in &relevance.actions {
            let action = &solver.actions[index];
            if action.rule().is_none() || goal.is_aim_of(action) {
                continue;
            }
            let Some((macro_action, played)) = self.first_definite(position, index)? else {
                continue;
            };
            if played.state.is_over() || !independence.is_independent(action)? {
                continue;
            }
            let known_before = self.nodes.len();
            let to = self.add(played.state)?;
            // Otherwise independent steps might go round in a circle, and nothing else be tried.
            if to >= known_before || !self.nodes[to].position.relevance.actions.contains(&index) {
                return Ok(Some(Edge {
                    macro_action,
                    to: Some(to),
                }));
            }
        }
        Ok(None)
    }

    fn first_definite(
        &self,
        position: &Position,
        action: usize,
    ) -> Worked<Option<(MacroAction, Successor)>> {
        let (solver, Position { state, relevance }) = (self.solver, position);
        let view = View::new(solver.world, state);
        let macro_actions = macro_actions(solver, view, relevance, &solver.actions[action])?;
        for macro_action in macro_actions
            .into_iter()
            .filter(|macro_action| macro_action.is_definite)
        {
            if let Some(played) = macro_action.play(solver, state, relevance)? {
                return Ok(Some((macro_action, played)));
            }
        }
        Ok(None)
    }

    fn try_next(
        &mut self,
        node: NodeId,
        from: &Position,
        untried: &mut VecDeque<Untried>,
    ) -> Worked<()> {
        let (solver, Position { state, relevance }) = (self.solver, from);
        let view = View::new(solver.world, state);
        let (macro_action, is_packed) = match untried.pop_front() {
            None => return Ok(()),
            Some(Untried::Action(index)) => {
                let macro_actions = macro_actions(solver, view, relevance, &solver.actions[index])?;
                for macro_action in macro_actions.into_iter().rev() {
                    untried.push_front(Untried::MacroAction(macro_action));
                }
                return Ok(());
            }
            Some(Untried::MacroAction(macro_action)) => (macro_action, relevance.is_plain),
            Some(Untried::Crossing(macro_action, luggage, left)) => {
                let packed = macro_action.with_luggage(&luggage, left);
                // The choices are never finished if there are too many to count.
                if left + 1 < choices(&luggage) || luggage.len() > 30 {
                    untried.push_back(Untried::Crossing(macro_action, luggage, left + 1));
                }
                (packed, true)
            }
        };
        let Some(played) = macro_action.play(solver, state, relevance)? else {
            return Ok(());
        };
        if macro_action.is_definite {
            let is_same = |it: &Untried| matches!(it, Untried::MacroAction(it) if it.rule == macro_action.rule);
            untried.retain(|it| !is_same(it));
        }
        let to = if self.goal.is_met(played.used, &played.state) {
            None
        } else if played.state.is_over() {
            return Ok(());
        } else {
            let after = Relevance::new(solver, &played.state, &self.goal)?;
            if !is_packed && !after.zones.joins(macro_action.place, played.state.place) {
                let luggage =
                    self.luggage(&macro_action.spare(&relevance.at_hand(view)), &played.state)?;
                if !luggage.is_empty() {
                    untried.push_front(Untried::Crossing(macro_action, luggage, 0));
                    return Ok(());
                }
            }
            Some(self.insert(Position {
                state: played.state,
                relevance: after,
            }))
        };
        self.nodes[node].edges.push(Edge { macro_action, to });
        Ok(())
    }

    /// Those of the `spare` things that could matter after a crossing, if they were all brought along.
    fn luggage(&self, spare: &[Object], after: &State) -> Worked<Vec<Object>> {
        let mut luggage = spare.to_vec();
        if !luggage.is_empty() {
            let mut laden = after.clone();
            lay_underfoot(&mut laden, spare);
            let relevance = Relevance::new(self.solver, &laden, &self.goal)?;
            luggage.retain(|thing| relevance.matters(Token::Held(*thing)));
        }
        Ok(luggage)
    }
}
