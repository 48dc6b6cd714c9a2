//! A way to win, and how far winning is a matter of luck.
//!
//! No step can be left out of a solution. In a small story it is the shortest, and in a big one the
//! best that a beam search finds. One that wins with the seed's own dice is preferred to a shorter
//! one that needs luck. The chance is the best play's, with no `undo`.

use engine::State;
use engine::state::Phase;

use super::Play;
use crate::Solver;
use crate::actions::{Action, ActionKind};
use crate::hints;
use crate::luck::{Luck, Outlook};
use crate::plays::{self, Effort, End, Route, shorten};
use crate::search::{Goal, Graph, Winning, chance};
use crate::shortcuts::relevance::Matters;
use crate::work::Worked;

/// A chance that falls short of 1 by less than this has only not finished growing.
const AS_GOOD_AS_CERTAIN: f64 = 1.0 - 1e-9;

#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub play: Play,
    pub odds: Odds,
}

/// The chance of winning with the best play and no `undo`, for a player who cannot see the dice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Odds {
    Certain,
    Chance(f64),
    /// Luck may matter, but the limit was reached.
    Unknown,
}

impl Solution {
    /// `start` must be a game that can be won.
    pub(super) fn find(winning: &mut Winning, start: &State) -> Worked<Self> {
        let solver = winning.solver();
        let lucky = plays::to_safest_win(winning, start, Effort::Full, |_| true)?;
        let mut play = Play::along(&lucky, start.seed);
        if solver.work.on_share(4, || lucky.needs_no_luck()) == Ok(true) {
            let (play, odds) = (Play { luck: None, ..play }, Odds::Certain);
            return Ok(Solution { play, odds });
        }
        // The hints allow for bad luck, and are the quickest way to show that none is needed.
        let hinted = |luck| {
            solver
                .work
                .on_share(4, || hints::follow(&solver, start, luck))
        };
        let is_health_harmless =
            solver.catalogue.chances == 0 && is_health_harmless(&solver, start)?;
        let safe = (solver.catalogue.chances == 0)
            .then(|| hinted(Luck::BAD))
            .flatten();
        let odds = match safe {
            Some(_) if is_health_harmless => Odds::Certain,
            _ => solver
                .work
                .on_share(3, || odds(&solver, start, is_health_harmless))
                .unwrap_or(Odds::Unknown),
        };
        if play.luck.is_some()
            && let Some(steps) = safe.or_else(|| hinted(Luck::Seeded))
            && let Ok(Some(route)) = with_own_dice(&solver, winning, start, &steps)
        {
            play = Play::along(&route, start.seed);
        }
        Ok(Solution { play, odds })
    }
}

/// If so, whoever can win with the worst luck can win with any. It takes a wound to be rid of food
/// that cannot be dropped, and against the clock it takes a turn to heal one.
fn is_health_harmless(solver: &Solver, start: &State) -> Worked<bool> {
    let world = solver.world;
    let matters = Matters::new(solver, solver.view(start), &Goal::any_win(world))?;
    let is_stuck = |it: &Action| match it.kind {
        ActionKind::Drop(thing) if matters.relaxed.rivals(it).next().is_some() => Some(thing),
        _ => None,
    };
    let sticky = matters.relaxed.actions(solver).filter_map(is_stuck);
    let mut sticky = sticky.chain(solver.catalogue.undroppable.iter().copied());
    Ok(sticky.all(|thing| world[thing].remedy.is_none()) && !matters.clock.is_wound)
}

fn odds(solver: &Solver, start: &State, is_health_harmless: bool) -> Worked<Odds> {
    let mut unlucky = Graph::new(&solver.with(Outlook::Unlucky), Goal::any_win(solver.world));
    if is_health_harmless && solver.work.on_share(2, || unlucky.can_win(start)) == Ok(true) {
        return Ok(Odds::Certain);
    }
    Ok(match chance::of_winning(solver, start)? {
        chance if chance < AS_GOOD_AS_CERTAIN => Odds::Chance(chance),
        _ => Odds::Certain,
    })
}

/// What `steps` come to with the seed's own dice, less what those make needless, if that is a win.
fn with_own_dice<'a>(
    solver: &Solver<'a>,
    winning: &Winning,
    start: &State,
    steps: &[hints::Step],
) -> Worked<Option<Route<'a>>> {
    let solver = solver.with(Outlook::Seeded);
    let mut route = Route::new(&solver, start);
    for (_, advice) in steps {
        if !route.state().is_over() {
            route.play(advice.command)?;
        }
    }
    shorten(
        &mut Graph::new(&solver, winning.any.goal.clone()),
        &mut route,
        End::Goal,
    );
    Ok((route.state().phase == Phase::Won).then_some(route))
}
