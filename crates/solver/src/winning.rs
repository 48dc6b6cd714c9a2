//! Searches for a win, trying the easy way first.

use engine::State;

use crate::Solver;
use crate::goal::Goal;
use crate::graph::Graph;
use crate::macro_action::MacroAction;
use crate::relevance::Relevance;
use crate::work::Worked;

pub struct Winning<'a> {
    /// In a story with several winning rules, a search for the one that depends on least. If that
    /// one is always within reach, the others need not be looked at.
    simplest: Option<Graph<'a>>,
    pub any: Graph<'a>,
}

impl<'a> Winning<'a> {
    pub fn new(solver: &'a Solver, state: &State) -> Worked<Self> {
        let any = Goal::any_win(solver.world);
        let mut choices = Vec::new();
        for &rule in any.rules().iter().filter(|_| any.rules().len() > 1) {
            let goal = Goal::Win(vec![rule]);
            let relevance = Relevance::new(solver, state, &goal)?;
            if goal.is_possible(&relevance.relaxed) {
                choices.push((relevance.actions.len(), rule));
            }
        }
        let simplest = choices.into_iter().min();
        Ok(Winning {
            simplest: simplest.map(|(_, rule)| Graph::new(solver, Goal::Win(vec![rule]))),
            any: Graph::new(solver, any),
        })
    }

    /// The graph in which `state` can be won, if it can be.
    pub fn graph_for(&mut self, state: &State) -> Worked<Option<&mut Graph<'a>>> {
        let work = &self.any.solver.work;
        if let Some(graph) = &mut self.simplest
            && work.on_share(2, || graph.can_win(state)) == Ok(true)
        {
            return Ok(Some(graph));
        }
        Ok(self.any.can_win(state)?.then_some(&mut self.any))
    }

    pub fn can_win(&mut self, state: &State) -> Worked<bool> {
        Ok(self.graph_for(state)?.is_some())
    }

    /// The simplest win, if it is within reach of every position that can follow `state`.
    pub fn always_simple(&mut self, state: &State) -> Option<&Goal> {
        let graph = self.simplest.as_mut()?;
        let doom = graph.solver.work.on_share(2, || graph.way_to_doom(state));
        (doom == Ok(None)).then_some(&graph.goal)
    }

    /// Macro actions that lead from `state` to a position that cannot be won, if any do.
    pub fn way_to_doom(&mut self, state: &State) -> Worked<Option<Vec<MacroAction>>> {
        match self.always_simple(state) {
            Some(_) => Ok(None),
            None => self.any.way_to_doom(state),
        }
    }
}
