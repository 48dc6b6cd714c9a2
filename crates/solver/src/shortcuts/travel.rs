//! Which actions are only travel, and which of those stay possible once they are possible.
//!
//! An exit is travel, and so is a rule whose `move:` is all of it that matters.

use engine::View;
use story::{Check, Noun, Object, Place, Test};

use super::relevance::Matters;
use super::ways::{Keys, Way};
use crate::Solver;
use crate::actions::{Action, Part, Token, bounds, carrying};
use crate::work::Worked;

/// One bit of [`Keys`] is kept for the zones' own use.
const MOST_KEYS: usize = Keys::BITS as usize - 1;

/// Where `action` takes the player, if nothing else that matters comes of it.
pub fn destination(action: &Action, matters: &Matters, view: View) -> Option<Place> {
    let mut destinations = action.destinations();
    destinations.next().filter(|_| {
        !action.is_event()
            && destinations.next().is_none()
            && !(action.writes(Part::Fight) || action.writes(Part::Ending))
            && matters.changes(action, view).next().is_none()
    })
}

/// The free things that must be in hand for some travel. There are none if the backpack could not
/// hold one of them and one thing more.
pub fn keys(solver: &Solver, view: View, matters: &Matters) -> Vec<Object> {
    let moving = matters
        .each_action(solver)
        .filter(|it| it.writes(Part::Player) && !it.is_event());
    let mut keys: Vec<Object> = moving
        .flat_map(|it| it.carried().chain(things(it)))
        .collect();
    keys.sort_unstable();
    keys.dedup();
    keys.retain(|it| view.world.noun(*it).is_thing() && matters.is_free(*it));
    if keys.len() > MOST_KEYS || view.world.backpack == Some(1) {
        keys.clear();
    }
    keys
}

pub fn bits(things: impl IntoIterator<Item = Object>, keys: &[Object]) -> Keys {
    let indices = things
        .into_iter()
        .filter_map(|it| keys.binary_search(&it).ok());
    indices.fold(0, |bits, index| bits | 1 << index)
}

/// Whether travel that has once been possible stays so, for a player who has its `keys`.
pub fn is_reliable(action: &Action, matters: &Matters, keys: &[Object], view: View) -> bool {
    let (world, relaxed) = (view.world, &matters.relaxed);
    let lasts = |test: Test| {
        let is_kept = Token::needed_by(test).is_some_and(|token| relaxed.keeps(token));
        match Part::read_by(test) {
            Part::Fact(_) => is_kept,
            Part::Object(thing) => is_kept || (test.wanted && keys.contains(&thing)),
            Part::Visits => test.wanted,
            Part::Player => true,
            // An exit must be there to flee through, too.
            Part::Fight => !test.wanted && action.rule().is_some(),
            Part::Ending => !test.wanted,
            Part::Number(_) => match test.check {
                Check::Number(number, ordering, _) => bounds(number, ordering, test.wanted)
                    .iter()
                    .all(|it| relaxed.keeps(*it)),
                _ => false,
            },
            Part::Health | Part::Room | Part::Chance(_) | Part::Mixed => false,
        }
    };
    let may_be_dark = action
        .place
        .is_some_and(|it| relaxed.may_be_dark(it, world));
    let may_vanish = |noun| match noun {
        Noun::Fixture(it) => world[it].is_movable || may_be_dark || action.place.is_none(),
        Noun::Thing(_) | Noun::Place(_) | Noun::Direction(_) => false,
    };
    demands(action).all(lasts)
        && !action.command.nouns().any(may_vanish)
        && relaxed.rivals(action).next().is_none()
}

/// All the reliable travel that is possible now, given its keys.
pub fn open_ways(
    solver: &Solver,
    view: View,
    matters: &Matters,
    keys: &[Object],
) -> Worked<Vec<Way>> {
    let mut ways = Vec::new();
    let is_open = |test: Test| match Part::read_by(test) {
        Part::Player | Part::Fight => true,
        Part::Object(thing) if keys.contains(&thing) => true,
        _ => view.holds(&[test]),
    };
    for action in matters.each_action(solver) {
        if let Some(to) = destination(action, matters, view)
            && is_reliable(action, matters, keys, view)
            && demands(action).all(is_open)
        {
            let keys = bits(action.carried().chain(things(action)), keys);
            let command = action.command;
            let places = action.places(view.world);
            solver.work.spend(places.len())?;
            ways.extend(places.into_iter().map(|from| Way {
                from,
                to,
                command,
                keys,
                is_exit: action.rule().is_none(),
            }));
        }
    }
    Ok(ways)
}

/// Its condition, and that it is done with its things in hand and not just in sight.
fn demands(action: &Action) -> impl Iterator<Item = Test> {
    (action.condition.iter().copied()).chain(things(action).map(carrying))
}

fn things(action: &Action) -> impl Iterator<Item = Object> {
    let things = action.command.nouns().filter(|noun| noun.is_thing());
    things.filter_map(Noun::object)
}
