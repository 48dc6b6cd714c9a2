//! Leaves out of a route every errand and every step that it can do without.

use std::ops::Range;

use story::{Command, Place, Verb};

use super::route::{Leg, Route};
use crate::Played;
use crate::luck::{Luck, Outlook};
use crate::search::Graph;
use crate::work::Worked;

/// Where a route is meant to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Goal,
    /// To a position from which the goal cannot be reached, though the story could go on for ever.
    Doom,
}

impl End {
    pub fn is_reached(self, graph: &mut Graph, played: &Played) -> Worked<bool> {
        Ok(match self {
            End::Goal => graph.goal.is_met(played),
            End::Doom => {
                !played.state.is_over()
                    && !graph.can_win(&played.state)?
                    && graph.can_go_on_for_ever(&played.state)?
            }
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

impl Errand {
    fn of(leg: &Leg) -> Self {
        Errand {
            place: Some(leg.state.place),
            came_from: leg.state.came_from,
            command: leg.command,
            luck: leg.luck,
        }
    }
}

/// If the work runs out, the route is as short as it has become by then.
pub fn shorten(graph: &mut Graph, route: &mut Route, end: End) {
    let work = graph.solver.work.clone();
    work.on_share(2, || while pass(graph, route, end) == Ok(true) {});
}

/// Tries each errand in turn, the last one first, and says whether that gained anything.
fn pass(graph: &mut Graph, route: &mut Route, end: End) -> Worked<bool> {
    let length = route.legs.len();
    for number in (0..route.errands().count()).rev() {
        route
            .solver
            .work
            .spend(4 * (route.legs.len() + route.solver.world.places().len()))?;
        for (first_leg, errands) in other_endings(route, number) {
            if try_ending(graph, route, first_leg, &errands, end)? {
                break;
            }
        }
    }
    Ok(route.legs.len() < length)
}

/// What might be done instead about the errand with this number: each is the first leg to replace,
/// and all the errands from there on.
fn other_endings(route: &Route, number: usize) -> Vec<(usize, Vec<Errand>)> {
    let Some((own_leg, leg)) = route.errands().nth(number) else {
        return Vec::new();
    };
    let errands_in = |legs: Range<usize>| {
        let errands = route.errands().filter(|(index, _)| legs.contains(index));
        Vec::from_iter(errands.map(|(_, leg)| Errand::of(leg)))
    };
    let (own, rest) = (Errand::of(leg), errands_in(own_leg + 1..route.legs.len()));
    let before = route.legs[..own_leg].iter().rposition(|it| !it.is_walk);
    let first_leg = before.map_or(0, |index| index + 1);
    let mut endings = vec![(first_leg, rest.clone())];
    // A switch that is thrown twice may not need throwing at all.
    if let Some(twin) = rest
        .iter()
        .position(|it| it.command == own.command && leg.rule.is_some())
    {
        endings.push((first_leg, [&rest[..twin], &rest[twin + 1..]].concat()));
    }
    // Against the clock each step is an errand, and a side trip can only be left out whole.
    let back = rest.iter().position(|it| it.place == own.place);
    if let Some(back) = back.filter(|it| *it > 0 && own.command.verb == Verb::Go) {
        endings.push((first_leg, rest[back..].to_vec()));
    }
    if first_leg == own_leg {
        return endings;
    }
    // It may not need the walk, or so long a one.
    let shortest_walk = route
        .solver
        .view(&route.legs[first_leg].state)
        .route(leg.state.place, &|_| true);
    let is_roundabout = shortest_walk.is_some_and(|walk| first_leg + walk.len() < own_leg);
    for place in [None].into_iter().chain(is_roundabout.then_some(own.place)) {
        endings.push((first_leg, [&[Errand { place, ..own }], &rest[..]].concat()));
    }
    // Things that take a trip of their own could perhaps have been picked up in passing.
    let takes = route.legs[own_leg..]
        .iter()
        .take_while(|it| it.command.verb == Verb::Take);
    let takes: Vec<Errand> = takes.map(Errand::of).collect();
    let next = route.legs[own_leg..]
        .iter()
        .find(|it| it.state.place != leg.state.place);
    let is_trip = next.is_some_and(|it| Some(it.state.place) == leg.state.came_from);
    let passing = route.legs[..first_leg]
        .iter()
        .rposition(|it| it.state.place == leg.state.place);
    if let Some(passing) = passing.filter(|_| is_trip && !takes.is_empty()) {
        let later = &rest[takes.len() - 1..];
        endings.push((
            passing,
            [&takes[..], &errands_in(passing..own_leg), later].concat(),
        ));
    }
    endings
}

/// Puts `errands` in place of the legs from `first_leg` on, if that is shorter and comes to `end`.
fn try_ending(
    graph: &mut Graph,
    route: &mut Route,
    first_leg: usize,
    errands: &[Errand],
    end: End,
) -> Worked<bool> {
    let mut attempt = |is_walked| -> Worked<Option<Route>> {
        let mut ending = Route::new(&route.solver, &route.legs[first_leg].state);
        for errand in errands {
            run(&mut ending, errand, is_walked)?;
            if ending.state().is_over() || graph.goal.is_met(&ending.last) {
                break;
            }
        }
        let is_shorter = first_leg + ending.legs.len() < route.legs.len();
        Ok((is_shorter && end.is_reached(graph, &ending.last)?).then_some(ending))
    };
    // Most attempts fail, and that shows sooner if the player is spared the walking.
    if attempt(false)?.is_none() {
        return Ok(false);
    }
    let Some(ending) = attempt(true)? else {
        return Ok(false);
    };
    if route.solver.outlook == Outlook::Careful && route.could_fail(first_leg, &ending.legs)? {
        return Ok(false);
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
        let is_idle = |leg: &Leg| leg.rule.is_none() && leg.state == *route.state();
        if route.legs.last().is_some_and(is_idle) {
            route.take_back();
        }
    }
    Ok(())
}
