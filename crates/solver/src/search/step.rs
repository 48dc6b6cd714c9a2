//! What comes of trying a macro action, and whether it could part the player from anything.

use engine::State;
use story::Object;

use super::Position;
use super::graph::{Graph, NodeId};
use super::macro_action::{MacroAction, lay, lift, macro_actions};
use crate::actions::Part;
use crate::shortcuts::partial_order::{Independence, Plays};
use crate::shortcuts::things::without;
use crate::work::Worked;

/// A macro action that meets the goal or lets the story go on.
pub struct Step {
    pub macro_action: MacroAction,
    /// `None` if it meets the goal.
    pub after: Option<After>,
}

/// How things stand after a step, if all that was at hand is still at hand.
pub struct After {
    pub node: NodeId,
    pub state: State,
    /// `Some` if the step is a parting: one after which it matters where things were left. These
    /// are the things that matter afterwards, and that the step does not need in hand.
    pub luggage: Option<Vec<Object>>,
    /// Whether it is a parting because every turn counts from now on.
    pub is_timed: bool,
}

impl Graph<'_> {
    pub(super) fn try_step(
        &mut self,
        from: &Position,
        macro_action: MacroAction,
    ) -> Worked<Option<Step>> {
        let solver = self.solver.clone();
        let Some(played) = macro_action.play(&solver, from)? else {
            return Ok(None);
        };
        let after = match played.state.is_over() {
            _ if self.goal.is_met(&played) => None,
            true => return Ok(None),
            false => Some(self.after(from, &macro_action, played.state)?),
        };
        Ok(Some(Step {
            macro_action,
            after,
        }))
    }

    fn after(&mut self, from: &Position, step: &MacroAction, mut state: State) -> Worked<After> {
        let solver = self.solver.clone();
        let ends = [step.place, state.place];
        let can_return = |position: &Position| {
            (position.zones).joins(&solver, ends, position.zones.opened_by(&step.carried))
        };
        let action = step.action.map(|index| &solver.actions()[index]);
        let loses_range = action.is_some_and(|it| from.takes_key(it)) || state.is_fighting();
        let is_cut_off = loses_range && from.is_divided();
        let is_timed = from.plain.is_none() && from.matters.clock.is_wound && {
            let node = self.add(&state)?;
            self.position(node).matters.clock.is_ticking
        };
        if from.plain.is_some() || (!is_cut_off && !is_timed && can_return(from)?) {
            let node = self.add(&state)?;
            return Ok(After::unparted(node, state));
        }

        let mut spare = without(&from.at_hand, &step.carried);
        if step.place != state.place || is_timed {
            let (banned, allowed): (Vec<_>, Vec<_>) =
                spare.iter().partition(|it| step.set_down.contains(it));
            let mut laden = step.clone();
            laden.carried.extend(&allowed);
            if let Some(played) = laden.play_overloaded(&solver, from)? {
                state = played.state;
            }
            for thing in banned {
                if lift(&mut state, thing, step.place) {
                    lay(&mut state, thing, ends[1]);
                }
            }
        }
        let node = self.add(&state)?;
        let position = self.position(node);
        if !is_cut_off && !is_timed && can_return(&position)? {
            return Ok(After::unparted(node, state));
        }
        spare.retain(|it| position.matters.has(Part::Object(*it)));
        Ok(After {
            node,
            state,
            luggage: Some(spare),
            is_timed,
        })
    }

    /// Every step from `node` that could lead anywhere different, or else one independent step.
    pub(super) fn steps(&mut self, node: NodeId) -> Worked<Vec<Step>> {
        match self.independent_step(node, Plays::All)? {
            Some(step) => Ok(vec![step]),
            None => self.all_steps(node, false),
        }
    }

    /// With `is_thorough`, a definite rule is tried in every way that it can be made to apply.
    pub(super) fn all_steps(&mut self, node: NodeId, is_thorough: bool) -> Worked<Vec<Step>> {
        let (solver, from) = (self.solver.clone(), self.position(node));
        let mut steps = Vec::new();
        if from.plain.is_some() {
            for macro_action in self.plain_macro_actions(&from, Plays::All)? {
                steps.extend(self.try_step(&from, macro_action)?);
            }
            return Ok(steps);
        }
        for &index in &from.matters.actions {
            for macro_action in macro_actions(&solver, &from, &self.goal, index)? {
                let is_enough = macro_action.is_definite && !is_thorough;
                if let Some(step) = self.try_step(&from, macro_action)? {
                    steps.push(step);
                    if is_enough {
                        break;
                    }
                }
            }
        }
        Ok(steps)
    }

    pub(super) fn independent_step(&mut self, node: NodeId, plays: Plays) -> Worked<Option<Step>> {
        let (solver, from, goal) = (self.solver.clone(), self.position(node), self.goal.clone());
        let Some(independence) = Independence::new(&solver, &from, &goal, plays)? else {
            return Ok(None);
        };
        for &index in &from.matters.actions {
            let action = &solver.actions()[index];
            if action.rule().is_none()
                || action.is_idle
                || action.shifts_player()
                || goal.is_aim_of(action)
            {
                continue;
            }
            let mut working = None;
            for macro_action in macro_actions(&solver, &from, &goal, index)? {
                if macro_action.is_definite
                    && let Some(played) = macro_action.play(&solver, &from)?
                {
                    working = Some((macro_action, played.state));
                    break;
                }
            }
            let Some((macro_action, state)) = working else {
                continue;
            };
            if state.is_over() || !independence.is_independent(action)? {
                continue;
            }
            let known_before = self.nodes.len();
            let to = self.add(&state)?;
            // Otherwise independent steps might go round in a circle, and nothing else be tried.
            if to >= known_before || !self.position(to).matters.actions.contains(&index) {
                let after = Some(After::unparted(to, state));
                return Ok(Some(Step {
                    macro_action,
                    after,
                }));
            }
        }
        Ok(None)
    }
}

impl After {
    fn unparted(node: NodeId, state: State) -> Self {
        After {
            node,
            state,
            luggage: None,
            is_timed: false,
        }
    }
}
