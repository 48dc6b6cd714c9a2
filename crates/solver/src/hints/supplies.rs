//! Getting ready for a fight. A search trusts to luck, but a player should not have to.

use engine::state::Rest;
use engine::{State, View};
use story::{Command, Noun, Object, Place, Verb, Ware};

use super::{Aim, Supply};
use crate::Solver;
use crate::actions::{ActionKind, Part};
use crate::plays::{Leg, Route, put_down};
use crate::search::{Position, Winning};
use crate::shortcuts::things::is_loose;
use crate::shortcuts::ways::{Way, Ways};
use crate::work::Worked;

/// Something to be had at a place, and the command that gets it, if arriving is not enough.
type Source = (Object, Place, Option<Command>);

/// The next trip from `state` that would make a later `fight` safer, if one is needed and can be made.
pub fn fetch(
    winning: &mut Winning,
    state: &State,
    fight: &State,
) -> Worked<Option<(Aim, Vec<Leg>)>> {
    let solver = &winning.solver();
    let view = View::new(solver.world, state);
    let Some(foe) = fight.foe().filter(|foe| !view.can_outlast(*foe)) else {
        return Ok(None);
    };
    let rested = State {
        health: view.world.health.unwrap_or(0),
        ..state.clone()
    };
    let wants = match View::new(view.world, &rested).can_outlast(foe) {
        true => [Supply::Healing, Supply::Food, Supply::Money, Supply::WayOut],
        false => [Supply::Food, Supply::Money, Supply::WayOut, Supply::Healing],
    };
    let Some(graph) = winning.graph_for(state)? else {
        return Ok(None);
    };
    let node = graph.add(state)?;
    let position = graph.position(node);
    let ways = open_exits(solver, view, &position);
    for supply in wants {
        let mut sources = sources(supply, solver, view, foe);
        while let Some(walk) = ways.walk(view, 0, &|place| sources.iter().any(|it| it.1 == place)) {
            let place = walk.last().map_or(view.place, |way| way.to);
            solver.work.spend(ways.len())?;
            let nearest = sources.iter().position(|it| it.1 == place).unwrap_or(0);
            let (object, _, command) = sources.remove(nearest);
            let mut trip = Route::new(solver, state);
            for way in walk {
                trip.play(way.command)?;
            }
            if let Some(command) =
                command.filter(|_| !has_gained(supply, object, view, trip.view()))
            {
                make_room(&mut trip, &position, supply)?;
                trip.play(command)?;
            }
            if has_gained(supply, object, view, trip.view())
                && open_exits(solver, trip.view(), &position)
                    .walk(trip.view(), 0, &|it| it == fight.place)
                    .is_some()
                && graph.can_win(trip.state())?
            {
                return Ok(Some((Aim::Prepare(supply, object, place), trip.legs)));
            }
        }
    }
    Ok(None)
}

/// With no rule in the way.
fn open_exits(solver: &Solver, view: View, position: &Position) -> Ways {
    let mut ways = Vec::new();
    for walk in solver.actions() {
        if let (ActionKind::Walk(to), Some(from)) = (walk.kind, walk.place)
            && view.holds(&walk.condition)
            && position.matters.relaxed.rivals(walk).next().is_none()
        {
            ways.push(Way {
                from,
                to,
                command: walk.command,
                keys: 0,
                is_exit: true,
            });
        }
    }
    Ways::new(ways, view.world.places().len())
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
fn make_room(trip: &mut Route, position: &Position, supply: Supply) -> Worked<()> {
    let view = trip.view();
    let is_spare =
        |it: &Object| !position.matters.has(Part::Object(*it)) && view.world[*it].remedy.is_none();
    match view.backpack.iter().copied().find(is_spare) {
        Some(thing) if supply != Supply::Healing && !view.has_room() => trip.play(put_down(thing)),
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
                    .actions()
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
