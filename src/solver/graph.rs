//! The positions that a search has met, and the errands between them, worked out only when needed.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use super::Solver;
use super::action::Kind;
use super::errand::{Errand, Luck, Played, choices, errands, lay_underfoot};
use super::goal::Goal;
use super::harmless::Vetting;
use super::outlook::{Key, Outlook};
use super::token::Token;
use super::work::Worked;
use crate::adventure::{State, View, rules};
use crate::sorting::sort_by_key;
use crate::story::{Command, Object, Verb};

pub type NodeId = usize;

pub struct Graph<'a> {
    pub solver: &'a Solver<'a>,
    pub goal: Goal,
    pub nodes: Vec<Node>,
    known: HashMap<Key, NodeId>,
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
    outlook: Outlook,
}

pub struct Edge {
    pub errand: Errand,
    /// `None` if the errand meets the goal. One that ends the story in any other way has no edge.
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
    Errand(Errand),
    /// An errand that leaves the zone, what could go along, and the next choice of what to leave.
    Crossing(Errand, Vec<Object>, usize),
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
        let outlook = Outlook::new(self.solver, &state, &self.goal)?;
        Ok(self.insert(Position { state, outlook }))
    }

    fn insert(&mut self, position: Position) -> NodeId {
        let Position { state, outlook } = &position;
        let fate = match self.goal {
            Goal::Visit(place) if outlook.is_in_range(place, state) => Fate::Arrived,
            _ if self.goal.is_possible(&outlook.prospects) => Fate::Unknown,
            _ => Fate::Doomed,
        };
        let key = outlook.key(View::new(self.solver.world, state));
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
            Untried::Action(it) => matches!(self.solver.actions[*it].kind, Kind::Drop(_)),
            Untried::Errand(errand) => errand.command.verb == Verb::Drop,
            Untried::Crossing(_, _, left) => *left > 0,
        };
        let next = node.untried.as_ref().and_then(VecDeque::front);
        node.edges.len() <= number && next.is_some_and(leaves_things)
    }

    fn expand(&mut self, node: NodeId, position: &Position) -> Worked<VecDeque<Untried>> {
        let (solver, outlook) = (self.solver, &position.outlook);
        let view = View::new(solver.world, &position.state);
        if outlook.is_plain {
            let lucks = &[Luck::Good, Luck::Bad][..if view.is_fighting() { 2 } else { 1 }];
            let errands = rules::moves(view).into_iter();
            let errands = errands.chain(self.goal_commands(view)).flat_map(|command| {
                (lucks.iter()).map(move |luck| Errand::on_the_spot(command, *luck, view))
            });
            return Ok(errands.map(Untried::Errand).collect());
        }
        if let Some(edge) = self.harmless_edge(position)? {
            self.nodes[node].edges.push(edge);
            return Ok(VecDeque::new());
        }
        let mut actions = outlook.actions.clone();
        sort_by_key(&mut actions, |index| {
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

    fn harmless_edge(&mut self, position: &Position) -> Worked<Option<Edge>> {
        let (solver, Position { state, outlook }) = (self.solver, position);
        let view = View::new(solver.world, state);
        let goal = self.goal.clone();
        let Some(vetting) = Vetting::new(solver, view, outlook, &goal)? else {
            return Ok(None);
        };
        for &index in &outlook.actions {
            let action = &solver.actions[index];
            if action.rule().is_none() || goal.is_aim_of(action) {
                continue;
            }
            let Some((errand, played)) = self.first_definite(position, index)? else {
                continue;
            };
            if played.state.is_over() || !vetting.is_harmless(action)? {
                continue;
            }
            let known_before = self.nodes.len();
            let to = self.add(played.state)?;
            // Otherwise harmless steps might go round in a circle, and nothing else be tried.
            if to >= known_before || !self.nodes[to].position.outlook.actions.contains(&index) {
                return Ok(Some(Edge {
                    errand,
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
    ) -> Worked<Option<(Errand, Played)>> {
        let (solver, Position { state, outlook }) = (self.solver, position);
        let view = View::new(solver.world, state);
        let errands = errands(solver, view, outlook, &solver.actions[action])?;
        for errand in errands.into_iter().filter(|errand| errand.is_definite) {
            if let Some(played) = errand.play(solver, state, outlook)? {
                return Ok(Some((errand, played)));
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
        let (solver, Position { state, outlook }) = (self.solver, from);
        let view = View::new(solver.world, state);
        let (errand, is_packed) = match untried.pop_front() {
            None => return Ok(()),
            Some(Untried::Action(index)) => {
                let errands = errands(solver, view, outlook, &solver.actions[index])?;
                for errand in errands.into_iter().rev() {
                    untried.push_front(Untried::Errand(errand));
                }
                return Ok(());
            }
            Some(Untried::Errand(errand)) => (errand, outlook.is_plain),
            Some(Untried::Crossing(errand, luggage, left)) => {
                let packed = errand.with_luggage(&luggage, left);
                // The choices are never finished if there are too many to count.
                if left + 1 < choices(&luggage) || luggage.len() > 30 {
                    untried.push_back(Untried::Crossing(errand, luggage, left + 1));
                }
                (packed, true)
            }
        };
        let Some(played) = errand.play(solver, state, outlook)? else {
            return Ok(());
        };
        if errand.is_definite {
            let is_same =
                |it: &Untried| matches!(it, Untried::Errand(it) if it.rule == errand.rule);
            untried.retain(|it| !is_same(it));
        }
        let to = if self.goal.is_met(played.used, &played.state) {
            None
        } else if played.state.is_over() {
            return Ok(());
        } else {
            let after = Outlook::new(solver, &played.state, &self.goal)?;
            if !is_packed && !after.zones.joins(errand.place, played.state.place) {
                let luggage = self.luggage(&errand.spare(&outlook.at_hand(view)), &played.state)?;
                if !luggage.is_empty() {
                    untried.push_front(Untried::Crossing(errand, luggage, 0));
                    return Ok(());
                }
            }
            Some(self.insert(Position {
                state: played.state,
                outlook: after,
            }))
        };
        self.nodes[node].edges.push(Edge { errand, to });
        Ok(())
    }

    /// Those of the `spare` things that could matter after a crossing, if they were all brought along.
    fn luggage(&self, spare: &[Object], after: &State) -> Worked<Vec<Object>> {
        let mut luggage = spare.to_vec();
        if !luggage.is_empty() {
            let mut laden = after.clone();
            lay_underfoot(&mut laden, spare);
            let outlook = Outlook::new(self.solver, &laden, &self.goal)?;
            luggage.retain(|thing| outlook.matters(Token::Held(*thing)));
        }
        Ok(luggage)
    }
}
