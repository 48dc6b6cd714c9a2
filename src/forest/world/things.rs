//! The things that fit in the backpack.

use super::noun::{Entry, noun};
use super::{Fact, Place};
use crate::forest::table::table;
use crate::forest::verbs::Verb;

pub struct ThingEntry {
    /// Names it in saves and in the art: never change one.
    pub id: &'static str,
    /// How a list names it. The last word is one of the words for it.
    pub label: &'static str,
    pub source: Source,
    /// The fact that uses it up, if one does.
    pub spent_by: Option<Fact>,
    pub noun: Entry,
}

/// Where a thing first comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The seed decides where it lies.
    Scattered,
    Baked,
    Lies(Place),
    /// In sight at this place, but out of reach until the fact holds.
    Held(Place, Fact),
}

table! {
    pub enum Thing: ThingEntry {
        Sword => ThingEntry {
            id: "sword",
            label: "a sword",
            source: Source::Scattered,
            spent_by: None,
            noun: noun(
                "sword, blade, weapon, sabre, saber, hilt",
                "Plain, old and very sharp. Scratched on the hilt: THREE GOOD BLOWS, AND BRING A SNACK.",
            ).replies(&[
                (Verb::Throw, "Heroes who throw their swords spend a lot of time looking for them."),
            ]),
        },
        Flute => ThingEntry {
            id: "flute",
            label: "a flute",
            source: Source::Scattered,
            spent_by: None,
            noun: noun(
                "flute, instrument, pipe, recorder",
                "A willow flute, carved all over with fierce beasts. Every one of them is fast asleep.",
            ),
        },
        Bread => ThingEntry {
            id: "bread",
            label: "a loaf of bread",
            source: Source::Baked,
            spent_by: None,
            noun: noun(
                "bread, loaf, loaves, food, snack, bun, baguette",
                "Crusty, warm and as big as your head. Eating it restores 1 health, even in the middle of a fight.",
            ).replies(&[(Verb::Smell, "It smells like being home.")]),
        },
        Potion => ThingEntry {
            id: "potion",
            label: "a potion",
            source: Source::Scattered,
            spent_by: None,
            noun: noun(
                "potion, potions, pot, health potion, healing potion, bottle, elixir, medicine, vial, flask, red stuff",
                "Red and fizzy. The label says: RESTORES 1 HEALTH. TASTES OF SOCKS.",
            ).replies(&[
                (Verb::Open, "It fizzes at you. To use it, `drink potion`."),
                (Verb::Smell, "The label is right about the socks."),
            ]),
        },
        Crook => ThingEntry {
            id: "crook",
            label: "a shepherd's crook",
            source: Source::Lies(Place::Stones),
            spent_by: Some(Fact::CrookBroken),
            noun: noun(
                "crook, shepherds crook, hook, staff, stick, pole",
                "Twice as tall as you, with a hook on the end. It was made for sheep that had got out of reach.",
            ),
        },
        Apple => ThingEntry {
            id: "apple",
            label: "an apple",
            source: Source::Held(Place::Orchard, Fact::AppleHooked),
            spent_by: Some(Fact::BeesFed),
            noun: noun(
                "apple, fruit",
                "The last apple in Lyrica, so ripe that it drips. It must be the sweetest thing for miles.",
            ).replies(&[
                (Verb::Smell, "Sweet enough to wake a bee at fifty paces."),
                (Verb::Eat, "It has been ripening for three years and is mostly syrup. Somebody smaller and hungrier would love it."),
            ]),
        },
        Honey => ThingEntry {
            id: "honey",
            label: "a piece of honeycomb",
            source: Source::Held(Place::Meadow, Fact::BeesFed),
            spent_by: Some(Fact::WolfHealed),
            noun: noun(
                "honey, honeycomb, comb",
                "Dark, thick and smelling of herbs: the kind that grandmothers put on splinters.",
            ).replies(&[
                (Verb::Smell, "Thyme, clover and medicine cupboard."),
                (Verb::Eat, "One lick makes your tongue go numb. This is ointment more than pudding."),
            ]),
        },
        Clapper => ThingEntry {
            id: "clapper",
            label: "a silver clapper",
            source: Source::Held(Place::Den, Fact::WolfCalmed),
            spent_by: Some(Fact::ClapperHung),
            noun: noun(
                "clapper, silver, treasure, tongue",
                "Solid silver and shaped like a bone, which explains the tooth marks. It is the tongue of some great bell.",
            ).later(&[(Fact::ClapperHung, "Back on its hook, tooth marks and all.")]),
        },
        Helmet => ThingEntry {
            id: "helmet",
            label: "a knight's helmet",
            source: Source::Held(Place::Bridge, Fact::HelmetHooked),
            spent_by: Some(Fact::HelmetReturned),
            noun: noun(
                "helmet, helm, plume",
                "A knight's helmet with a scorched plume and a handy loop on top. It is labelled: DAME PETRA. IF FOUND, TRY THE POND.",
            ).later(&[
                (Fact::HelmetReturned, "Back where it belongs. Now and then a minnow looks out of the visor."),
            ]).replies(&[
                (Verb::Wear, "It comes down to your shoulders, and there is a minnow in it."),
            ]),
        },
        Spoon => ThingEntry {
            id: "spoon",
            label: "a shiny spoon",
            source: Source::Held(Place::Pond, Fact::HelmetReturned),
            spent_by: Some(Fact::SpoonTraded),
            noun: noun(
                "spoon, lure, bait",
                "Three years in a pond have polished it until it dazzles. No fish wants it. A collector of shiny things might.",
            ).later(&[(Fact::SpoonTraded, "It has never been so loved.")]),
        },
        Spectacles => ThingEntry {
            id: "spectacles",
            label: "a pair of spectacles",
            source: Source::Held(Place::Pines, Fact::SpoonTraded),
            spent_by: Some(Fact::SpectaclesReturned),
            noun: noun(
                "spectacles, glasses, specs, eyeglasses",
                "Gold rims, enormous round lenses, and a notch in the middle for a beak.",
            ).later(&[
                (Fact::SpectaclesReturned, "They are back on the owl's beak, and tied on with string."),
            ]).replies(&[
                (Verb::Wear, "The world turns to soup. These were made for much bigger eyes."),
            ]),
        },
    }
}

impl Thing {
    /// Bread and potions restore health, and are the only things of which there are several.
    pub fn heals(self) -> bool {
        matches!(self, Thing::Bread | Thing::Potion)
    }

    /// Where it can still be seen once it is spent. The rest are eaten or broken.
    pub fn final_home(self) -> Option<Place> {
        match self {
            Thing::Clapper => Some(Place::Tower),
            Thing::Helmet => Some(Place::Pond),
            Thing::Spoon => Some(Place::Pines),
            Thing::Spectacles => Some(Place::Oak),
            _ => None,
        }
    }
}
