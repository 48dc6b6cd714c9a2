//! Advice on beating the dragon.
//!
//! A blow costs at most 1 health, and healing draws no attack. So a player who heals on their last
//! health is sure to win if health plus remedies exceeds the dragon's health. With no remedy left
//! in the world, the flute and the spring allow any number of safe tries.

use super::Advice;
use super::errands::{at, fetch, whereabouts, with_room};
use crate::forest::command::Command;
use crate::forest::state::{FULL_HEALTH, Lying, Phase, State, count_remedies};
use crate::forest::suggestions::usual_use;
use crate::forest::table::table;
use crate::forest::verbs::Verb;
use crate::forest::world::{Fact, Feature, Noun, Place, Thing};

table! {
    /// The nudge for each aim, and its clue. `{}` says where to go.
    pub enum Aim: (&'static str, &'static str) {
        Arm => ("You will need a weapon. Somebody dropped one near the edge of the forest.", "{}"),
        Retrieve => ("You left your sword behind, and nothing else will dent a dragon.", "{}"),
        Provision => ("The dragon hits back. Bring something that heals.", "You can get bread or a potion {}."),
        Earn => ("You need food, and the baker wants paying.", "There is a coin {}."),
        Escape => ("There is no food left, so you will want a safe way out of the fight.", "Music calms beasts. {}"),
        Recover => ("You are in no state to fight a dragon.", "You can drink and be healed {}."),
        Confront => ("You have all that you need. Follow the smoke.", "The dragon is {}."),
        Venture => ("With no food it may take a few tries, but the flute will keep you safe.", "The dragon is {}. Play the flute if you are down to 1 health."),
        Strike => ("You can afford another blow.", "Use your sword, but never when you are down to 1 health."),
        Heal => ("One more hit would finish you.", "Eat or drink now. The dragon will wait."),
        Rearm => ("What you need is at your feet.", "Picking things up draws no attack."),
        Lull => ("This is not a fight to finish. There is a safe way out.", "Music calms beasts."),
        Run => ("This is not a fight to finish.", "Run, and come back better prepared."),
        Gamble => ("There is no safe move left.", "A last blow wins one time in four. Running is no safer, but `undo` can take back a blow."),
        TryAgain => ("This need not be the end. You can `undo` your last move, or start this forest again.", ""),
        PlayAgain => ("You have won. Another forest is waiting, with everything in new places.", ""),
    }
}

/// Whether a hint on `topic` is a hint on the dragon.
pub fn concerns(state: &State, topic: Noun) -> bool {
    match topic {
        Noun::Thing(thing) => matches!(thing, Thing::Sword | Thing::Flute) || thing.heals(),
        // Until the stones have asked for it, the Song is only what the dragon swallowed.
        Noun::Feature(Feature::Song) => !state.has_visited(Place::Stones),
        Noun::Feature(Feature::Coin) => true,
        _ => matches!(
            topic.home(),
            Some(Place::Lair | Place::Bakery | Place::Spring)
        ),
    }
}

pub fn advise(state: &State) -> Advice {
    match state.phase {
        Phase::Exploring => prepare(state),
        Phase::Fighting { dragon_health } => fight(state, dragon_health),
        Phase::Dead => here(Aim::TryAgain, Verb::Restart.alone()),
        Phase::Won => here(Aim::PlayAgain, Verb::Replay.alone()),
    }
}

fn prepare(state: &State) -> Advice {
    let go_for =
        |aim, place, command| advice(aim, &whereabouts(state, place), at(state, place, command));

    if let Some((clue, command)) = fetch(state, Thing::Sword) {
        let is_left_behind = |lying: &Lying| lying.thing == Thing::Sword && lying.dropped;
        return match state.lying.iter().any(is_left_behind) {
            true => advice(Aim::Retrieve, &clue, command),
            false => advice(Aim::Arm, &clue, command),
        };
    }
    if count_remedies(&state.backpack) == 0 {
        if let Some((place, command)) = nearest_remedy(state) {
            return go_for(Aim::Provision, place, with_room(state, command));
        }
        let coins = state.loose_coins.iter();
        if let Some(&place) = coins.min_by_key(|place| state.place.distance(**place)) {
            // Arriving is enough to pocket it.
            return go_for(Aim::Earn, place, Verb::Look.alone());
        }
        if let Some((clue, command)) = fetch(state, Thing::Flute) {
            return advice(Aim::Escape, &clue, command);
        }
    }
    if state.health < FULL_HEALTH && !state.can_outlast_dragon() {
        return go_for(Aim::Recover, Place::Spring, Verb::Drink.on(Feature::Spring));
    }
    let aim = match state.can_outlast_dragon() {
        true => Aim::Confront,
        false => Aim::Venture,
    };
    go_for(aim, Place::Lair, Verb::Attack.on(Feature::Dragon))
}

/// Where the nearest loaf or potion can be had, and how.
fn nearest_remedy(state: &State) -> Option<(Place, Command)> {
    let lying = state.lying.iter().filter(|lying| lying.thing.heals());
    let mut sources: Vec<_> = lying
        .map(|lying| (lying.place, Verb::Take.on(lying.thing)))
        .collect();
    if !state.has(Fact::FreeLoafGiven) {
        sources.push((Place::Bakery, Verb::Talk.on(Feature::Baker)));
    } else if state.coins > 0 {
        sources.push((Place::Bakery, Verb::Buy.on(Thing::Bread)));
    }
    sources
        .into_iter()
        .min_by_key(|(place, _)| state.place.distance(*place))
}

/// Getting out alive is as good as winning, since the game can always be won from outside a fight.
fn fight(state: &State, dragon_health: u8) -> Advice {
    let at_hand = [state.backpack.clone(), state.things_at(state.place)].concat();
    let strength = state.health + count_remedies(&at_hand);
    let armed = at_hand.contains(&Thing::Sword);
    let wield = |aim, thing| match state.carries(thing) {
        true => here(aim, usual_use(thing)),
        false => here(Aim::Rearm, with_room(state, Verb::Take.on(thing))),
    };

    // The backpack comes first in `at_hand`, so a carried remedy is chosen before one on the ground.
    let remedy = at_hand.iter().find(|thing| thing.heals());
    if let (1, Some(&remedy)) = (state.health, remedy) {
        return wield(Aim::Heal, remedy);
    }
    let has_flute = at_hand.contains(&Thing::Flute);
    // A blow is safe if it is part of a sure win, or leaves a safe way out however it is answered.
    let safe_to_strike =
        strength > dragon_health || strength > 2 || (has_flute && state.health > 1);
    if armed && safe_to_strike {
        wield(Aim::Strike, Thing::Sword)
    } else if has_flute {
        wield(Aim::Lull, Thing::Flute)
    } else if armed && strength == 1 && dragon_health == 1 {
        wield(Aim::Gamble, Thing::Sword)
    } else {
        here(Aim::Run, Verb::Flee.alone())
    }
}

fn here(aim: Aim, command: Command) -> Advice {
    advice(aim, "", command)
}

fn advice(aim: Aim, whereabouts: &str, command: Command) -> Advice {
    let (nudge, clue) = *aim.entry();
    Advice {
        nudge: nudge.to_owned(),
        clue: clue.replace("{}", whereabouts),
        command,
    }
}
