//! One moment of an adventure, as version 1 stored it.

use serde::Deserialize;

use super::possible;
use crate::save::formats::state::StateV2;
use crate::save::formats::{FormatError, damaged, known};

/// In the order of their squares.
pub const PLACES: [&str; 16] = [
    "oak",
    "pines",
    "tower",
    "lair",
    "spring",
    "crossroads",
    "stones",
    "slope",
    "meadow",
    "glade",
    "bridge",
    "gorge",
    "bakery",
    "orchard",
    "pond",
    "den",
];

pub struct Thing {
    pub id: &'static str,
    /// The fact that brings it within reach, and the one that uses it up.
    pub won_by: Option<&'static str>,
    pub spent_by: Option<&'static str>,
    /// Where it can still be seen once it is used up.
    last_home: Option<&'static str>,
}

const fn plain(id: &'static str) -> Thing {
    Thing {
        id,
        won_by: None,
        spent_by: None,
        last_home: None,
    }
}

const fn prize(
    id: &'static str,
    won_by: &'static str,
    spent_by: &'static str,
    last_home: Option<&'static str>,
) -> Thing {
    Thing {
        id,
        won_by: Some(won_by),
        spent_by: Some(spent_by),
        last_home,
    }
}

#[rustfmt::skip]
pub const THINGS: [Thing; 11] = [
    plain("sword"), plain("flute"), plain("bread"), plain("potion"),
    Thing { spent_by: Some("crook-broken"), ..plain("crook") },
    prize("apple", "apple-hooked", "bees-fed", None),
    prize("honey", "bees-fed", "wolf-healed", None),
    prize("clapper", "wolf-calmed", "clapper-hung", Some("tower")),
    prize("helmet", "helmet-hooked", "helmet-returned", Some("pond")),
    prize("spoon", "helmet-returned", "spoon-traded", Some("pines")),
    prize("spectacles", "spoon-traded", "spectacles-returned", Some("oak")),
];

/// Each fact, and the points that it earned.
#[rustfmt::skip]
const FACTS: [(&str, u32); 18] = [
    ("free-loaf-given", 0), ("dragon-woken", 0), ("wolf-warned", 0), ("wolf-calmed", 5),
    ("wolf-lulled", 0), ("wolf-fed", 0), ("wolf-healed", 10), ("apple-hooked", 0),
    ("helmet-hooked", 0), ("crook-broken", 0), ("bees-fed", 5), ("clapper-hung", 0),
    ("bell-rung", 10), ("helmet-returned", 10), ("spoon-traded", 0), ("spectacles-returned", 10),
    ("tune-learnt", 0), ("stones-woken", 10),
];

/// Each offer, and what version 2 calls it.
const OFFERS: [(&str, &str, &str); 4] = [
    ("take-sword", "take", "sword"),
    ("take-flute", "take", "flute"),
    ("talk-to-baker", "talk", "baker"),
    ("buy-bread", "buy", "baker"),
];
const PHASES: [(&str, &str); 4] = [
    ("exploring", "playing"),
    ("fighting", "playing"),
    ("won", "won"),
    ("dead", "lost"),
];

#[derive(Deserialize)]
pub struct StateV1 {
    seed: String,
    dice: String,
    pub(super) phase: String,
    /// 0 except in a fight.
    pub(super) dragon_health: u8,
    pub(super) place: String,
    pub(super) came_from: Option<String>,
    pub(super) health: u8,
    pub(super) coins: u8,
    pub(super) backpack: Vec<String>,
    /// Things where they were first put, and things that were dropped, as `[thing, place]`.
    pub(super) unfound: Vec<(String, String)>,
    pub(super) dropped: Vec<(String, String)>,
    pub(super) loose_coins: Vec<String>,
    pub(super) offer: Option<String>,
    pub(super) visited: Vec<String>,
    pub(super) facts: Vec<String>,
}

impl StateV1 {
    pub(super) fn has(&self, fact: &str) -> bool {
        self.facts.iter().any(|known| known == fact)
    }

    /// Each thing that is carried or lying about, as often as it is.
    pub(super) fn things(&self) -> impl Iterator<Item = &String> {
        let lying = self.unfound.iter().chain(&self.dropped);
        lying.map(|(thing, _)| thing).chain(&self.backpack)
    }

    pub(super) fn score(&self) -> u32 {
        let deeds = FACTS.iter().filter(|(fact, _)| self.has(fact));
        deeds.map(|(_, points)| points).sum::<u32>()
            + 10 * u32::from(self.visited.len() == PLACES.len())
            + 30 * u32::from(self.phase == "won")
    }

    /// The same state in version 2, if play could have reached it.
    pub fn convert(&self) -> Result<StateV2, FormatError> {
        self.check_ids()?;
        let phase = PHASES.iter().find(|(old, _)| *old == self.phase);
        let phase = known(phase, "phase", &self.phase)?.1;
        let offer = self.offer.as_ref().map(|offer| {
            let (_, kind, about) = known(OFFERS.iter().find(|it| it.0 == offer), "offer", offer)?;
            Ok(((*kind).to_owned(), (*about).to_owned()))
        });
        let (lying, gone) = self.whereabouts();
        let state = StateV2 {
            seed: self.seed.clone(),
            dice: self.dice.clone(),
            phase: phase.to_owned(),
            fight: (self.phase == "fighting").then(|| ("dragon".to_owned(), self.dragon_health)),
            place: self.place.clone(),
            came_from: self.came_from.clone(),
            health: Some(self.health),
            coins: self.coins,
            backpack: self.backpack.clone(),
            lying,
            gone,
            offer: offer.transpose()?,
            visited: self.visited.clone(),
            facts: self.facts.clone(),
        };
        state.check()?;
        match possible::objection(self) {
            Some(cause) => Err(damaged(&format!("an impossible state: {cause}"))),
            None => Ok(state),
        }
    }

    fn check_ids(&self) -> Result<(), FormatError> {
        let lying = self
            .unfound
            .iter()
            .chain(&self.dropped)
            .map(|(_, place)| place);
        let places = [&self.place]
            .into_iter()
            .chain(&self.came_from)
            .chain(lying);
        for id in places.chain(&self.loose_coins).chain(&self.visited) {
            known(PLACES.iter().find(|place| *place == id), "place", id)?;
        }
        for id in self.things() {
            known(THINGS.iter().find(|thing| thing.id == id), "thing", id)?;
        }
        for id in &self.facts {
            known(FACTS.iter().find(|(fact, _)| fact == id), "fact", id)?;
        }
        Ok(())
    }

    /// What lies where, and what is gone. A prize that is still out of reach is in neither list.
    fn whereabouts(&self) -> (Vec<[String; 3]>, Vec<String>) {
        let (mut lying, mut gone) = (Vec::new(), Vec::new());
        let mut lay = |parts: [&str; 3]| lying.push(parts.map(str::to_owned));
        for (rest, list) in [("unfound", &self.unfound), ("dropped", &self.dropped)] {
            list.iter()
                .for_each(|(thing, place)| lay([thing, place, rest]));
        }
        self.loose_coins
            .iter()
            .for_each(|place| lay(["coin", place, "unfound"]));
        gone.extend(self.loose_coins.is_empty().then(|| "coin".to_owned()));
        for thing in THINGS
            .iter()
            .filter(|thing| !self.things().any(|id| id == thing.id))
        {
            match thing.last_home {
                _ if thing.won_by.is_some_and(|fact| !self.has(fact)) => {}
                Some(home) => lay([thing.id, home, "for-good"]),
                None => gone.push(thing.id.to_owned()),
            }
        }
        (lying, gone)
    }
}
