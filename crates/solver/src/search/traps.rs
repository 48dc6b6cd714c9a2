//! The search for a position from which the goal cannot be reached.
//!
//! Where `doubt` cannot rule one out, every way of packing for every parting is tried. The plays
//! that are careless least often come first, so a trap is usually found long before the end.

use std::collections::{BTreeMap, HashMap, VecDeque};

use engine::State;

use super::MacroAction;
use super::doubt::{Proof, Suspect, prove};
use super::graph::{Edge, Graph, NodeId, Path};
use super::packing::Packing;
use crate::work::Worked;

enum Task {
    Expand,
    /// Try the ways of packing that leave one thing, or everything, in one zone.
    PackSimply(Packing),
    /// Try the way with this number, and later all the rest.
    Pack(Packing, usize),
}

struct Search<'g, 'a> {
    graph: &'g mut Graph<'a>,
    suspect: Option<Suspect>,
    /// By how careless the player has been.
    tasks: BTreeMap<usize, VecDeque<(NodeId, Task)>>,
    came_by: HashMap<NodeId, Option<(NodeId, MacroAction)>>,
}

/// A way from one of `starts` to a doomed position, if there is any, and which start that is.
pub fn way_to_doom(graph: &mut Graph, starts: &[State]) -> Worked<Option<(usize, Path)>> {
    let starts: Vec<NodeId> = starts
        .iter()
        .map(|it| graph.add(it))
        .collect::<Worked<_>>()?;
    let suspect = match graph
        .solver
        .work
        .clone()
        .on_share(2, || prove(graph, &starts))
    {
        Ok(Proof::Holds) => return Ok(None),
        Ok(Proof::Fails(suspect)) => suspect,
        Err(_) => None,
    };
    let mut search = Search {
        graph,
        suspect,
        tasks: BTreeMap::new(),
        came_by: HashMap::new(),
    };
    let Some(mut node) = search.run(&starts)? else {
        return Ok(None);
    };
    let mut path = Vec::new();
    while let Some((before, macro_action)) = search.came_by.remove(&node).flatten() {
        path.push((search.graph.position(before), macro_action));
        node = before;
    }
    path.reverse();
    Ok(starts
        .iter()
        .position(|it| *it == node)
        .map(|start| (start, path)))
}

impl Search<'_, '_> {
    /// The first doomed node that is met.
    fn run(&mut self, starts: &[NodeId]) -> Worked<Option<NodeId>> {
        for &start in starts {
            if self.meet(start, None, 0)? {
                return Ok(Some(start));
            }
        }
        while let Some(mut entry) = self.tasks.first_entry() {
            let level = *entry.key();
            let Some((node, task)) = entry.get_mut().pop_front() else {
                entry.remove();
                continue;
            };
            let (ways, next_level) = match task {
                Task::Expand => (self.expand(node, level)?, level),
                Task::PackSimply(packing) => {
                    let ways = packing.simple();
                    self.plan(level + 2, node, Task::Pack(packing, 1));
                    (self.packed(node, ways)?, level + 1)
                }
                Task::Pack(packing, number) => {
                    let way = packing.nth(number);
                    if way.is_some() {
                        self.plan(level, node, Task::Pack(packing, number + 1));
                    }
                    (self.packed(node, Vec::from_iter(way))?, level)
                }
            };
            for Edge { macro_action, to } in ways {
                if let Some(to) = to
                    && self.meet(to, Some((node, macro_action)), next_level)?
                {
                    return Ok(Some(to));
                }
            }
        }
        Ok(None)
    }

    /// Notes how `node` was come to, and says whether it is doomed.
    fn meet(
        &mut self,
        node: NodeId,
        by: Option<(NodeId, MacroAction)>,
        level: usize,
    ) -> Worked<bool> {
        if self.came_by.contains_key(&node) {
            return Ok(false);
        }
        self.came_by.insert(node, by);
        self.plan(level, node, Task::Expand);
        Ok(!self.graph.can_reach_goal(node)?)
    }

    fn plan(&mut self, level: usize, node: NodeId, task: Task) {
        self.tasks.entry(level).or_default().push_back((node, task));
    }

    /// The careful steps from `node`. The careless ones are left for later.
    fn expand(&mut self, node: NodeId, level: usize) -> Worked<Vec<Edge>> {
        let (from, mut edges) = (self.graph.position(node), Vec::new());
        for step in self.graph.steps(node)? {
            let macro_action = step.macro_action;
            match step.after {
                Some(after) if after.luggage.is_some() => {
                    let packing = Packing::new(&from, &macro_action, &after, &|_| true);
                    edges.extend(self.packed(node, Vec::from_iter(packing.nth(0)))?);
                    let is_suspect = self.suspect == Some((node, macro_action));
                    let level = level + usize::from(!is_suspect);
                    self.plan(level, node, Task::PackSimply(packing));
                }
                after => edges.push(Edge {
                    macro_action,
                    to: after.map(|after| after.node),
                }),
            }
        }
        Ok(edges)
    }

    fn packed(&mut self, node: NodeId, ways: Vec<MacroAction>) -> Worked<Vec<Edge>> {
        let edges = ways.into_iter().map(|way| self.graph.try_packed(node, way));
        edges.filter_map(Result::transpose).collect()
    }
}
