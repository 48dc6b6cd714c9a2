//! The advice for each position on a route.

use story::{Noun, Object, RuleId, Verb, World};

use super::{Advice, Aim, Step, Tactic, supplies};
use crate::actions::carrying;
use crate::luck::Luck;
use crate::plays::{Leg, Route};
use crate::search::Winning;
use crate::work::Worked;

/// As far as the first fight, since what to do in one depends on the dice. If that fight could be
/// lost, it turns aside for supplies. `asked_about` is the rule that the route leads to.
pub fn until_a_fight(
    winning: &mut Winning,
    route: &Route,
    asked_about: Option<RuleId>,
) -> Worked<Vec<Step>> {
    let mut steps = whole(route, asked_about);
    match route.legs.iter().position(|leg| leg.state.is_fighting()) {
        None => {}
        Some(0) => steps.truncate(1),
        Some(first_blow) => {
            steps.truncate(first_blow);
            let approach = approach(route, first_blow);
            if let Some((aim, trip)) = supplies::fetch(
                winning,
                &route.legs[approach].state,
                &route.legs[first_blow].state,
            )? {
                steps.truncate(approach);
                steps.extend(trip.into_iter().map(|leg| {
                    let advice = Advice {
                        towards: asked_about,
                        ..Advice::new(aim, leg.command)
                    };
                    (leg.state, advice)
                }));
            }
        }
    }
    Ok(steps)
}

/// Whether `route` goes back to a fight with `foe` that could be lost, with nothing to be had that
/// would make it safer.
pub fn only_gambles(winning: &mut Winning, route: &Route, foe: Object) -> Worked<bool> {
    let Some(first_blow) = route
        .legs
        .iter()
        .position(|leg| leg.state.foe() == Some(foe))
    else {
        return Ok(false);
    };
    let [approach, fight] =
        [approach(route, first_blow), first_blow].map(|it| &route.legs[it].state);
    Ok(!route.solver.view(fight).can_outlast(foe)
        && supplies::fetch(winning, approach, fight)?.is_none())
}

/// Fights and all, for a route that is known to go as it does.
pub fn whole(route: &Route, asked_about: Option<RuleId>) -> Vec<Step> {
    let Some(mut deed) = route.legs.last() else {
        return Vec::new();
    };
    let (mut steps, mut aim, mut fetches) = (Vec::new(), deed, None);
    // Each leg takes its aim from the next errand, so they are gone through backwards.
    for leg in route.legs.iter().rev() {
        match (leg.rule, leg.command.verb, leg.command.object) {
            (None, Verb::Go | Verb::Drop, _) => {}
            (None, Verb::Take, Some(Noun::Thing(thing))) => {
                aim = if needs(deed, thing, route.solver.world) {
                    deed
                } else {
                    leg
                };
                fetches = Some((thing, leg.state.place));
            }
            _ => (deed, aim, fetches) = (leg, leg, None),
        }
        let advice = Advice {
            aim: match leg.state.is_fighting() {
                true => Aim::Fight(tactic(leg)),
                false => Aim::Act {
                    command: aim.command,
                    rule: aim.rule,
                    place: aim.state.place,
                    fetches,
                },
            },
            command: leg.command,
            towards: asked_about.filter(|it| aim.rule != Some(*it)),
        };
        steps.push((leg.state.clone(), advice));
    }
    steps.reverse();
    steps
}

fn needs(deed: &Leg, thing: Object, world: &World) -> bool {
    let is_weapon = |noun| world.entry(noun).and_then(|it| it.foe?.weapon) == Some(thing);
    (deed.rule).is_some_and(|rule| world[rule].condition.contains(&carrying(thing)))
        || (deed.command.nouns()).any(|it| it == Noun::Thing(thing) || is_weapon(it))
}

fn tactic(leg: &Leg) -> Tactic {
    match (leg.rule, leg.command.verb) {
        (Some(rule), _) => Tactic::Rule(rule),
        (None, Verb::Flee) => Tactic::Run,
        (None, Verb::Eat | Verb::Drink) => Tactic::Heal,
        (None, Verb::Take | Verb::Drop) => Tactic::PickUp,
        (None, _) if leg.luck != Luck::Seeded && leg.state.health == 1 => Tactic::Gamble,
        (None, _) => Tactic::Strike,
    }
}

/// The leg with which the walk up to a fight begins.
fn approach(route: &Route, first_blow: usize) -> usize {
    let last_errand = route.legs[..first_blow - 1]
        .iter()
        .rposition(|leg| leg.command.verb != Verb::Go);
    last_errand.map_or(0, |index| index + 1)
}
