//! Whether a story could go on for ever. Where it must end, a player who cannot win is not stuck.

use std::collections::HashSet;

use engine::{State, rules};
use story::{Command, Role, RuleId};

use super::Position;
use super::graph::{Graph, NodeId};
use super::macro_action::lucks;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part};
use crate::luck::Luck;
use crate::work::Worked;

impl Graph<'_> {
    /// Whether an event will end the story, and nothing that the player does has any bearing on it.
    pub(super) fn has_burning_fuse(&mut self, node: NodeId) -> Worked<bool> {
        let (solver, position) = (self.solver.clone(), self.position(node));
        if !position.matters.clock.is_ticking {
            return Ok(false);
        }
        let ticks = position
            .matters
            .each_action(&solver)
            .filter(|it| it.is_tick(solver.world));
        for end in ticks.filter(|it| it.writes(Part::Ending) || it.writes(Part::Health)) {
            if let Some(fuse) = fuse(end, &solver, &position)?
                && burns_down(&fuse, &solver, &position.state)?
            {
                return Ok(true);
            }
        }
        Ok(false)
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
    for commands in [choices, others.clone()]
        .iter()
        .filter(|_| world.is_gamebook)
    {
        let mut states = after(commands)?;
        states.retain(|it| it != state);
        if !states.is_empty() {
            return Ok(states);
        }
    }
    others.push(rules::idle(world));
    after(&others)
}

/// The events that lead up to `end`, if they depend on nothing but each other.
fn fuse(end: &Action, solver: &Solver, position: &Position) -> Worked<Option<Vec<RuleId>>> {
    let (view, matters) = (solver.view(&position.state), &position.matters);
    let (mut fuse, mut waiting) = (Vec::new(), vec![end]);
    while let Some(action) = waiting.pop() {
        let (ActionKind::Event(event), true) = (action.kind, action.is_tick(view.world)) else {
            return Ok(None);
        };
        if fuse.contains(&event) {
            continue;
        }
        fuse.push(event);
        let tests = action.condition.iter().map(|it| Part::read_by(*it));
        for part in tests.chain(action.reads(Part::Health).then_some(Part::Health)) {
            if !matches!(part, Part::Fact(_) | Part::Number(_) | Part::Health) {
                return Ok(None);
            }
            let writers = solver.catalogue.written_by.get(part).iter();
            let writers = writers
                .filter(|it| matters.relaxed.allows(**it) && !matters.is_settled(part, view));
            waiting.extend(writers.map(|it| &solver.actions()[*it]));
            solver.work.spend(waiting.len() + fuse.len())?;
        }
    }
    Ok(Some(fuse))
}

/// Whether waiting ends the story by one of the events of `fuse`.
fn burns_down(fuse: &[RuleId], solver: &Solver, state: &State) -> Worked<bool> {
    let (mut state, mut met) = (state.clone(), HashSet::new());
    while met.insert(state.clone()) {
        let played = solver.play(&state, rules::idle(solver.world), Luck::GOOD)?;
        if played.state.is_over() {
            return Ok(played.others.last().is_some_and(|it| fuse.contains(it)));
        }
        state = played.state;
    }
    Ok(false)
}
