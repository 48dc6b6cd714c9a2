//! Squares 4 to 7.

use super::PlaceEntry;
use crate::forest::verbs::Verb;
use crate::forest::world::Fact;
use crate::forest::world::noun::noun;
use crate::forest::world::prose::prose;

pub const SPRING: PlaceEntry = PlaceEntry {
    id: "spring",
    title: "The Silver Spring",
    words: "spring, silver spring",
    description: prose("Here is the only green left in Lyrica. A shining [spring] tumbles over the [rocks] into a stone [basin], and [ferns] crowd round it. One drink would close every scratch you have.")
        .later(&[(Fact::BellRung, "Here is the only green left in Lyrica. A shining [spring] tumbles over the [rocks] into a stone [basin], and the [ferns] are full of small birds drying off after a bath.")]),
    brief: prose("The healing [spring] chatters into its [basin]."),
    sound: prose("Water, laughing at a joke of its own."),
    smell: "Mint and rain. So that is what April was like.",
    scenery: &[
        noun("ferns, fern, green, plants", "One has been nibbled. As you watch, a splash lands on it and it grows back."),
        noun("rocks, rock", "Slick and silvery. Even they look healthy.")
            .replies(&[(Verb::Climb, "You slide straight down again. At least this is a good place for a bruise.")]),
        noun("scratches, scratch", "The small ones are healing by themselves. For anything worse, `drink water`."),
    ],
};

pub const CROSSROADS: PlaceEntry = PlaceEntry {
    id: "crossroads",
    title: "The Mossy Crossroads",
    words: "crossroads, mossy crossroads, crossing",
    description: prose("Four [paths] meet under a [signpost] so thick with [moss] that it seems to be wearing a jumper. A [hedgehog] sits in a drift of [leaves], waiting for winter to start.")
        .later(&[(Fact::StonesWoken, "Four [paths] meet under a [signpost] thick with [moss]. In a drift of [leaves], the [hedgehog] is nodding along to the music from the east.")]),
    brief: prose("The [signpost] points every way at once. The [hedgehog] yawns."),
    sound: prose("A very small sigh, from about hedgehog height."),
    smell: "Wet leaves and far-off bonfires.",
    scenery: &[
        noun("signpost, sign, post, signs", "WEST: spring (heals). NORTH-WEST: library. SOUTH-WEST: bakery. FAR SOUTH-EAST: wolf, sorry. FAR NORTH-EAST: don't.")
            .replies(&[(Verb::Push, "It swings round, thinks about it, and swings back.")]),
        noun("moss, jumper", "It grows on the north side, and on the other three to be safe."),
        noun("hedgehog, drift", "It brushed its teeth for hibernation three years ago, and is still waiting to be told good night.")
            .replies(&[
                (Verb::Talk, "“Is it bedtime yet?” it asks. You promise to see about it."),
                (Verb::Touch, "Ow. You had been wondering, and now you know."),
            ]),
    ],
};

pub const STONES: PlaceEntry = PlaceEntry {
    id: "stones",
    title: "The Singing Stones",
    words: "stones, singing stones, stone circle, hill",
    description: prose("Seven tall [stones] stand in a ring on a bare [hill], each with a hole like an open mouth. The Dawn Song used to begin here. [Runes] wind round the tallest.")
        .later(&[(Fact::StonesWoken, "Seven tall [stones] stand humming in a ring, and a [snowdrop] has pushed up through the [hill] between them. The [runes] are glowing.")]),
    brief: prose("The seven [stones] wait with their mouths open.")
        .later(&[(Fact::StonesWoken, "The [stones] hum around their one [snowdrop].")]),
    sound: prose("A held breath, seven times over.")
        .later(&[(Fact::StonesWoken, "Seven deep notes, keeping the Dawn Song's place for it.")]),
    smell: "Cold rock, and sheep who left long ago.",
    scenery: &[
        noun("runes, rune, carvings, writing, inscription", "THE GORGE KEEPS OUR TUNE. THE OWL KEEPS OUR WORDS. BRING BOTH, AND SING."),
        noun("hill, snowdrop, flower", "Nothing has flowered here since the Song was taken.")
            .later(&[(Fact::StonesWoken, "On top of the hill stands one snowdrop, the first in three years. You did that.")])
            .replies(&[(Verb::Climb, "You are on top of it already.")]),
        noun("slab, flat stone, centre stone, altar", "A flat stone in the middle of the ring, with two dips worn in it. This is where the singer stands.")
            .replies(&[(Verb::Climb, "Your feet fit the dips exactly. Seven stones wait for you to `sing`.")]),
    ],
};

pub const SLOPE: PlaceEntry = PlaceEntry {
    id: "slope",
    title: "The Scorched Slope",
    words: "slope, scorched slope, hillside",
    description: prose("Black [stumps] poke out of warm [ash]. [Footprints] that you could lie down in lead north, up the [slope]. Smaller ones lead south, much farther apart, past a dented [shield].")
        .later(&[(Fact::DragonWoken, "Black [stumps] poke out of warm [ash], and singed [feathers] drift down the [slope] from the north. The huge [footprints] and the dented [shield] make more sense to you now.")]),
    brief: prose("Warm [ash] puffs round your boots. The huge [footprints] lead north."),
    sound: prose("Embers tick as they cool."),
    smell: "Like the morning after a bonfire.",
    scenery: &[
        noun("stumps, stump, trees, tree", "These trees were humming when somebody was trying to sleep."),
        noun("ash, ashes, slope, embers, feathers", "Soft and grey, with bits of pillow in it.")
            .replies(&[(Verb::Dig, "You find more ash. Now you are wearing some.")]),
        noun("footprints, footprint, prints, tracks", "The big ones drag, like the feet of someone very tired. The small ones were made by a knight in a hurry."),
        noun("shield, dents", "Three dents, with notes scratched beside them: FINE. OUCH. SHOULD HAVE EATEN FIRST.")
            .replies(&[(Verb::Take, "It has melted into the hillside. It did not help its last owner much, anyway.")]),
    ],
};
