//! The search for a position from which the goal cannot be reached.
//!
//! Where `doubt` cannot rule one out, every way of packing for every parting is tried. The plays
//! that are careless least often come first, so a trap is usually found long before the end.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use engine::{State, rules};
use story::Verb;

use super::doubt::{Proof, Suspect, prove};
use super::graph::{Edge, Graph, NodeId, Path};
use super::packing::Packing;
use super::{Goal, MacroAction};
use crate::Solver;
use crate::luck::Luck;
use crate::work::Worked;

enum Task {
    Expand,
    /// Try the ways of packing that leave one thing, or everything, in one zone.
    PackSimply(Packing),
    /// Try the way with this number, and later all the rest.
    Pack(Packing, usize),
    /// Let the clock run down.
    Wait,
}

struct Search<'g, 'a> {
    graph: &'g mut Graph<'a>,
    suspect: Option<Suspect>,
    /// By how careless the player has been.
    tasks: BTreeMap<usize, VecDeque<(NodeId, Task)>>,
    came_by: HashMap<NodeId, Option<(NodeId, MacroAction)>>,
    /// The shapes of the nodes at which waiting has been tried.
    waited_at: HashSet<NodeId>,
}

/// A way from one of `starts` to a position where a player is stuck, if there is any, and which start that is.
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
        waited_at: HashSet::new(),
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

/// A quick proof that there is no trap, for a story that events win. It may fail though there is none.
pub fn is_plainly_sound(solver: &Solver, starts: &[State]) -> Worked<bool> {
    let Some(solver) = solver.with_wins_at_will()? else {
        return Ok(false);
    };
    let mut graph = Graph::new(&solver, Goal::any_win(solver.world));
    let starts = starts
        .iter()
        .map(|it| graph.add(it))
        .collect::<Worked<Vec<NodeId>>>()?;
    Ok(matches!(prove(&mut graph, &starts)?, Proof::Holds))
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
                Task::Wait => match self.wait(node, level)? {
                    Some(stuck) => return Ok(Some(stuck)),
                    None => continue,
                },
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
                let is_careless = matches!(macro_action.command.verb, Verb::Drop | Verb::Put)
                    && self.graph.position(node).matters.clock.is_ticking;
                if let Some(to) = to
                    && self.meet(
                        to,
                        Some((node, macro_action)),
                        next_level + usize::from(is_careless),
                    )?
                {
                    return Ok(Some(to));
                }
            }
        }
        Ok(None)
    }

    /// Notes how `node` was come to, and says whether a player is stuck there.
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
        if self.graph.has_burning_fuse(node)? {
            return Ok(false);
        } else if !self.graph.can_reach_goal(node)? {
            // If the story must end from here, so it must from all that follows.
            return self
                .graph
                .can_go_on_for_ever(&self.graph.position(node).state);
        }
        let is_ticking = self.graph.position(node).matters.clock.is_ticking;
        if is_ticking && self.waited_at.insert(self.graph.nodes[node].likeness) {
            self.tasks
                .entry(level)
                .or_default()
                .push_front((node, Task::Wait));
        }
        self.plan(level, node, Task::Expand);
        Ok(false)
    }

    /// Waits for as long as anything changes, and looks for a trap from the last turn back.
    fn wait(&mut self, start: NodeId, level: usize) -> Worked<Option<NodeId>> {
        let solver = self.graph.solver.clone();
        let (mut trail, mut node) = (Vec::new(), start);
        while self.graph.position(node).matters.clock.is_ticking {
            let from = self.graph.position(node);
            let wait = MacroAction::on_the_spot(
                rules::idle(solver.world),
                Luck::GOOD,
                solver.view(&from.state),
            );
            let next = self
                .graph
                .try_packed(node, wait.clone())?
                .and_then(|it| it.to);
            match next.filter(|it| {
                !self.came_by.contains_key(it) && trail.iter().all(|(_, _, to)| to != it)
            }) {
                Some(next) => trail.push((std::mem::replace(&mut node, next), wait, next)),
                None => break,
            }
        }
        while let Some(&(_, _, last)) = trail.last() {
            if self.graph.can_reach_goal(last)? {
                break;
            } else if self
                .graph
                .can_go_on_for_ever(&self.graph.position(last).state)?
            {
                for (from, wait, to) in trail {
                    self.came_by.insert(to, Some((from, wait)));
                }
                return Ok(Some(last));
            }
            trail.pop();
        }
        // Whoever has waited long is the likeliest to get stuck next.
        for (from, wait, to) in trail.drain(..) {
            self.came_by.insert(to, Some((from, wait)));
            self.tasks
                .entry(level)
                .or_default()
                .push_front((to, Task::Expand));
        }
        Ok(None)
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
                Some(after) if after.is_timed && self.graph.has_burning_fuse(after.node)? => {}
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
