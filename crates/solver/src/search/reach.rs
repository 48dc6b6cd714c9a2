//! Whether the goal can be reached from a position, and how.

use std::collections::{HashMap, VecDeque};

use std::rc::Rc;

use engine::State;
use engine::state::Phase;

use super::Position;
use super::graph::{Fate, Graph, NodeId, Path};
use crate::work::Worked;

impl Graph<'_> {
    /// Whether the goal can be reached from `state`, or the story has been won already.
    pub fn can_win(&mut self, state: &State) -> Worked<bool> {
        if state.is_over() {
            return Ok(state.phase == Phase::Won);
        }
        let node = self.add(state)?;
        self.can_reach_goal(node)
    }

    /// Searches depth first, since most things that can be done in a story bring its end nearer.
    pub(super) fn can_reach_goal(&mut self, start: NodeId) -> Worked<bool> {
        if self.nodes[start].fate != Fate::Unknown {
            return Ok(self.nodes[start].fate != Fate::Doomed);
        }
        // An edge is a node and a number.
        let mut waiting = VecDeque::from([(start, 0)]);
        let mut came_by: HashMap<NodeId, Option<(NodeId, usize)>> = HashMap::from([(start, None)]);
        while let Some((node, number)) = waiting.pop_front() {
            self.solver.work.spend(4)?;
            let Some(to) = self.edge(node, number)?.map(|edge| edge.to) else {
                continue;
            };
            // There are a great many ways to leave things about, and they seldom help.
            match self.can_only_leave_things(node, number + 1) {
                true => waiting.push_back((node, number + 1)),
                false => waiting.push_front((node, number + 1)),
            }
            match to.map(|next| (next, self.nodes[next].fate)) {
                Some((_, Fate::Doomed)) => {}
                Some((next, Fate::Unknown)) => {
                    came_by.entry(next).or_insert_with(|| {
                        waiting.push_front((next, 0));
                        Some((node, number))
                    });
                }
                Some((_, Fate::Onward(_) | Fate::Arrived)) | None => {
                    let trail = std::iter::successors(Some((node, number)), |it| came_by[&it.0]);
                    for (node, number) in trail {
                        self.nodes[node].fate = Fate::Onward(number);
                    }
                    return Ok(true);
                }
            }
        }
        for node in came_by.into_keys() {
            self.nodes[node].fate = Fate::Doomed;
        }
        Ok(false)
    }

    /// The positions from `state` to the goal, which must be within reach.
    pub fn positions_on_the_way(&mut self, state: &State) -> Worked<Vec<Rc<Position>>> {
        let start = self.add(state)?;
        let onward = |node: &NodeId| match self.nodes[*node].fate {
            Fate::Onward(number) => self.nodes[*node].edges[number].to,
            Fate::Unknown | Fate::Doomed | Fate::Arrived => None,
        };
        let nodes = std::iter::successors(Some(start), onward);
        Ok(nodes.map(|node| self.position(node)).collect())
    }

    pub fn way_to_goal(&mut self, state: &State) -> Worked<Option<Path>> {
        let mut next = Some(self.add(state)?);
        let mut path = Vec::new();
        while let Some(node) = next {
            if !self.can_reach_goal(node)? {
                return Ok(None);
            }
            let Fate::Onward(number) = self.nodes[node].fate else {
                break;
            };
            let edge = &self.nodes[node].edges[number];
            path.push((self.position(node), edge.macro_action.clone()));
            next = edge.to;
        }
        Ok(Some(path))
    }
}
