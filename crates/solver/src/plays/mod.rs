//! Turns what a search has found into commands, and then into as few commands as it can.

mod porter;
mod route;
mod shorten;
mod shortest;
mod spell_out;

use engine::State;

use crate::luck::Outlook;
use crate::search::{Goal, Graph, Path, Winning};
use crate::work::{OutOfWork, Worked};
pub use route::{Leg, Route, put_down};
pub use shorten::{End, shorten};

const ACTIONS_IN_A_SMALL_STORY: usize = 200;

/// How much work goes into the search for a shorter route than the first that was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    None = 0,
    /// What a hint can afford.
    Some = 250_000,
    Full = 1_200_000,
}

/// A short route from `state` to the goal of `graph`, if there is any.
pub fn to_goal<'a>(
    graph: &mut Graph<'a>,
    state: &State,
    effort: Effort,
) -> Worked<Option<Route<'a>>> {
    let Some(path) = graph.way_to_goal(state)? else {
        return Ok(None);
    };
    along(graph, state, &path, End::Goal, effort).map(Some)
}

/// Spells `path` out and shortens it. It gives no route that does not truly come to `end`.
pub fn along<'a>(
    graph: &mut Graph<'a>,
    start: &State,
    path: &Path,
    end: End,
    effort: Effort,
) -> Worked<Route<'a>> {
    let mut route = spell_out::along(&graph.solver, start, path)?;
    if !end.is_reached(graph, &route.last)? {
        return Err(OutOfWork);
    }
    shorten(graph, &mut route, end);
    Ok(improved(graph, &route, end, effort).unwrap_or(route))
}

fn improved<'a>(
    graph: &mut Graph<'a>,
    route: &Route,
    end: End,
    effort: Effort,
) -> Option<Route<'a>> {
    let work = graph.solver.work.clone();
    let shorter = work.within(effort as usize, || {
        shortest::shorter_than(graph, route, end)
    });
    let mut shorter = shorter.ok()??;
    shorten(graph, &mut shorter, end);
    Some(shorter)
}

/// A route to the simplest win, unless another win is nearer and its route `is_welcome`.
pub fn to_win<'a>(
    winning: &mut Winning<'a>,
    state: &State,
    effort: Effort,
    is_welcome: fn(&Route) -> bool,
) -> Worked<Option<Route<'a>>> {
    let (solver, wins) = (winning.solver(), winning.any.goal.rules().to_vec());
    let Some(graph) = winning.graph_for(state)? else {
        return Ok(None);
    };
    let (mut goal, mut best) = (
        graph.goal.clone(),
        to_goal(graph, state, Effort::None)?.ok_or(OutOfWork)?,
    );
    for rule in wins
        .into_iter()
        .filter(|rule| graph.goal.rules() != [*rule])
    {
        let mut other = Graph::new(&solver, Goal::Win(vec![rule]));
        if let Ok(Some(route)) = solver
            .work
            .on_share(4, || to_goal(&mut other, state, Effort::None))
            && route.legs.len() < best.legs.len()
            && is_welcome(&route)
        {
            (goal, best) = (other.goal, route);
        }
    }
    if effort == Effort::None {
        return Ok(Some(best));
    }
    // In a big story, looking for every win at once would spread the search too thin.
    let graph = match solver.actions().len() <= ACTIONS_IN_A_SMALL_STORY {
        true => &mut winning.any,
        false => &mut Graph::new(&solver, goal),
    };
    let shorter = improved(graph, &best, End::Goal, effort);
    let mut best = shorter
        .filter(|it| is_welcome(it) || !is_welcome(&best))
        .unwrap_or(best);
    shorten(&mut winning.any, &mut best, End::Goal);
    Ok(Some(best))
}

/// The same as [`to_win`], but a route that no chance can spoil comes before any other.
pub fn to_safest_win<'a>(
    winning: &mut Winning<'a>,
    state: &State,
    effort: Effort,
    is_welcome: fn(&Route) -> bool,
) -> Worked<Route<'a>> {
    let route = to_win(winning, state, effort, is_welcome)?.ok_or(OutOfWork)?;
    let solver = winning.solver().with(Outlook::Careful);
    let is_sure = |it: &Route| solver.work.on_share(4, || it.could_fail(0, &it.legs)) == Ok(false);
    if is_sure(&route) {
        return Ok(route);
    }
    let careful = || {
        to_win(
            &mut Winning::new(&solver, state)?,
            state,
            effort,
            is_welcome,
        )
    };
    let safe = solver.work.on_share(4, careful).unwrap_or(None);
    Ok(safe.filter(is_sure).unwrap_or(route))
}
