//! Leaves out the errands that a search did on its way but did not need.

use super::action::Action;
use super::errand::{Errand, Played};
use super::graph::Graph;
use super::outlook::{Care, Outlook};
use super::prospects::Prospects;
use super::route::Route;
use super::work::{OutOfWork, Worked};
use crate::adventure::State;
use crate::story::RuleId;

/// The most errands that are left out at once.
const LONGEST_DETOUR: usize = 8;

/// Where a list of errands is meant to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Goal,
    Doom,
}

impl<'a> Graph<'a> {
    /// A short way from `state` to the goal, if there is any, as errands and as commands.
    pub fn route_to_goal(&mut self, state: &State) -> Worked<Option<(Vec<Errand>, Route<'a>)>> {
        let errands = self.way_to_goal(state)?;
        errands
            .map(|errands| self.short_route(state, errands, End::Goal))
            .transpose()
    }

    /// Shortens `errands` and spells them out. It gives no route that does not truly come to `end`.
    pub fn short_route(
        &mut self,
        start: &State,
        errands: Vec<Errand>,
        end: End,
    ) -> Worked<(Vec<Errand>, Route<'a>)> {
        let (solver, mut shorter) = (self.solver, errands.clone());
        // If the work runs out, some will have been left out all the same.
        solver
            .work
            .on_share(2, || self.leave_out_needless(start, &mut shorter, end).ok());
        // The shorter list can fail: the player may now hold something that it did not allow for.
        for (errands, care) in [(shorter, Care::Hasty), (errands, Care::Exact)] {
            if let Ok(route) = solver.work.on_share(2, || {
                Route::along(solver, &self.goal, start, &errands, care)
            }) && self.is_end(end, route.used, &route.state)?
            {
                return Ok((errands, route));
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
        errands: &mut Vec<Errand>,
        end: End,
    ) -> Worked<()> {
        let mut states = vec![start.clone()];
        let mut index = errands.len().saturating_sub(1);
        while index > 0 {
            index -= 1;
            if end == End::Goal && self.is_essential(start, errands, index)? {
                continue;
            }
            // Only errands from `index` on are ever left out, so the states before it stay true.
            while states.len() <= index {
                let last = states.len() - 1;
                match self.play(&errands[last], &states[last])? {
                    Some((_, played)) => states.push(played.state),
                    None => return Ok(()),
                }
            }
            // A run may be needless where no one errand is: a step, and the step back.
            for count in (1..=LONGEST_DETOUR).filter(|count| index + count < errands.len()) {
                if let Some(rest) =
                    self.leading_to(end, &states[index], &errands[index + count..])?
                {
                    errands.truncate(index);
                    errands.extend(rest);
                    break;
                }
            }
        }
        Ok(())
    }

    /// A quick test that spares most of the replaying.
    fn is_essential(&self, start: &State, errands: &[Errand], index: usize) -> Worked<bool> {
        let rule = errands[index].rule;
        if rule.is_none() || errands.iter().filter(|it| it.rule == rule).count() > 1 {
            return Ok(false);
        }
        let without = Prospects::new(self.solver, start, &|action| action.rule() != rule)?;
        Ok(!self.goal.is_possible(&without))
    }

    /// `errands` as they turn out from `start`, if they still come to `end`.
    fn leading_to(
        &mut self,
        end: End,
        start: &State,
        errands: &[Errand],
    ) -> Worked<Option<Vec<Errand>>> {
        let (mut state, mut used, mut run) = (start.clone(), [None, None], Vec::new());
        for errand in errands {
            let Some((errand, played)) = self.play(errand, &state)? else {
                return Ok(None);
            };
            (state, used) = (played.state, played.used);
            run.push(errand);
        }
        Ok(self.is_end(end, used, &state)?.then_some(run))
    }

    /// With an errand left out, a later one's command may be answered by another rule, or fall
    /// outside a fight.
    fn play(&self, errand: &Errand, state: &State) -> Worked<Option<(Errand, Played)>> {
        if state.is_over() {
            return Ok(None);
        }
        let outlook = Outlook::with_care(self.solver, state, &self.goal, Care::Hasty)?;
        let actions = outlook.each_action(self.solver);
        let others = actions.filter(|it| it.command == errand.command && it.rule() != errand.rule);
        for rule in [errand.rule].into_iter().chain(others.map(Action::rule)) {
            let errand = Errand {
                rule,
                is_in_fight: state.is_fighting(),
                ..errand.clone()
            };
            if let Some(played) = errand.play(self.solver, state, &outlook)? {
                return Ok(Some((errand, played)));
            }
        }
        Ok(None)
    }
}
