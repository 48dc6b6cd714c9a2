//! Whether the goal can be reached from a position, and how.

use std::collections::{BinaryHeap, HashMap};

use std::rc::Rc;

use engine::State;
use engine::state::Phase;

use super::Position;
use super::graph::{Fate, Graph, NodeId, Path};
use crate::work::Worked;

/// A node, and the number of one of its edges.
type EdgeId = (NodeId, usize);

/// The least urgent comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// But for its numbers, it has been come to before, and as soon.
    Recount,
    /// There are a great many ways to leave things about, and they seldom help.
    LeavingThings,
    /// Against the clock, with so much done.
    Timed(usize),
    Usual,
}

/// The edges that a search has yet to follow.
#[derive(Default)]
struct Agenda {
    waiting: BinaryHeap<(Urgency, isize, EdgeId, usize)>,
    count: isize,
}

impl Agenda {
    fn add(&mut self, urgency: Urgency, edge: EdgeId, depth: usize) {
        self.count += 1;
        let rank = match urgency {
            // Depth first, since most things that can be done in a story bring its end nearer.
            Urgency::Usual => self.count,
            Urgency::LeavingThings => -self.count,
            Urgency::Timed(_) | Urgency::Recount => -(depth as isize),
        };
        self.waiting.push((urgency, rank, edge, depth));
    }

    fn next(&mut self) -> Option<(Urgency, EdgeId, usize)> {
        self.waiting
            .pop()
            .map(|(urgency, _, edge, depth)| (urgency, edge, depth))
    }
}

impl Graph<'_> {
    /// Whether the goal can be reached from `state`, or the story has been won already.
    pub fn can_win(&mut self, state: &State) -> Worked<bool> {
        if state.is_over() {
            return Ok(state.phase == Phase::Won);
        }
        let node = self.add(state)?;
        self.can_reach_goal(node)
    }

    pub(super) fn can_reach_goal(&mut self, start: NodeId) -> Worked<bool> {
        if self.nodes[start].fate != Fate::Unknown {
            return Ok(self.nodes[start].fate != Fate::Doomed);
        }
        let mut agenda = Agenda::default();
        agenda.add(Urgency::Usual, (start, 0), 0);
        let mut came_by: HashMap<NodeId, Option<EdgeId>> = HashMap::from([(start, None)]);
        // How soon each shape has been come to.
        let mut soonest = HashMap::from([(self.nodes[start].likeness, 0)]);
        while let Some((urgency, (node, number), depth)) = agenda.next() {
            self.solver.work.spend(4)?;
            let Some(to) = self.edge(node, number)?.map(|edge| edge.to) else {
                continue;
            };
            match self.can_only_leave_things(node, number + 1) {
                true => agenda.add(
                    urgency.min(Urgency::LeavingThings),
                    (node, number + 1),
                    depth,
                ),
                false => agenda.add(urgency, (node, number + 1), depth),
            }
            match to.map(|next| (next, self.nodes[next].fate)) {
                Some((_, Fate::Doomed)) => {}
                Some((next, Fate::Unknown)) => {
                    came_by.entry(next).or_insert_with(|| {
                        let soonest = soonest
                            .entry(self.nodes[next].likeness)
                            .or_insert(usize::MAX);
                        agenda.add(
                            self.urgency(next, depth + 1 < *soonest),
                            (next, 0),
                            depth + 1,
                        );
                        *soonest = (depth + 1).min(*soonest);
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

    fn urgency(&self, node: NodeId, is_novel: bool) -> Urgency {
        let position = self.position(node);
        let (state, matters) = (&position.state, &position.matters);
        match is_novel {
            false => Urgency::Recount,
            true if matters.clock.is_ticking => {
                Urgency::Timed(state.facts.len() + state.backpack.len())
            }
            true => Urgency::Usual,
        }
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
