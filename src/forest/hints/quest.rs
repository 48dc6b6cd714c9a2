//! Advice on beating the dragon.
//!
//! A blow costs at most 1 health, and healing draws no attack. So a player who heals on their last
//! health is sure to win if health plus remedies exceeds the dragon's health. With no remedy left
//! in the world, the flute and the spring allow any number of safe tries.

use super::Advice;
use super::errands::{at, fetch, find, whereabouts, with_room};
use crate::forest::command::Command;
use crate::forest::state::{DRAGON_HEALTH, FULL_HEALTH, Phase, State};
use crate::forest::suggestions::usual_use;
use crate::forest::table::table;
use crate::forest::verbs::Verb;
use crate::forest::world::{Fact, Feature, Noun, Place, Thing};

table! {
    /// The nudge for each aim, and its clue. `{}` is where to go.
    pub enum Aim: (&'static str, &'static str) {
        Arm => ("You will need a weapon. Somebody dropped one near the edge of the forest.", ""),
        Provision => ("The dragon hits back. Bring something that heals.", "You can get a remedy {}."),
        Escape => ("There is no food left, so you will want a safe way out of the fight.", ""),
        Recover => ("You are in no state to fight a dragon.", "You can drink and be healed {}."),
        Confront => ("You have all that you need. Follow the smoke.", "The dragon is {}."),
        Strike => ("You can afford another blow.", "Use your sword, and heal whenever you are down to 1 health."),
        Heal => ("One more hit would finish you.", "Eat or drink now. The dragon will wait."),
        Rearm => ("What you need is at your feet.", "Picking things up draws no attack."),
        Lull => ("This is not a fight to finish. There is a safe way out.", "Music calms beasts."),
        Run => ("This is not a fight to finish.", "Run, and come back better prepared."),
        Gamble => ("There is no safe move left.", "A last blow wins one time in four. Running is no safer."),
        TryAgain => ("This need not be the end.", "You can take back your last move, or start this forest again."),
        PlayAgain => ("You have won. There is nothing left to hint at.", "Another forest is waiting, with everything in new places."),
    }
}

/// Whether a hint on `topic` is a hint on the dragon.
pub fn concerns(topic: Noun) -> bool {
    matches!(
        topic,
        Noun::Thing(Thing::Sword | Thing::Flute | Thing::Bread | Thing::Potion)
            | Noun::Feature(Feature::Dragon | Feature::Baker | Feature::Spring | Feature::Coin)
    ) || topic.home() == Some(Place::Lair)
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
    let fetch_for = |aim: Aim, thing| {
        let (clue, command) = fetch(state, thing, find(state, thing)?);
        Some(Advice {
            nudge: aim.entry().0,
            clue,
            command,
        })
    };
    let go_for = |aim: Aim, place, command| {
        let (nudge, clue) = *aim.entry();
        Advice {
            nudge,
            clue: clue.replace("{}", &whereabouts(state, place)),
            command: at(state, place, command),
        }
    };

    if let Some(advice) = fetch_for(Aim::Arm, Thing::Sword) {
        return advice;
    }
    let remedies = count_remedies(&state.backpack);
    if remedies == 0 {
        if let Some((place, command)) = nearest_remedy(state) {
            return go_for(Aim::Provision, place, with_room(state, command));
        }
        if let Some(advice) = fetch_for(Aim::Escape, Thing::Flute) {
            return advice;
        }
    }
    if state.health < FULL_HEALTH && state.health + remedies <= DRAGON_HEALTH {
        return go_for(Aim::Recover, Place::Spring, Verb::Drink.on(Feature::Spring));
    }
    go_for(Aim::Confront, Place::Lair, Verb::Attack.on(Feature::Dragon))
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

fn count_remedies(things: &[Thing]) -> u8 {
    things.iter().filter(|thing| thing.heals()).count() as u8
}

fn here(aim: Aim, command: Command) -> Advice {
    let (nudge, clue) = *aim.entry();
    Advice {
        nudge,
        clue: clue.to_owned(),
        command,
    }
}
