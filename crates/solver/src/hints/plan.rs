//! The advice for each position on the way to a goal, as far as the first fight.

use engine::{State, View, rules};
use story::{Object, Verb};

use super::{Advice, Aim, supplies};
use crate::goal::Goal;
use crate::graph::Graph;
use crate::route::Leg;
use crate::winning::Winning;
use crate::work::Worked;

#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// Each position, and the advice for it.
    pub steps: Vec<(State, Advice)>,
    /// The foe that it attacks, if the player is then no better off than now.
    pub only_attacks: Option<Object>,
}

/// A plan for the simplest win, unless another is nearer and needs no fight.
pub fn to_win(winning: &mut Winning, state: &State) -> Worked<Option<Plan>> {
    let (solver, wins) = (winning.any.solver, winning.any.goal.rules().to_vec());
    let Some(graph) = winning.graph_for(state)? else {
        return Ok(None);
    };
    let mut nearest: Option<(usize, Graph)> = None;
    let others = wins.into_iter().map(|rule| Goal::Win(vec![rule]));
    for goal in others.filter(|goal| *goal != graph.goal) {
        let mut other = Graph::new(solver, goal);
        if let Ok(Some((_, route))) = solver.work.on_share(4, || other.route_to_goal(state))
            && !route.legs.iter().any(|leg| leg.state.is_fighting())
            && (nearest.as_ref()).is_none_or(|(moves, _)| route.legs.len() < *moves)
        {
            nearest = Some((route.legs.len(), other));
        }
    }
    if let Some((moves, other)) = &mut nearest
        && (graph.route_to_goal(state)?).is_some_and(|(_, route)| *moves < route.legs.len())
    {
        return Ok(plan(other, state)?.map(|(plan, _)| plan));
    }
    Ok(plan(graph, state)?.map(|(plan, _)| plan))
}

/// A plan for the goal of `graph`, and how things would stand on reaching it.
pub fn plan(graph: &mut Graph, state: &State) -> Worked<Option<(Plan, State)>> {
    let world = graph.solver.world;
    let Some((macro_actions, route)) = graph.route_to_goal(state)? else {
        return Ok(None);
    };
    let asked_about = (macro_actions.last()).and_then(|last| last.rule);
    let asked_about = asked_about.filter(|_| matches!(graph.goal, Goal::Use(_)));
    let step = |leg: &Leg, aim: Option<Aim>| {
        let macro_action = &macro_actions[leg.macro_action];
        let advice = Advice {
            aim: aim.unwrap_or(Aim::Act {
                command: macro_action.command,
                rule: macro_action.rule,
                // Its rule may apply before the player gets to where the search tried it.
                place: (route
                    .legs
                    .iter()
                    .rfind(|it| it.macro_action == leg.macro_action))
                .map_or(macro_action.place, |last| last.state.place),
                fetches: leg.fetches,
            }),
            command: leg.command,
            towards: asked_about.filter(|_| aim.is_some() || macro_action.rule != asked_about),
        };
        (rules::position(View::new(world, &leg.state)), advice)
    };

    // What to do in a fight depends on the dice, so the plan stops where one begins.
    let mut legs = &route.legs[..];
    let mut plan = Plan::default();
    let mut supplies = Vec::new();
    let in_fight =
        (legs.iter().enumerate()).find_map(|(index, leg)| Some((index, leg.state.foe()?)));
    match in_fight {
        Some((0, _)) => legs = &legs[..1],
        Some((first_blow, foe)) => {
            let is_approach = |leg: &Leg| leg.command.verb == Verb::Go && leg.fetches.is_none();
            let last_macro_action = legs[..first_blow - 1]
                .iter()
                .rposition(|leg| !is_approach(leg));
            let approach = last_macro_action.map_or(0, |index| index + 1);
            match supplies::fetch(graph, &legs[approach].state, foe)? {
                Some((aim, trip)) => {
                    supplies.extend(trip.iter().map(|leg| step(leg, Some(aim))));
                    legs = &legs[..approach];
                }
                None => {
                    plan.only_attacks =
                        Some(foe).filter(|_| !is_better(&legs[first_blow - 1].state, state));
                    legs = &legs[..first_blow];
                }
            }
        }
        None => {}
    }
    plan.steps = legs
        .iter()
        .map(|leg| step(leg, None))
        .chain(supplies)
        .collect();
    Ok(Some((plan, route.state)))
}

fn is_better(later: &State, now: &State) -> bool {
    later.health > now.health
        || later.facts.len() > now.facts.len()
        || later.backpack.iter().any(|it| !now.backpack.contains(it))
}
