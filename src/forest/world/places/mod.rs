//! The sixteen places. Each row of the map has a file.

mod lower_row;
mod north_row;
mod south_row;
mod upper_row;

use super::noun::{Entry, noun};
use super::prose::Prose;
use crate::forest::table::table;
use crate::forest::verbs::Verb;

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
    .replies(&[(Verb::Climb, "From halfway up you see smoke in the north-east and a chimney in the south-west. You climb down.")]),
    noun("leaves, leaf", "Red and gold. The same ones have been about to fall for three years."),
    noun("ground, floor, earth, dirt, mud, grass", "Cold and patient. Somewhere under it, spring is waiting."),
    noun("sky, sun, clouds, air, wind, autumn", "It is the last afternoon of autumn. It was yesterday, too."),
    noun("path, paths, road, track, trail", "The paths run north, south, east and west. `exits` tells you where they go."),
];
