//! The two questions that are asked of a graph: can the goal be reached, and can it always be?

use std::collections::{HashMap, VecDeque};

use engine::State;
use engine::state::Phase;

use crate::graph::{Fate, Graph, NodeId};
use crate::macro_action::MacroAction;
use crate::work::Worked;

/// Visits every edge that can be reached from a node, and remembers how it came to each node.
struct Sweep {
    /// Each is a node, and the number of its next edge.
    waiting: VecDeque<(NodeId, usize)>,
    came_by: HashMap<NodeId, Option<(NodeId, usize)>>,
}

impl Sweep {
    fn new(start: NodeId) -> Self {
        Sweep {
            waiting: VecDeque::from([(start, 0)]),
            came_by: HashMap::from([(start, None)]),
        }
    }

    /// Follows one edge, and says whether that led anywhere new.
    fn follow(&mut self, graph: &mut Graph, node: NodeId, number: usize) -> Worked<Found> {
        graph.solver.work.spend(4)?;
        let Some(to) = graph.edge(node, number)?.map(|edge| edge.to) else {
            return Ok(Found::Nothing);
        };
        // There are a great many ways to leave things about, and they seldom help.
        match graph.can_only_leave_things(node, number + 1) {
            true => self.waiting.push_back((node, number + 1)),
            false => self.waiting.push_front((node, number + 1)),
        }
        Ok(match to {
            None => Found::Goal,
            Some(to) if self.came_by.contains_key(&to) => Found::Nothing,
            Some(to) => {
                self.came_by.insert(to, Some((node, number)));
                Found::Node(to)
            }
        })
    }

    /// The edges that led to `node`, the last one first.
    fn trail(&self, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        std::iter::successors(self.came_by[&node], |(before, _)| self.came_by[before])
    }
}

enum Found {
    Nothing,
    Goal,
    Node(NodeId),
}

impl Graph<'_> {
    /// Whether the goal can be reached from `state`, or the story has been won already.
    pub fn can_win(&mut self, state: &State) -> Worked<bool> {
        if state.is_over() {
            return Ok(state.phase == Phase::Won);
        }
        let node = self.add(state.clone())?;
        self.can_reach_goal(node)
    }

    /// Searches depth first, since most things that can be done in a story bring its end nearer.
    pub fn can_reach_goal(&mut self, start: NodeId) -> Worked<bool> {
        if self.nodes[start].fate != Fate::Unknown {
            return Ok(self.nodes[start].fate != Fate::Doomed);
        }
        let mut sweep = Sweep::new(start);
        let mut met = vec![start];
        while let Some((node, number)) = sweep.waiting.pop_front() {
            match sweep.follow(self, node, number)? {
                Found::Nothing => continue,
                Found::Node(next) if self.nodes[next].fate == Fate::Doomed => continue,
                Found::Node(next) if self.nodes[next].fate == Fate::Unknown => {
                    sweep.waiting.push_front((next, 0));
                    met.push(next);
                    continue;
                }
                Found::Node(_) | Found::Goal => {}
            }
            for (node, number) in sweep.trail(node).chain([(node, number)]) {
                self.nodes[node].fate = Fate::Onward(number);
            }
            return Ok(true);
        }
        for node in met {
            self.nodes[node].fate = Fate::Doomed;
        }
        Ok(false)
    }

    /// Macro actions that reach the goal from `state`, if any do.
    pub fn way_to_goal(&mut self, state: &State) -> Worked<Option<Vec<MacroAction>>> {
        let mut next = Some(self.add(state.clone())?);
        let mut macro_actions = Vec::new();
        while let Some(node) = next {
            if !self.can_reach_goal(node)? {
                return Ok(None);
            }
            let Fate::Onward(number) = self.nodes[node].fate else {
                break;
            };
            let edge = &self.nodes[node].edges[number];
            macro_actions.push(edge.macro_action.clone());
            next = edge.to;
        }
        Ok(Some(macro_actions))
    }

    /// Macro actions that lead from `state` to a doomed position, if any do, found breadth first.
    pub fn way_to_doom(&mut self, state: &State) -> Worked<Option<Vec<MacroAction>>> {
        let mut sweep = Sweep::new(self.add(state.clone())?);
        while let Some((node, number)) = sweep.waiting.pop_front() {
            let doomed = if self.can_reach_goal(node)? {
                match sweep.follow(self, node, number)? {
                    Found::Node(next) if self.nodes[next].fate == Fate::Doomed => next,
                    Found::Node(next) => {
                        sweep.waiting.push_back((next, 0));
                        continue;
                    }
                    Found::Nothing | Found::Goal => continue,
                }
            } else {
                node
            };
            let macro_action = |(node, number): (NodeId, usize)| {
                self.nodes[node].edges[number].macro_action.clone()
            };
            let mut macro_actions: Vec<MacroAction> =
                sweep.trail(doomed).map(macro_action).collect();
            macro_actions.reverse();
            return Ok(Some(macro_actions));
        }
        Ok(None)
    }
}
