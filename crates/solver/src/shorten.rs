//! Leaves out the macro actions that a search did on its way but did not need.

use engine::State;
use story::RuleId;

use crate::action::Action;
use crate::graph::Graph;
use crate::macro_action::{MacroAction, Successor};
use crate::relaxed::RelaxedReachability;
use crate::relevance::{Care, Relevance};
use crate::route::Route;
use crate::work::{OutOfWork, Worked};

/// The most macro actions that are left out at once.
const LONGEST_DETOUR: usize = 8;

/// Where a list of macro actions is meant to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Goal,
    Doom,
}

impl<'a> Graph<'a> {
    /// A short way from `state` to the goal, if there is any, as macro actions and as commands.
    pub fn route_to_goal(
        &mut self,
        state: &State,
    ) -> Worked<Option<(Vec<MacroAction>, Route<'a>)>> {
        let macro_actions = self.way_to_goal(state)?;
        macro_actions
            .map(|macro_actions| self.short_route(state, macro_actions, End::Goal))
            .transpose()
    }

    /// Shortens `macro_actions` and spells them out. It gives no route that does not truly come to `end`.
    pub fn short_route(
        &mut self,
        start: &State,
        macro_actions: Vec<MacroAction>,
        end: End,
    ) -> Worked<(Vec<MacroAction>, Route<'a>)> {
        let (solver, mut shorter) = (self.solver, macro_actions.clone());
        // If the work runs out, some will have been left out all the same.
        solver
            .work
            .on_share(2, || self.leave_out_needless(start, &mut shorter, end).ok());
        // The shorter list can fail: the player may now hold something that it did not allow for.
        for (macro_actions, care) in [(shorter, Care::Hasty), (macro_actions, Care::Exact)] {
            if let Ok(route) = solver.work.on_share(2, || {
                Route::along(solver, &self.goal, start, &macro_actions, care)
            }) && self.is_end(end, route.used, &route.state)?
            {
                return Ok((macro_actions, route));
            }
        }
        Err(OutOfWork)
    }

    fn is_end(&mut self, end: End, used: [Option<RuleId>; 2], state: &State) -> Worked<bool> {
        Ok(match end {
            End::Goal => self.goal.is_met(used, state),
            End::Doom => !state.is_over() && !self.can_win(state)?,
        })
    }

    fn leave_out_needless(
        &mut self,
        start: &State,
        macro_actions: &mut Vec<MacroAction>,
        end: End,
    ) -> Worked<()> {
        let mut states = vec![start.clone()];
        let mut index = macro_actions.len().saturating_sub(1);
        while index > 0 {
            index -= 1;
            if end == End::Goal && self.is_essential(start, macro_actions, index)? {
                continue;
            }
            // Only macro actions from `index` on are ever left out, so the states before it stay true.
            while states.len() <= index {
                let last = states.len() - 1;
                match self.play(&macro_actions[last], &states[last])? {
                    Some((_, played)) => states.push(played.state),
                    None => return Ok(()),
                }
            }
            // A run may be needless where no one macro action is: a step, and the step back.
            for count in (1..=LONGEST_DETOUR).filter(|count| index + count < macro_actions.len()) {
                if let Some(rest) =
                    self.leading_to(end, &states[index], &macro_actions[index + count..])?
                {
                    macro_actions.truncate(index);
                    macro_actions.extend(rest);
                    break;
                }
            }
        }
        Ok(())
    }

    /// A quick test that spares most of the replaying.
    fn is_essential(
        &self,
        start: &State,
        macro_actions: &[MacroAction],
        index: usize,
    ) -> Worked<bool> {
        let rule = macro_actions[index].rule;
        if rule.is_none() || macro_actions.iter().filter(|it| it.rule == rule).count() > 1 {
            return Ok(false);
        }
        let without =
            RelaxedReachability::new(self.solver, start, &|action| action.rule() != rule)?;
        Ok(!self.goal.is_possible(&without))
    }

    /// `macro_actions` as they turn out from `start`, if they still come to `end`.
    fn leading_to(
        &mut self,
        end: End,
        start: &State,
        macro_actions: &[MacroAction],
    ) -> Worked<Option<Vec<MacroAction>>> {
        let (mut state, mut used, mut run) = (start.clone(), [None, None], Vec::new());
        for macro_action in macro_actions {
            let Some((macro_action, played)) = self.play(macro_action, &state)? else {
                return Ok(None);
            };
            (state, used) = (played.state, played.used);
            run.push(macro_action);
        }
        Ok(self.is_end(end, used, &state)?.then_some(run))
    }

    /// With a macro action left out, a later one's command may be answered by another rule, or fall
    /// outside a fight.
    fn play(
        &self,
        macro_action: &MacroAction,
        state: &State,
    ) -> Worked<Option<(MacroAction, Successor)>> {
        if state.is_over() {
            return Ok(None);
        }
        let relevance = Relevance::with_care(self.solver, state, &self.goal, Care::Hasty)?;
        let actions = relevance.each_action(self.solver);
        let others = actions
            .filter(|it| it.command == macro_action.command && it.rule() != macro_action.rule);
        for rule in [macro_action.rule]
            .into_iter()
            .chain(others.map(Action::rule))
        {
            let macro_action = MacroAction {
                rule,
                is_in_fight: state.is_fighting(),
                ..macro_action.clone()
            };
            if let Some(played) = macro_action.play(self.solver, state, &relevance)? {
                return Ok(Some((macro_action, played)));
            }
        }
        Ok(None)
    }
}
