//! What to do next, worked out from the present position. The `adventure` crate puts it into words.
//!
//! Nothing here can read the dice: every search is told how they fall instead.

mod advice;
mod fight;
mod plan;
mod supplies;
mod topics;

use engine::state::Phase;
use engine::{State, View, rules};
use story::{Command, Noun, Verb};

use crate::Solver;
use crate::goal::Goal;
use crate::graph::Graph;
use crate::winning::Winning;
use crate::work::Worked;
pub use advice::{Advice, Aim, NoAdvice, Supply, Tactic};
use plan::{Plan, plan};

/// A hint must not keep the player waiting, so it gives up sooner than a verdict.
const LIMIT: usize = 4_000_000;

/// Keeps to one plan for as long as the player does. Two plans could each undo the other's steps.
#[derive(Debug, Clone, Default)]
pub struct Guide {
    topic: Option<Noun>,
    plan: Plan,
}

impl Guide {
    /// Advice on the puzzle that `topic` belongs to, or else on winning. `past` is what `undo`
    /// returns to, oldest first.
    pub fn advise(
        &mut self,
        view: View,
        past: &[State],
        topic: Option<Noun>,
    ) -> Result<Advice, NoAdvice> {
        match self.planned(view, topic) {
            Some(advice) => Ok(advice),
            None => self.advise_with(&Solver::new(view.world, LIMIT)?, view, past, topic),
        }
    }

    pub(super) fn advise_with(
        &mut self,
        solver: &Solver,
        view: View,
        past: &[State],
        topic: Option<Noun>,
    ) -> Result<Advice, NoAdvice> {
        if view.phase == Phase::Won {
            return Ok(Advice::new(Aim::Replay, Verb::Replay.alone()));
        } else if let Some(advice) = self.planned(view, topic) {
            return Ok(advice);
        }
        let mut winning = Winning::new(solver, view.state)?;
        if !winning.can_win(view.state)? {
            return way_back(&mut winning, view, past);
        } else if view.is_fighting()
            && let Some(advice) = fight::advise(&mut winning, view.state)?
        {
            return Ok(advice);
        }
        let puzzle = match topic.filter(|_| !view.is_fighting()) {
            Some(topic) => topics::puzzle(solver, view, topic)?,
            None => None,
        };
        self.plan = match puzzle {
            Some(goals) => plan_puzzle(&mut winning, view.state, goals)?,
            None => plan::to_win(&mut winning, view.state)?.ok_or(NoAdvice::TooHard)?,
        };
        self.topic = topic;
        self.planned(view, topic).ok_or(NoAdvice::TooHard)
    }

    fn planned(&self, view: View, topic: Option<Noun>) -> Option<Advice> {
        let position = rules::position(view);
        let step = self
            .plan
            .steps
            .iter()
            .rfind(|(before, _)| *before == position);
        step.filter(|_| self.topic == topic)
            .map(|(_, advice)| advice.clone())
    }
}

impl Advice {
    fn new(aim: Aim, command: Command) -> Self {
        Advice {
            aim,
            command,
            towards: None,
        }
    }
}

/// One noun to ask about for each optional goal that the player has met and not finished.
pub fn open_topics(view: View) -> Vec<Noun> {
    let topics = Solver::new(view.world, LIMIT).and_then(|solver| topics::open(&solver, view));
    topics.unwrap_or_default()
}

/// A plan for the first of `goals` that can still be reached, without spoiling the story.
fn plan_puzzle(winning: &mut Winning, state: &State, goals: Vec<Goal>) -> Result<Plan, NoAdvice> {
    let mut why_not = NoAdvice::Solved;
    for goal in goals {
        match plan(&mut Graph::new(winning.any.solver, goal), state)? {
            Some((plan, end)) if winning.can_win(&end)? => return Ok(plan),
            Some(_) => why_not = NoAdvice::Unwise,
            None => {}
        }
    }
    Err(why_not)
}

/// How to get back to a position that can be won. One in a fight will not do if it needs luck,
/// since `undo` takes the dice back too.
fn way_back(winning: &mut Winning, view: View, past: &[State]) -> Result<Advice, NoAdvice> {
    let mut is_hopeful = |state: &State| -> Worked<bool> {
        Ok(winning.can_win(state)? && (!state.is_fighting() || fight::is_safe(winning, state)?))
    };
    for (turns, state) in (1..).zip(past.iter().rev()) {
        if is_hopeful(state)? {
            return Ok(Advice::new(Aim::Undo(turns), Verb::Undo.alone()));
        }
    }
    match is_hopeful(&State::new(view.world, view.seed))? {
        true => Ok(Advice::new(Aim::Restart, Verb::Restart.alone())),
        false => Err(NoAdvice::Unwinnable),
    }
}
