//! Leaves out of a route every errand that it can do without, and the walking that went with it.

use story::{Command, Place, Verb};

use super::route::Route;
use crate::Played;
use crate::luck::Luck;
use crate::search::Graph;
use crate::work::Worked;

/// Where a route is meant to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Goal,
    /// To a position from which the goal cannot be reached, though the story goes on.
    Doom,
}

impl End {
    pub fn is_reached(self, graph: &mut Graph, played: &Played) -> Worked<bool> {
        Ok(match self {
            End::Goal => graph.goal.is_met(played),
            End::Doom => !played.state.is_over() && !graph.can_win(&played.state)?,
        })
    }
}

#[derive(Clone, Copy)]
struct Errand {
    /// `None` for wherever the player is by then.
    place: Option<Place>,
    came_from: Option<Place>,
    command: Command,
    luck: Luck,
}

/// If the work runs out, some will have been left out all the same.
pub fn shorten(graph: &mut Graph, route: &mut Route, end: End) {
    let work = graph.solver.work.clone();
    work.on_share(2, || while pass(graph, route, end) == Ok(true) {});
}

/// Tries each errand in turn, the last one first, and says whether that gained anything.
fn pass(graph: &mut Graph, route: &mut Route, end: End) -> Worked<bool> {
    let length = route.legs.len();
    for number in (0..route.errands().count()).rev() {
        route.solver.work.spend(route.legs.len())?;
        let mut errands = route.errands();
        let before = number.checked_sub(1).and_then(|it| errands.nth(it));
        let first_leg = before.map_or(0, |(index, _)| index + 1);
        let errand = |(_, leg): (usize, &super::Leg)| Errand {
            place: Some(leg.state.place),
            came_from: leg.state.came_from,
            command: leg.command,
            luck: leg.luck,
        };
        let mut errands: Vec<Errand> = errands.map(errand).collect();
        if errands.is_empty() || try_ending(graph, route, first_leg, &errands[1..], end)? {
            continue;
        } else if route.legs[first_leg].is_walk {
            errands[0].place = None;
            try_ending(graph, route, first_leg, &errands, end)?;
        }
    }
    Ok(route.legs.len() < length)
}

/// Puts `errands` in place of the legs from `first_leg` on, if that is shorter and comes to `end`.
fn try_ending(
    graph: &mut Graph,
    route: &mut Route,
    first_leg: usize,
    errands: &[Errand],
    end: End,
) -> Worked<bool> {
    let mut ending = Route::new(&route.solver, &route.legs[first_leg].state);
    // Most attempts fail, and that shows sooner if the player is spared the walking.
    for is_walked in [false, true] {
        ending = Route::new(&route.solver, &route.legs[first_leg].state);
        for errand in errands {
            run(&mut ending, errand, is_walked)?;
            if ending.state().is_over() || graph.goal.is_met(&ending.last) {
                break;
            }
        }
        if first_leg + ending.legs.len() >= route.legs.len()
            || !end.is_reached(graph, &ending.last)?
        {
            return Ok(false);
        }
    }
    route.legs.truncate(first_leg);
    route.legs.extend(ending.legs);
    route.last = ending.last;
    Ok(true)
}

/// An errand that cannot be got to, or that comes to nothing, is passed over.
fn run(route: &mut Route, errand: &Errand, is_walked: bool) -> Worked<()> {
    let place = errand.place.unwrap_or(route.state().place);
    if place != route.state().place {
        if route.state().is_fighting() {
            return Ok(());
        } else if is_walked {
            route
                .solver
                .work
                .spend(4 * route.solver.world.places().len())?;
            for (direction, _) in route.view().route(place, &|_| true).unwrap_or_default() {
                route.play(Verb::Go.on(direction))?;
            }
        } else {
            let state = &mut route.last.state;
            (state.place, state.came_from) = (place, errand.came_from);
        }
    }
    if place == route.state().place {
        route.play_with(errand.command, errand.luck)?;
        let is_idle = |leg: &super::Leg| leg.rule.is_none() && leg.state == *route.state();
        if route.legs.last().is_some_and(is_idle) {
            route.take_back();
        }
    }
    Ok(())
}
