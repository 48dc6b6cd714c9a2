//! One moment of an adventure, as stored.

use serde::{Deserialize, Serialize};

use super::{FormatError, damaged, known, possible};
use crate::dice::parse_seed;
use crate::forest::state::{Lying, Offer, Phase, State};
use crate::forest::world::{Fact, Place, Thing};

#[derive(Serialize, Deserialize)]
pub struct StateV1 {
    // 64-bit numbers are strings, because JavaScript tools would round them.
    seed: String,
    dice: String,
    phase: String,
    /// 0 except in a fight.
    dragon_health: u8,
    place: String,
    came_from: Option<String>,
    health: u8,
    coins: u8,
    backpack: Vec<String>,
    /// Things where they were first put, and things that were dropped, as `[thing, place]`.
    unfound: Vec<(String, String)>,
    dropped: Vec<(String, String)>,
    loose_coins: Vec<String>,
    offer: Option<String>,
    visited: Vec<String>,
    facts: Vec<String>,
}

const OFFERS: [(Offer, &str); 4] = [
    (Offer::Take(Thing::Sword), "take-sword"),
    (Offer::Take(Thing::Flute), "take-flute"),
    (Offer::TalkToBaker, "talk-to-baker"),
    (Offer::BuyBread, "buy-bread"),
];

impl From<&State> for StateV1 {
    fn from(state: &State) -> Self {
        let place_id = |place: &Place| place.entry().id.to_owned();
        let thing_id = |thing: &Thing| thing.entry().id.to_owned();
        let lying = |dropped: bool| {
            let some = state.lying.iter().filter(|lying| lying.dropped == dropped);
            some.map(|lying| (thing_id(&lying.thing), place_id(&lying.place)))
                .collect()
        };
        let (phase, dragon_health) = match state.phase {
            Phase::Exploring => ("exploring", 0),
            Phase::Fighting { dragon_health } => ("fighting", dragon_health),
            Phase::Won => ("won", 0),
            Phase::Dead => ("dead", 0),
        };
        let offer = OFFERS.iter().find(|(offer, _)| Some(*offer) == state.offer);
        StateV1 {
            seed: state.seed.to_string(),
            dice: state.dice_position.to_string(),
            phase: phase.to_owned(),
            dragon_health,
            place: place_id(&state.place),
            came_from: state.came_from.as_ref().map(place_id),
            health: state.health,
            coins: state.coins,
            backpack: state.backpack.iter().map(thing_id).collect(),
            unfound: lying(false),
            dropped: lying(true),
            loose_coins: state.loose_coins.iter().map(place_id).collect(),
            offer: offer.map(|(_, id)| (*id).to_owned()),
            visited: state.visited.iter().map(place_id).collect(),
            facts: state
                .facts
                .iter()
                .map(|fact| (*fact.entry()).to_owned())
                .collect(),
        }
    }
}

impl StateV1 {
    /// The state, if play could have reached it.
    pub fn open(&self) -> Result<State, FormatError> {
        let mut lying = Vec::new();
        for (dropped, list) in [(false, &self.unfound), (true, &self.dropped)] {
            for (thing_id, place_id) in list {
                lying.push(Lying {
                    thing: thing(thing_id)?,
                    place: place(place_id)?,
                    dropped,
                });
            }
        }
        let phase = match self.phase.as_str() {
            "exploring" => Some(Phase::Exploring),
            "fighting" => Some(Phase::Fighting {
                dragon_health: self.dragon_health,
            }),
            "won" => Some(Phase::Won),
            "dead" => Some(Phase::Dead),
            _ => None,
        };
        let number = |text: &str, cause: &str| parse_seed(text).map_err(|_| damaged(cause));
        let state = State {
            seed: number(&self.seed, "the seed is not a whole number")?,
            dice_position: number(&self.dice, "the dice are not a whole number")?,
            phase: known(phase, "phase", &self.phase)?,
            place: place(&self.place)?,
            came_from: self.came_from.as_deref().map(place).transpose()?,
            health: self.health,
            coins: self.coins,
            backpack: each(&self.backpack, thing)?,
            lying,
            loose_coins: each(&self.loose_coins, place)?,
            offer: self.offer.as_deref().map(offer).transpose()?,
            visited: each(&self.visited, place)?,
            facts: each(&self.facts, fact)?,
        };
        match possible::objection(&state) {
            Some(cause) => Err(damaged(&format!("an impossible state: {cause}"))),
            None => Ok(state),
        }
    }
}

fn each<T>(
    ids: &[String],
    read: fn(&str) -> Result<T, FormatError>,
) -> Result<Vec<T>, FormatError> {
    let mut all = Vec::new();
    for id in ids {
        all.push(read(id)?);
    }
    Ok(all)
}

fn place(id: &str) -> Result<Place, FormatError> {
    known(
        Place::ALL
            .iter()
            .copied()
            .find(|place| place.entry().id == id),
        "place",
        id,
    )
}

fn thing(id: &str) -> Result<Thing, FormatError> {
    known(
        Thing::ALL
            .iter()
            .copied()
            .find(|thing| thing.entry().id == id),
        "thing",
        id,
    )
}

fn fact(id: &str) -> Result<Fact, FormatError> {
    known(
        Fact::ALL.iter().copied().find(|fact| *fact.entry() == id),
        "fact",
        id,
    )
}

fn offer(id: &str) -> Result<Offer, FormatError> {
    known(
        OFFERS
            .iter()
            .find(|offer| offer.1 == id)
            .map(|offer| offer.0),
        "offer",
        id,
    )
}
