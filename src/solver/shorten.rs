//! Leaves out the errands that a search did on its way but did not need.

use super::errand::{Errand, Played};
use super::graph::Graph;
use super::outlook::Outlook;
use super::prospects::Prospects;
use super::work::Worked;
use crate::adventure::State;

/// Where a list of errands is meant to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Goal,
    Doom,
}

impl Graph<'_> {
    /// Shortens `errands` for as long as there is work to spare. What is left is right either way.
    pub fn shorten(&mut self, start: &State, errands: &mut Vec<Errand>, end: End) {
        let work = &self.solver.work;
        work.on_share(2, || self.leave_out_needless(start, errands, end).ok());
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
                    Some(played) => states.push(played.state),
                    None => return Ok(()),
                }
            }
            // Two together may be needless where neither is alone: a step, and the step back.
            for count in (1..=2).filter(|count| index + count < errands.len()) {
                if self.leads_to(end, &states[index], &errands[index + count..])? {
                    errands.drain(index..index + count);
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

    fn leads_to(&mut self, end: End, start: &State, errands: &[Errand]) -> Worked<bool> {
        let (mut state, mut is_met) = (start.clone(), false);
        for errand in errands {
            let Some(played) = self.play(errand, &state)? else {
                return Ok(false);
            };
            is_met = self.goal.is_met(played.used, &played.state);
            state = played.state;
        }
        Ok(match end {
            End::Goal => is_met,
            End::Doom => !state.is_over() && !self.can_win(&state)?,
        })
    }

    fn play(&self, errand: &Errand, state: &State) -> Worked<Option<Played>> {
        if state.is_over() {
            return Ok(None);
        }
        let outlook = Outlook::new(self.solver, state, &self.goal)?;
        errand.play(self.solver, state, &outlook)
    }
}
