//! Getting ready for a fight. A search trusts to luck, but a player should not have to.

use engine::state::Rest;
use engine::{State, View};
use story::{Command, Noun, Object, Place, Verb, Ware};

use super::{Aim, Supply};
use crate::Solver;
use crate::graph::Graph;
use crate::macro_action::Luck;
use crate::relevance::Relevance;
use crate::route::{Leg, Route, put_down};
use crate::things::is_loose;
use crate::token::Token;
use crate::work::Worked;
use crate::zones::Ways;

/// Something to be had at a place, and the command that gets it, if arriving is not enough.
type Source = (Object, Place, Option<Command>);

/// The next trip that would make a fight with `foe` safer, if one is needed and can be made.
pub fn fetch(graph: &mut Graph, state: &State, foe: Object) -> Worked<Option<(Aim, Vec<Leg>)>> {
    let solver = graph.solver;
    let view = View::new(solver.world, state);
    if view.can_outlast(foe) {
        return Ok(None);
    }
    let rested = State {
        health: view.world.health.unwrap_or(0),
        ..state.clone()
    };
    let wants = match View::new(view.world, &rested).can_outlast(foe) {
        true => [Supply::Healing, Supply::Food, Supply::Money, Supply::WayOut],
        false => [Supply::Food, Supply::Money, Supply::WayOut, Supply::Healing],
    };
    let relevance = Relevance::new(solver, state, &graph.goal)?;
    let ways = Ways::new(solver, |walk, _| {
        view.holds(&walk.condition) && relevance.relaxed.rivals(walk).next().is_none()
    });
    for supply in wants {
        let mut sources = sources(supply, solver, view, foe);
        while let Some(walk) = ways.walk(view, &|place| sources.iter().any(|it| it.1 == place)) {
            let place = walk.last().map_or(view.place, |(_, place)| *place);
            let nearest = sources.iter().position(|it| it.1 == place).unwrap_or(0);
            let (object, _, command) = sources.remove(nearest);
            let mut trip = Route::new(solver, state);
            for (step, _) in walk {
                trip.play(step, Luck::Good, None)?;
            }
            if let Some(command) =
                command.filter(|_| !has_gained(supply, object, view, trip.view()))
            {
                make_room(&mut trip, &relevance, supply)?;
                trip.play(command, Luck::Good, None)?;
            }
            if has_gained(supply, object, view, trip.view())
                && ways.walk(trip.view(), &|it| it == view.place).is_some()
                && graph.can_win(&trip.state)?
            {
                return Ok(Some((Aim::Prepare(supply, object, place), trip.legs)));
            }
        }
    }
    Ok(None)
}

fn has_gained(supply: Supply, object: Object, before: View, after: View) -> bool {
    let carried = |view: View| view.backpack.iter().filter(|it| **it == object).count();
    match supply {
        Supply::Food | Supply::WayOut => carried(after) > carried(before),
        Supply::Money => after.coins > before.coins,
        Supply::Healing => after.health > before.health,
    }
}

/// Drops something that is no use in a fight and no use to the goal, if there must be room.
fn make_room(trip: &mut Route, relevance: &Relevance, supply: Supply) -> Worked<()> {
    let view = trip.view();
    let is_spare =
        |it: &Object| !relevance.matters(Token::Held(*it)) && view.world[*it].remedy.is_none();
    match view.backpack.iter().copied().find(is_spare) {
        Some(thing) if supply != Supply::Healing && !view.has_room() => {
            trip.play(put_down(thing), Luck::Good, None)
        }
        _ => Ok(()),
    }
}

fn sources(supply: Supply, solver: &Solver, view: View, foe: Object) -> Vec<Source> {
    let world = view.world;
    let lying = |is_wanted: &dyn Fn(Object) -> bool| -> Vec<Source> {
        let lying = view
            .lying
            .iter()
            .filter(|it| is_loose(it, view) && is_wanted(it.object));
        let take = |thing| Some(Verb::Take.on(Noun::Thing(thing)));
        lying
            .map(|it| (it.object, it.place, take(it.object)))
            .collect()
    };
    let place_of = |object| {
        let lying = view.lying.iter().find(|it| it.object == object);
        lying.map(|it| it.place).or(world.home(world.noun(object)))
    };
    let is_remedy = |object: Object| world[object].remedy.is_some();
    let mut food_for_sale = world.wares.iter().filter(|ware| is_remedy(ware.thing));
    match supply {
        Supply::Food => {
            let is_free = |ware: &Ware| ware.free.is_some_and(|given| !view.has(given));
            let affordable = food_for_sale.filter(|ware| is_free(ware) || ware.price <= view.coins);
            let bought = affordable.filter_map(|ware| {
                let buy = Verb::Buy.on(Noun::Thing(ware.thing));
                Some((ware.thing, place_of(ware.seller)?, Some(buy)))
            });
            lying(&is_remedy).into_iter().chain(bought).collect()
        }
        Supply::Money => {
            let is_short = food_for_sale.any(|ware| ware.price > view.coins);
            let coins = view
                .lying
                .iter()
                .filter(|it| Some(it.object) == world.money);
            let coins = coins.filter(|it| is_short && it.rest == Rest::Unfound);
            coins.map(|it| (it.object, it.place, None)).collect()
        }
        Supply::WayOut => lying(&|thing| {
            !view.backpack.contains(&thing)
                && solver
                    .actions
                    .iter()
                    .any(|it| it.calms_with(foe, thing, world))
        }),
        Supply::Healing => {
            let fixed = world
                .objects()
                .filter(|it| !world.noun(*it).is_thing() && is_remedy(*it));
            let source = |object| Some((object, place_of(object)?, Some(world.usual_use(object))));
            fixed.filter_map(source).collect()
        }
    }
}
