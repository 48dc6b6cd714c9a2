//! Whether a story could go on for ever. Where it must end, a player who cannot win is not stuck.

use std::collections::HashSet;

use engine::{State, rules};
use story::{Command, Role};

use super::fuse;
use super::graph::{Graph, NodeId};
use super::macro_action::lucks;
use crate::Solver;
use crate::work::Worked;

impl Graph<'_> {
    /// Whether an event will end the story, whatever the player does.
    pub(super) fn has_burning_fuse(&mut self, node: NodeId) -> Worked<bool> {
        fuse::is_burning(&self.solver, &self.position(node))
    }

    /// Searches depth first for a way back to a position on the present path.
    pub fn can_go_on_for_ever(&mut self, state: &State) -> Worked<bool> {
        let (solver, node) = (self.solver.clone(), self.add(state)?);
        if !solver.world.is_gamebook && !self.position(node).matters.clock.is_ticking {
            return Ok(true);
        } else if self.has_burning_fuse(node)? {
            return Ok(false);
        }
        let start = solver.position(state.clone());
        let mut on_path = HashSet::from([start.clone()]);
        let mut path = vec![(sequels(&solver, &start)?, start)];
        while let Some((untried, _)) = path.last_mut() {
            match untried.pop() {
                Some(next) if next.is_over() || self.finite.contains(&next) => {}
                Some(next) if !on_path.insert(next.clone()) => return Ok(true),
                Some(next) => path.push((sequels(&solver, &next)?, next)),
                None => self.finite.extend(path.pop().map(|(_, done)| done)),
            }
        }
        Ok(false)
    }
}

/// Where each move leads, with waiting last. In a gamebook only a choice or an answer that changes
/// something counts as going on, if there is one.
fn sequels(solver: &Solver, state: &State) -> Worked<Vec<State>> {
    let (world, view) = (solver.world, solver.view(state));
    let after = |commands: &[Command]| -> Worked<Vec<State>> {
        let mut states = Vec::new();
        for &command in commands {
            for luck in lucks(solver, view.is_fighting()) {
                for (luck, _) in solver.falls(state, command, luck, solver.catalogue.chances)? {
                    states.push(solver.play(state, command, luck)?.state);
                }
            }
        }
        Ok(states)
    };
    let is_choice = |it: &Command| world.is_gamebook && it.role(world) != Role::Verb;
    let choices = Vec::from_iter(view.rules_on(None).map(|it| it.0).filter(is_choice));
    let mut others = rules::moves(view);
    others.retain(|it| !is_choice(it) && *it != rules::idle(world));
    if world.is_gamebook {
        for commands in [&choices, &others] {
            let mut states = after(commands)?;
            states.retain(|it| it != state);
            if !states.is_empty() {
                return Ok(states);
            }
        }
    }
    others.push(rules::idle(world));
    after(&others)
}
