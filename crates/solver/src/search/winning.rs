//! Searches for a win, trying the easy way first.

use engine::State;

use super::{Goal, Graph};
use crate::Solver;
use crate::shortcuts::relevance::Matters;
use crate::work::Worked;

pub struct Winning<'a> {
    /// In a story with several winning rules, a search for the one that depends on least. If that
    /// one is always within reach, the others need not be looked at.
    pub simplest: Option<Graph<'a>>,
    pub any: Graph<'a>,
}

impl<'a> Winning<'a> {
    pub fn new(solver: &Solver<'a>, state: &State) -> Worked<Self> {
        let any = Goal::any_win(solver.world);
        let mut choices = Vec::new();
        for &rule in any.rules().iter().filter(|_| any.rules().len() > 1) {
            let goal = Goal::Win(vec![rule]);
            let matters = Matters::new(solver, solver.view(state), &goal)?;
            if goal.is_possible(&matters.relaxed) {
                choices.push((matters.actions.len(), rule));
            }
        }
        let simplest = choices.into_iter().min();
        Ok(Winning {
            simplest: simplest.map(|(_, rule)| Graph::new(solver, Goal::Win(vec![rule]))),
            any: Graph::new(solver, any),
        })
    }

    pub fn solver(&self) -> Solver<'a> {
        self.any.solver.clone()
    }

    /// The graph in which `state` can be won, if it can be.
    pub fn graph_for(&mut self, state: &State) -> Worked<Option<&mut Graph<'a>>> {
        if let Some(graph) = &mut self.simplest
            && self.any.solver.work.on_share(2, || graph.can_win(state)) == Ok(true)
        {
            return Ok(Some(graph));
        }
        Ok(self.any.can_win(state)?.then_some(&mut self.any))
    }

    pub fn can_win(&mut self, state: &State) -> Worked<bool> {
        Ok(self.graph_for(state)?.is_some())
    }
}
