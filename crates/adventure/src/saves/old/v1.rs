//! One moment of an adventure, as version 1 stored it.
//!
//! That version knew only the Forest, and left out whatever followed from its puzzles. So this is
//! the one place that names the Forest's content, as it was then.

use serde::Deserialize;
use store::{FormatError, known};

use crate::Progress;
use crate::saves::state::StateV2;

const PLACES: usize = 16;

struct Thing {
    id: &'static str,
    /// The fact that brings it within reach.
    won_by: Option<&'static str>,
    /// Where it can still be seen once it is used up.
    last_home: Option<&'static str>,
}

const fn plain(id: &'static str) -> Thing {
    Thing {
        id,
        won_by: None,
        last_home: None,
    }
}

const fn prize(id: &'static str, won_by: &'static str, last_home: Option<&'static str>) -> Thing {
    Thing {
        id,
        won_by: Some(won_by),
        last_home,
    }
}

#[rustfmt::skip]
const THINGS: [Thing; 11] = [
    plain("sword"), plain("flute"), plain("bread"), plain("potion"), plain("crook"),
    prize("apple", "apple-hooked", None),
    prize("honey", "bees-fed", None),
    prize("clapper", "wolf-calmed", Some("tower")),
    prize("helmet", "helmet-hooked", Some("pond")),
    prize("spoon", "helmet-returned", Some("pines")),
    prize("spectacles", "spoon-traded", Some("oak")),
];

/// Each fact that earned points, and how many.
#[rustfmt::skip]
const FACTS: [(&str, u32); 7] = [
    ("wolf-calmed", 5), ("wolf-healed", 10), ("bees-fed", 5), ("bell-rung", 10),
    ("helmet-returned", 10), ("spectacles-returned", 10), ("stones-woken", 10),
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

impl StateV1 {
    fn has(&self, fact: &str) -> bool {
        self.facts.iter().any(|known| known == fact)
    }

    /// Each thing that is carried or lying about, as often as it is.
    fn things(&self) -> impl Iterator<Item = &String> {
        let lying = self.unfound.iter().chain(&self.dropped);
        lying.map(|(thing, _)| thing).chain(&self.backpack)
    }

    pub fn score(&self) -> u32 {
        let deeds = FACTS.iter().filter(|(fact, _)| self.has(fact));
        deeds.map(|(_, points)| points).sum::<u32>()
            + 10 * u32::from(self.visited.len() == PLACES)
            + 30 * u32::from(self.phase == "won")
    }

    pub fn progress(&self, has_moves_to_undo: bool) -> Progress {
        let is_untouched =
            self.visited.len() == 1 && self.backpack.is_empty() && self.dropped.is_empty();
        match self.phase.as_str() {
            "won" => Progress::Won,
            "dead" => Progress::Lost,
            _ if is_untouched && !has_moves_to_undo => Progress::Unplayed,
            _ => Progress::Playing,
        }
    }

    /// The same state in version 2, which is checked like any other.
    pub fn convert(&self) -> Result<StateV2, FormatError> {
        let phase = PHASES.iter().find(|(old, _)| *old == self.phase);
        let phase = known(phase, "phase", &self.phase)?.1;
        let offer = self.offer.as_ref().map(|offer| {
            let (_, kind, about) = known(OFFERS.iter().find(|it| it.0 == offer), "offer", offer)?;
            Ok(((*kind).to_owned(), (*about).to_owned()))
        });
        let (lying, gone) = self.whereabouts();
        Ok(StateV2 {
            stowed: Vec::new(),
            numbers: Vec::new(),
            name: String::new(),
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
        })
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
