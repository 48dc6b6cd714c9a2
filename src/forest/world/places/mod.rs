//! The sixteen places. Each row of the map has a file.

mod lower_row;
mod north_row;
mod south_row;
mod upper_row;

use super::noun::{Entry, noun};
use super::prose::Prose;
use crate::forest::table::table;
use crate::forest::verbs::Verb;
use crate::forest::world::Fact;

pub struct PlaceEntry {
    /// Names it in saves and in the art: never change one.
    pub id: &'static str,
    pub title: &'static str,
    /// Its name in commands, then its synonyms, separated by ", ".
    pub words: &'static str,
    /// Told on the first visit, and by `look`.
    pub description: Prose,
    /// Told on a return visit.
    pub brief: Prose,
    pub sound: Prose,
    pub smell: &'static str,
    pub scenery: &'static [Entry],
}

table! {
    /// In the order of their squares, from the north-west corner.
    pub enum Place: PlaceEntry {
        Oak => north_row::OAK,
        Pines => north_row::PINES,
        Tower => north_row::TOWER,
        Lair => north_row::LAIR,
        Spring => upper_row::SPRING,
        Crossroads => upper_row::CROSSROADS,
        Stones => upper_row::STONES,
        Slope => upper_row::SLOPE,
        Meadow => lower_row::MEADOW,
        Glade => lower_row::GLADE,
        Bridge => lower_row::BRIDGE,
        Gorge => lower_row::GORGE,
        Bakery => south_row::BAKERY,
        Orchard => south_row::ORCHARD,
        Pond => south_row::POND,
        Den => south_row::DEN,
    }
}

/// Scenery that every place has, unless it has its own of the same name.
pub const EVERYWHERE: &[Entry] = &[
    noun(
        "trees, tree, forest, woods, wood, lyrica, branches",
        "The trees of Lyrica used to sing. Now they stand about like people who have forgotten why they came upstairs.",
    )
    .replies(&[(Verb::Climb, "From halfway up you see smoke over the forest's north-east corner, and a chimney in its south-west. You climb down.")]),
    noun("leaves, leaf", "Red and gold. The same ones have been about to fall for three years."),
    noun("ground, floor, bushes, bush, undergrowth, earth, dirt, mud, grass", "Cold and patient. Somewhere under it, spring is waiting."),
    noun("sky, sun, clouds, air, wind, autumn", "It is the last afternoon of autumn. It was yesterday, too."),
    noun("path, paths, road, track, trail", "Well trodden, mostly by people running away. `exits` tells you where you can go."),
    noun("birds, flock", "They left when the mornings stopped. It would take a great bell to call them back.")
        .later(&[(Fact::BellRung, "They are everywhere, unpacking.")]),
    noun("winter, snow", "It is queuing behind the autumn, and the spring is queuing behind that."),
    noun("boots, boot, socks", "Two sizes too big. You are expected to grow into them, and into all this."),
];
