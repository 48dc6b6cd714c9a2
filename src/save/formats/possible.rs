//! Tells a state that play could reach from one that was damaged or made up.
//!
//! The rules and the hints rely on all of this, so nothing from outside gets past without it.

use crate::forest::state::{
    BACKPACK_SIZE, DRAGON_HEALTH, FULL_HEALTH, LOOSE_COINS, Offer, Phase, SCATTERED, State,
};
use crate::forest::world::{Fact, Place, Source, Thing};

type Check = fn(&State) -> bool;

/// The first reason why `state` cannot be.
pub fn objection(state: &State) -> Option<&'static str> {
    let checks: [(Check, &str); 8] = [
        (|state| state.health <= FULL_HEALTH, "health is above 3"),
        (
            |state| (state.health == 0) == (state.phase == Phase::Dead),
            "health is 0 only for the dead",
        ),
        (
            |state| state.backpack.len() <= BACKPACK_SIZE,
            "the backpack holds more than 6 things",
        ),
        (
            fight_is_possible,
            "the fight with the dragon does not add up",
        ),
        (path_is_possible, "the player could not have walked there"),
        (facts_are_possible, "its deeds are repeated or out of order"),
        (
            things_add_up,
            "a thing or a coin is missing, or there are too many",
        ),
        (offer_is_possible, "nothing here could make that offer"),
    ];
    checks
        .into_iter()
        .find(|(holds, _)| !holds(state))
        .map(|(_, cause)| cause)
}

fn fight_is_possible(state: &State) -> bool {
    match state.phase {
        Phase::Fighting { dragon_health } => {
            state.place == Place::Lair && (1..=DRAGON_HEALTH).contains(&dragon_health)
        }
        Phase::Won => state.place == Place::Lair,
        Phase::Exploring | Phase::Dead => true,
    }
}

fn path_is_possible(state: &State) -> bool {
    let arrived = match state.came_from {
        Some(before) => before.distance(state.place) == 1 && state.has_visited(before),
        None => Place::CENTRE.contains(&state.place),
    };
    arrived
        && state.has_visited(state.place)
        && is_distinct(&state.visited)
        && is_distinct(&state.loose_coins)
}

fn facts_are_possible(state: &State) -> bool {
    let follows = |later, earlier| !state.has(later) || state.has(earlier);
    let won_before_spent =
        Thing::ALL.iter().all(
            |thing| match (thing.entry().source, thing.entry().spent_by) {
                (Source::Held(_, won), Some(spent)) => follows(spent, won),
                _ => true,
            },
        );
    let others = [
        (Fact::CrookBroken, Fact::AppleHooked),
        (Fact::CrookBroken, Fact::HelmetHooked),
        (Fact::BellRung, Fact::ClapperHung),
        (Fact::WolfLulled, Fact::WolfCalmed),
        (Fact::WolfFed, Fact::WolfCalmed),
        (Fact::WolfHealed, Fact::WolfCalmed),
    ];
    is_distinct(&state.facts)
        && won_before_spent
        && others
            .into_iter()
            .all(|(later, earlier)| follows(later, earlier))
}

fn things_add_up(state: &State) -> bool {
    let coins = usize::from(state.coins) + state.loose_coins.len();
    let Some(coins_spent) = LOOSE_COINS.checked_sub(coins) else {
        return false;
    };
    Thing::ALL.iter().all(|&thing| {
        let carried = state
            .backpack
            .iter()
            .filter(|other| **other == thing)
            .count();
        let count = carried
            + state
                .lying
                .iter()
                .filter(|lying| lying.thing == thing)
                .count();
        let is_spent = thing.entry().spent_by.is_some_and(|fact| state.has(fact));
        match thing {
            Thing::Bread => count <= usize::from(state.has(Fact::FreeLoafGiven)) + coins_spent,
            Thing::Potion => count <= SCATTERED.iter().filter(|other| **other == thing).count(),
            _ => count == usize::from(!is_spent && state.held_at(thing).is_none()),
        }
    })
}

fn offer_is_possible(state: &State) -> bool {
    match state.offer {
        Some(Offer::Take(thing)) => state.lies_here(thing),
        Some(Offer::TalkToBaker | Offer::BuyBread) => state.place == Place::Bakery,
        None => true,
    }
}

/// Quick even on a huge list: with so few values, a repeat turns up among its first entries.
fn is_distinct<T: PartialEq>(list: &[T]) -> bool {
    list.iter()
        .enumerate()
        .all(|(index, item)| !list[..index].contains(item))
}
