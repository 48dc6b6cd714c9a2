//! Tells a state that the rules can play from one that was damaged or made up.
//!
//! The rules rely on all of this, so nothing from outside gets past without it. It does not ask
//! whether the story's puzzles could have led here, since the story may have been edited.

use base::order::{Order, Set, copies};
use base::text::is_control;
use engine::View;
use engine::state::{Offer, Phase, Rest, State};
use story::{MOST_OF_A_NUMBER, Noun, Object};

use crate::game::naming::MOST_LETTERS_IN_A_NAME;

/// More of one ware than anyone will buy, and few enough to list.
const MOST_WARES: usize = 10_000;

/// The first reason why the state cannot be, in a game that was laid out as `start`.
pub fn objection(view: View, start: &State) -> Option<String> {
    let world = view.world;
    let (full, size) = (world.health.unwrap_or(0), world.backpack);
    Some(if view.health > full {
        format!("health is above {full}")
    } else if full > 0 && view.health == 0 && view.phase != Phase::Lost {
        "health is 0 only for the dead".to_owned()
    } else if let Some(size) = size.filter(|size| view.backpack.len() > usize::from(*size)) {
        format!("the backpack holds more than {size} things")
    } else if !fight_is_possible(view) {
        "the fight does not add up".to_owned()
    } else if !path_is_possible(view) {
        "the player could not have walked there".to_owned()
    } else if view.facts.windows(2).any(|pair| pair[0] == pair[1]) {
        "its deeds are repeated".to_owned()
    } else if view.numbers.iter().any(|it| *it > MOST_OF_A_NUMBER) {
        format!("a number is above {MOST_OF_A_NUMBER}")
    } else if view.name.chars().count() > MOST_LETTERS_IN_A_NAME || view.name.contains(is_control) {
        "nobody could have typed that name".to_owned()
    } else if !things_add_up(view, start) || !holders_are_possible(view) {
        "something is where it cannot be, or there are too many".to_owned()
    } else if !offer_is_possible(view) {
        "nothing here could make that offer".to_owned()
    } else {
        return None;
    })
}

fn fight_is_possible(view: View) -> bool {
    let Phase::Fighting { foe, health } = view.phase else {
        return true;
    };
    view.lying_at(view.place)
        .iter()
        .any(|lying| lying.object == foe)
        && (view.world[foe].foe).is_some_and(|foe| (1..=foe.health).contains(&health))
}

fn path_is_possible(view: View) -> bool {
    let visited: Set<_> = view.visited.iter().copied().collect();
    visited.count() == view.visited.len()
        && visited.contains(&view.place)
        && view
            .came_from
            .is_none_or(|before| visited.contains(&before))
}

fn things_add_up(view: View, start: &State) -> bool {
    let world = view.world;
    let census = |state: &State| {
        let lying = state
            .lying
            .iter()
            .map(|it| it.object)
            .chain(state.stowed.iter().map(|it| it.object));
        let mut objects: Vec<Object> = lying.chain(state.backpack.iter().copied()).collect();
        objects.order();
        objects
    };
    let (at_start, now) = (census(start), census(view.state));
    let most = |object: Object| match world.ware(world.noun(object)) {
        Some(_) => MOST_WARES,
        None => copies(&at_start, &object).max(world[object].is_movable.into()),
    };
    let is_thing = |object: Object| world.noun(object).is_thing();
    now.iter()
        .all(|object| copies(&now, object) <= most(*object))
        && view.backpack.iter().all(|object| is_thing(*object))
        && (view.lying.iter())
            .all(|it| is_thing(it.object) || matches!(it.rest, Rest::Unfound | Rest::Dropped))
}

/// Only things are stowed, only in what can hold them, and nothing is inside itself.
fn holders_are_possible(view: View) -> bool {
    let (world, mut left) = (view.world, view.stowed.clone());
    while !left.is_empty() {
        let holders: Set<Object> = left.iter().map(|it| it.holder).collect();
        if left
            .extract_if(.., |it| !holders.contains(&it.object))
            .count()
            == 0
        {
            return false;
        }
    }
    view.stowed.iter().all(|it| {
        world.noun(it.object).is_thing()
            && world.holds_things(world.noun(it.holder)).is_some()
            && matches!(it.rest, Rest::Unfound | Rest::Dropped)
    })
}

fn offer_is_possible(view: View) -> bool {
    match view.offer {
        Some(Offer::Take(thing)) => view.lies_here(Noun::Thing(thing)),
        Some(Offer::Talk(seller) | Offer::Buy(seller)) => {
            view.wares().any(|ware| ware.seller == seller)
        }
        None => true,
    }
}
