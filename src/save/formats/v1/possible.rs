//! Tells a state that version 1 could reach from one that was damaged or made up.

use super::state::{PLACES, StateV1, THINGS};

const CENTRE: [&str; 4] = ["crossroads", "stones", "glade", "bridge"];
const LOOSE_COINS: usize = 3;

type Check = fn(&StateV1) -> bool;

/// The first reason why `state` cannot be.
pub fn objection(state: &StateV1) -> Option<&'static str> {
    let checks: [(Check, &str); 8] = [
        (|state| state.health <= 3, "health is above 3"),
        (
            |state| (state.health == 0) == (state.phase == "dead"),
            "health is 0 only for the dead",
        ),
        (
            |state| state.backpack.len() <= 6,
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
    let failed = checks.into_iter().find(|(holds, _)| !holds(state));
    failed.map(|(_, cause)| cause)
}

fn fight_is_possible(state: &StateV1) -> bool {
    match state.phase.as_str() {
        "fighting" => state.place == "lair" && (1..=3).contains(&state.dragon_health),
        "won" => state.place == "lair",
        _ => true,
    }
}

fn path_is_possible(state: &StateV1) -> bool {
    let square = |id: &str| PLACES.iter().position(|place| *place == id).unwrap_or(0);
    let arrived = match &state.came_from {
        Some(before) => {
            let (from, to) = (square(before), square(&state.place));
            (from / 4).abs_diff(to / 4) + (from % 4).abs_diff(to % 4) == 1
                && state.visited.contains(before)
        }
        None => CENTRE.contains(&state.place.as_str()),
    };
    arrived
        && state.visited.contains(&state.place)
        && is_distinct(&state.visited)
        && is_distinct(&state.loose_coins)
}

fn facts_are_possible(state: &StateV1) -> bool {
    let spent_after_won = THINGS
        .iter()
        .filter_map(|thing| thing.spent_by.zip(thing.won_by));
    let mut orders = spent_after_won.chain([
        ("crook-broken", "apple-hooked"),
        ("crook-broken", "helmet-hooked"),
        ("bell-rung", "clapper-hung"),
        ("wolf-lulled", "wolf-calmed"),
        ("wolf-fed", "wolf-calmed"),
        ("wolf-healed", "wolf-calmed"),
    ]);
    is_distinct(&state.facts)
        && orders.all(|(later, earlier)| !state.has(later) || state.has(earlier))
}

fn things_add_up(state: &StateV1) -> bool {
    let coins = usize::from(state.coins) + state.loose_coins.len();
    let Some(coins_spent) = LOOSE_COINS.checked_sub(coins) else {
        return false;
    };
    THINGS.iter().all(|thing| {
        let count = state.things().filter(|id| *id == thing.id).count();
        let is_about = thing.won_by.is_none_or(|fact| state.has(fact))
            && !thing.spent_by.is_some_and(|fact| state.has(fact));
        match thing.id {
            "bread" => count <= usize::from(state.has("free-loaf-given")) + coins_spent,
            "potion" => count <= 2,
            _ => count == usize::from(is_about),
        }
    })
}

fn offer_is_possible(state: &StateV1) -> bool {
    let mut lying = state.unfound.iter().chain(&state.dropped);
    match state
        .offer
        .as_ref()
        .map(|offer| offer.strip_prefix("take-"))
    {
        Some(Some(offered)) => {
            lying.any(|(thing, place)| thing == offered && *place == state.place)
        }
        Some(None) => state.place == "bakery",
        None => true,
    }
}

/// Quick even on a huge list: with so few values, a repeat turns up among its first entries.
fn is_distinct(list: &[String]) -> bool {
    (list.iter().enumerate()).all(|(index, item)| !list[..index].contains(item))
}
