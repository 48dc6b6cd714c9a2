//! Squares 8 to 11.

use super::PlaceEntry;
use crate::forest::verbs::Verb;
use crate::forest::world::Fact;
use crate::forest::world::noun::noun;
use crate::forest::world::prose::prose;

pub const MEADOW: PlaceEntry = PlaceEntry {
    id: "meadow",
    title: "The Hungry Meadow",
    words: "meadow, hungry meadow, field",
    description: prose("Dry [grass] rattles where the [flowers] used to be. A few thin [bees] trudge round a straw [hive], too tired to fly. Inside it you glimpse a piece of dark [honeycomb].")
        .later(&[(Fact::BeesFed, "Dry [grass] rattles where the [flowers] used to be, but the straw [hive] is roaring with life. The [bees] have eaten everything but the stalk.")]),
    brief: prose("Hungry [bees] huddle over their [honeycomb].")
        .later(&[(Fact::BeesFed, "The [bees] loop the loop when they see you.")]),
    sound: prose("Nine thousand tiny stomachs, rumbling.")
        .later(&[(Fact::BeesFed, "A deep, contented buzz, with hiccups.")]),
    smell: "Hay and beeswax.",
    scenery: &[
        noun("grass, hay", "Waist-high and the colour of toast."),
        noun("flowers, flower, stalk, stalks", "Only stalks. If there is anything sweet left in Lyrica, it is hanging on a tree.")
            .later(&[(Fact::AppleHooked, "Only stalks. They are saving themselves for the spring.")])
            .replies(&[(Verb::Take, "It crumbles. The bees give you a look.")]),
    ],
};

pub const GLADE: PlaceEntry = PlaceEntry {
    id: "glade",
    title: "The Toadstool Glade",
    words: "glade, toadstool glade, clearing",
    description: prose("Three years of autumn have suited the [toadstools]. They tower over you, red and spotted, with [fireflies] drifting underneath. A [snail] is crossing the [path] with an air of great urgency.")
        .later(&[(Fact::BellRung, "The [toadstools] tower over you, red and spotted, with [fireflies] drifting underneath. Now that the birds are back, the [snail] is crossing the [path] faster than ever.")]),
    brief: prose("[Fireflies] drift under the giant [toadstools]. The [snail] has moved an inch."),
    sound: prose("If you keep very still, you can hear the toadstools growing."),
    smell: "Like a cellar full of soup.",
    scenery: &[
        noun("toadstools, toadstool, mushrooms, mushroom, fungus, spots", "Red with white spots, which is nature's way of saying “go on, I dare you”.")
            .replies(&[
                (Verb::Eat, "Never eat a mushroom that is bigger than you. Or any other that you find in a wood."),
                (Verb::Climb, "You bounce twice and slide off. It is the most fun you have had all day."),
            ]),
        noun("fireflies, firefly, lights", "They have been on since teatime three years ago, and would like a rest.")
            .replies(&[(Verb::Take, "They wink out in your hand and wink on again somewhere else.")]),
        noun("snail, shell", "It wears a tiny postbag. The letter on top says: TO A HERO. THE BAKER GIVES ONE FREE LOAF. YOU WILL NEED IT.")
            .replies(&[(Verb::Talk, "“Can't... stop,” it pants. “Express... delivery.”")]),
    ],
};

pub const BRIDGE: PlaceEntry = PlaceEntry {
    id: "bridge",
    title: "The Troll's Bridge",
    words: "bridge, trolls bridge",
    description: prose("A humpbacked [bridge] hops over a racing [stream]. A [troll], long since turned to stone, glares from the arch. Far below, just out of reach, a [helmet] is wedged among the [boulders].")
        .later(&[(Fact::HelmetHooked, "A humpbacked [bridge] hops over a racing [stream], which runs more quietly now between the [boulders]. The stone [troll] on the arch looks almost grateful.")]),
    brief: prose("The [stream] rattles the [helmet] under the [bridge].")
        .later(&[(Fact::HelmetHooked, "The [stream] slides under the [bridge]. The [troll] enjoys the peace.")]),
    sound: prose("Clonk, clonk, clonk, goes the helmet.")
        .later(&[(Fact::HelmetHooked, "Only water, and no clonk at all.")]),
    smell: "Cold water and wet stone.",
    scenery: &[
        noun("bridge, arch", "Built for goats, by the look of it. There is a price list, but only up to three."),
        noun("troll, face, statue", "He stayed out for one last sunrise and turned to stone. His eyes point north, at the hill where the shepherds left their things.")
            .replies(&[(Verb::Talk, "He maintains a stony silence.")]),
        noun("boulders, boulder, rocks, rock", "Green, slimy and longing for you to step on them.")
            .replies(&[(Verb::Climb, "One boot skids, and you think better of it. This is a stream for fishing in from above.")]),
    ],
};

pub const GORGE: PlaceEntry = PlaceEntry {
    id: "gorge",
    title: "Echo Gorge",
    words: "gorge, echo gorge, canyon, ravine",
    description: prose("Red [cliffs] rise on both sides of a narrow [ledge]. The [echo] here is so slow that it is still repeating things from years ago. It seems to be waiting for you to make a noise.")
        .later(&[(Fact::TuneLearnt, "Red [cliffs] rise on both sides of a narrow [ledge]. The [echo] is tossing the Dawn Song's tune from one to the other, with your voice mixed in.")]),
    brief: prose("The [cliffs] say your footsteps back to you. The [echo] waits for more.")
        .later(&[(Fact::TuneLearnt, "The [echo] is still practising your tune.")]),
    sound: prose("Very deep down, a few notes of something beautiful. A louder noise might shake the rest loose.")
        .later(&[(Fact::TuneLearnt, "The Dawn Song's tune, round and round, without its words.")]),
    smell: "Dust. (Dust. Dust.)",
    scenery: &[
        noun("cliffs, cliff, walls, wall, rocks, rock", "Striped like bacon, and very good listeners.")
            .replies(&[(Verb::Climb, "“Don't,” says the echo, although you had not said anything.")]),
        noun("ledge, edge", "Wide enough to walk on, if you do not think about it."),
        noun("echo, echoes, noise", "You cannot see it, but it never forgets a sound. It must have heard the last Dawn Song of all."),
        noun("footsteps, voice", "They come back a little late, and sounding braver than you feel."),
    ],
};
