//! What to do next, worked out from the present position. The `adventure` crate puts it into words.
//!
//! Until a player has lost, nothing here reads the dice: every search is told how they fall instead.
//!
//! Hints keep to one plan while the player does. They need only one way to win, so they usually
//! work in a story whose verdict is unknown. They quote no odds, because `undo` takes the dice back
//! too.

mod advice;
mod fight;
mod plan;
mod supplies;
mod topics;
mod way_back;

use engine::state::Phase;
use engine::{State, View};
use story::{Command, Noun, Verb, World};

use crate::Solver;
use crate::luck::{Luck, Outlook};
use crate::plays::{self, Effort, Route};
use crate::search::{Goal, Graph, Winning};
use crate::shortcuts::inert::Inert;
pub use advice::{Advice, Aim, NoAdvice, Supply, Tactic};
pub use way_back::MOST_UNDOS_IN_A_LINE;

/// A hint must not keep the player waiting, so it gives up sooner than a verdict.
const LIMIT: usize = 6_000_000;

/// A position, and the advice for it. It holds for certain dice only, if the position has them.
pub(crate) type Step = (State, Advice);

/// Keeps to one plan for as long as the player does. Two plans could each undo the other's steps.
#[derive(Debug, Clone, Default)]
pub struct Guide {
    topic: Option<Noun>,
    plan: Vec<Step>,
    /// What is left out of the positions here.
    inert: Inert,
    /// The latest positions and commands, for as long as each hint was followed and no blow landed.
    trail: Vec<(State, Command)>,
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
        let position = self.inert.position(view.world, view.state.clone());
        if self.has_gone_round(view.world, &position, topic) {
            // Caution has come to nothing, so the hints keep to one way to win and trust to luck.
            let mut winning = Winning::new(&Solver::new(view.world, LIMIT)?, view.state)?;
            let route = plays::to_win(&mut winning, view.state, Effort::Some, |_| true)?;
            self.plan = plan::whole(&route.ok_or(NoAdvice::TooHard)?, None);
        }
        let advice = match self.planned(view, topic) {
            Some(advice) => advice,
            None => self.plan(&Solver::new(view.world, LIMIT)?, view, past, topic)?,
        };
        self.trail.push((position, advice.command));
        Ok(advice)
    }

    /// Whether following the hints on winning has led back to `position`.
    fn has_gone_round(&mut self, world: &World, position: &State, topic: Option<Noun>) -> bool {
        self.trail.pop_if(|(last, _)| last == position);
        let leads_here = |(before, command): &(State, Command)| {
            self.inert
                .position(world, Luck::GOOD.play(world, before, *command).state)
                == *position
        };
        let is_followed =
            topic.or(self.topic).is_none() && self.trail.last().is_some_and(leads_here);
        let has_gone_round = is_followed && self.trail.iter().any(|(it, _)| it == position);
        if has_gone_round || !is_followed {
            self.trail.clear();
        }
        has_gone_round
    }

    fn plan(
        &mut self,
        solver: &Solver,
        view: View,
        past: &[State],
        topic: Option<Noun>,
    ) -> Result<Advice, NoAdvice> {
        self.inert = solver.catalogue.inert.clone();
        if view.phase == Phase::Won {
            return Ok(Advice::new(Aim::Replay, Verb::Replay.alone()));
        }
        let mut winning = Winning::new(solver, view.state)?;
        if !winning.can_win(view.state)? {
            let advice;
            (advice, self.plan) = way_back::advise(&mut winning, view, past)?;
            self.topic = topic;
            return Ok(advice);
        } else if view.is_fighting()
            && let Ok(Some(advice)) = solver
                .work
                .on_share(2, || fight::advise(&mut winning, view.state))
        {
            return Ok(advice);
        }
        let puzzle = match topic.filter(|_| !view.is_fighting()) {
            Some(topic) => topics::puzzle(solver, view, topic)?,
            None => None,
        };
        let (route, asked_about) = match puzzle {
            Some(goals) => {
                let route = route_to_puzzle(&mut winning, view.state, goals)?;
                let rule = route.legs.last().and_then(|leg| leg.rule);
                (route, rule)
            }
            None => {
                let is_peaceful = |it: &Route| !it.has_fight();
                (
                    plays::to_safest_win(&mut winning, view.state, Effort::Some, is_peaceful)?,
                    None,
                )
            }
        };
        self.plan = plan::until_a_fight(&mut winning, &route, asked_about)?;
        self.topic = topic;
        self.planned(view, topic).ok_or(NoAdvice::TooHard)
    }

    fn planned(&self, view: View, topic: Option<Noun>) -> Option<Advice> {
        let position = self.inert.position(view.world, view.state.clone());
        let with_dice = State {
            seed: view.seed,
            dice_position: view.dice_position,
            ..position.clone()
        };
        let step =
            (self.plan.iter()).rfind(|(before, _)| [&position, &with_dice].contains(&before));
        step.filter(|_| self.topic == topic)
            .map(|(_, advice)| advice.clone())
    }
}

/// One noun to ask about for each optional goal that the player has met and not finished.
pub fn open_topics(view: View) -> Vec<Noun> {
    let topics = Solver::new(view.world, LIMIT).and_then(|solver| topics::open(&solver, view));
    topics.unwrap_or_default()
}

/// The steps of a player who does as the hints say, if they end in a win.
pub(crate) fn follow(solver: &Solver, start: &State, luck: Luck) -> Option<Vec<Step>> {
    let (mut guide, mut steps) = (Guide::default(), Vec::<Step>::new());
    let player = solver.with(Outlook::Seeded);
    let mut state = player.position(start.clone());
    while !state.is_over() {
        let view = solver.view(&state);
        solver.work.spend(steps.len() + guide.plan.len()).ok()?;
        let advice = match guide.planned(view, None) {
            Some(advice) => advice,
            None if Winning::new(solver, &state).ok()?.can_win(&state) != Ok(true) => return None,
            None => guide.plan(solver, view, &[], None).ok()?,
        };
        let after = player.play(&state, advice.command, luck).ok()?.state;
        if steps.iter().any(|(before, _)| *before == after) {
            return None;
        }
        steps.push((std::mem::replace(&mut state, after), advice));
    }
    (state.phase == Phase::Won).then_some(steps)
}

/// A route to the first of `goals` that can still be reached, without spoiling the story.
fn route_to_puzzle<'a>(
    winning: &mut Winning<'a>,
    state: &State,
    goals: Vec<Goal>,
) -> Result<Route<'a>, NoAdvice> {
    let mut why_not = NoAdvice::Solved;
    for goal in goals {
        match plays::to_goal(
            &mut Graph::new(&winning.solver(), goal),
            state,
            Effort::Some,
        )? {
            Some(route) if winning.can_win(route.state())? => return Ok(route),
            Some(_) => why_not = NoAdvice::Unwise,
            None => {}
        }
    }
    Err(why_not)
}
