//! Squares 0 to 3.

use super::PlaceEntry;
use crate::forest::verbs::Verb;
use crate::forest::world::Fact;
use crate::forest::world::noun::noun;
use crate::forest::world::prose::prose;

pub const OAK: PlaceEntry = PlaceEntry {
    id: "oak",
    title: "The Library Oak",
    words: "oak, library, library oak",
    description: prose("This enormous [oak] has a round [door], and through it you can see [books] going up for ever. On a [branch] outside, an [owl] is frowning at one. He has it upside down.")
        .later(&[(Fact::SpectaclesReturned, "This enormous [oak] has a round [door], and through it you can see [books] going up for ever. On a [branch] outside, the [owl] is catching up on three years of reading.")]),
    brief: prose("The [owl] squints in roughly your direction.")
        .later(&[(Fact::SpectaclesReturned, "The [owl] waves a wing without looking up from his page.")]),
    sound: prose("Pages rustle, and somebody mutters “Tut” and “Twoo”."),
    smell: "Old paper, with a hint of mouse.",
    scenery: &[
        noun("oak, tree, trunk", "It has been hollow for centuries, and says it has never felt so full.")
            .replies(&[(Verb::Climb, "“Readers will kindly stay off the library,” says the owl.")]),
        noun("door, notice", "A notice says: SILENCE. Under it someone has added: NO, NOT THIS MUCH.")
            .replies(&[(Verb::Open, "It is open already, but it is owl-sized.")]),
        noun("books, book, shelves, page", "You can make out “Mice I Have Known” and “The Words of the Dawn Song”. They are all in Owlish, so only the owl can read them.")
            .replies(&[(Verb::Take, "“Have you a ticket?” asks the owl. You have not.")]),
        noun("branch, perch", "Worn smooth, with a ring where the teacup goes."),
        noun("lantern, lamp", "A reading lamp, lit by one glow-worm. It is on chapter nine.")
            .replies(&[(Verb::Take, "“Do you mind?” says the glow-worm. “I'm at a good bit.”")]),
        noun("wing, wings, feathers", "Brown, soft and inky at the tips, from turning pages."),
    ],
};

pub const PINES: PlaceEntry = PlaceEntry {
    id: "pines",
    title: "The Whispering Pines",
    words: "pines, whispering pines, pinewood",
    description: prose("Tall [pines] lean together as if they were talking about you. Their [needles] swallow your footsteps. High up, a [magpie] guards a glittering [nest], with a pair of [spectacles] on top.")
        .later(&[(Fact::SpoonTraded, "Tall [pines] lean together as if they were talking about you. Their [needles] swallow your footsteps. High up, the [magpie] is rebuilding its whole [nest] around one spoon.")]),
    brief: prose("The pines stop whispering as you arrive. The [magpie] sits by the [spectacles].")
        .later(&[(Fact::SpoonTraded, "The [magpie] flashes its spoon at you from the treetops.")]),
    sound: prose("“Pssst,” say the pines. “The bird will swap for anything shinier.”")
        .later(&[(Fact::SpoonTraded, "“Pssst,” say the pines. “That's the one who had the spoon.”")]),
    smell: "Resin, sharp and clean.",
    scenery: &[
        noun("pines, pine, trees, tree, treetops", "They cannot sing any more, so they gossip. You might learn something if you `listen`.")
            .replies(&[(Verb::Climb, "The trunk is bare and slippery. You get as high as your own knees.")]),
        noun("needles, footsteps, cones", "A thick brown carpet. Some of it is already in your socks."),
        noun("nest, hoard", "Keys, thimbles, buckles and eleven pennies. There is no cutlery, and you sense that this hurts.")
            .later(&[(Fact::SpoonTraded, "Keys, thimbles, buckles and, in the place of honour, the cutlery.")]),
    ],
};

pub const TOWER: PlaceEntry = PlaceEntry {
    id: "tower",
    title: "The Bell Tower",
    words: "tower, bell tower, belfry, ruin",
    description: prose("Only [ivy] is holding this [tower] up. A great green [bell] hangs where the roof used to be, and its [rope] dangles beside a brass [plaque]. It has not rung for three years.")
        .later(&[(Fact::BellRung, "Only [ivy] is holding this [tower] up, but it stands taller now. The great green [bell] is still quivering, and its [rope] swings beside a brass [plaque].")]),
    brief: prose("The [bell] hangs silent above its [rope].")
        .later(&[(Fact::BellRung, "The [bell] hums a greeting.")]),
    sound: prose("The wind goes into the bell and finds nothing to knock on.")
        .later(&[(Fact::ClapperHung, "Silver ticks softly against bronze.")]),
    smell: "Damp stone and old nests.",
    scenery: &[
        noun("tower, roof, walls, wall, stairs", "The stairs fell down long ago. The roof went with them, for company.")
            .replies(&[(Verb::Climb, "There are no stairs. Luckily the bell hangs low enough to reach.")]),
        noun("ivy, vines", "It came to pull the tower down, and grew fond of it."),
        noun("plaque, sign, brass", "RING ME TO CALL THE BIRDS HOME. Below it are some muddy paw prints, heading south-east."),
        noun("prints, paw prints, tracks", "A big dog, or worse, was dragging something heavy. It went a long way south, and a little east."),
        noun("birds, flock, nests", "A few specks wheel far off, too far to hear anything but a bell.")
            .later(&[(Fact::BellRung, "Larks, wrens, thrushes and one confused puffin, all arguing about who had which ledge.")]),
    ],
};

pub const LAIR: PlaceEntry = PlaceEntry {
    id: "lair",
    title: "The Dragon's Lair",
    words: "lair, dragons lair, cave",
    description: prose("Other dragons hoard gold. This one has stolen every [pillow] in Lyrica. The [dragon] lies asleep on the heap, filling the [cave] with [smoke], and a golden [glow] rises and falls in its throat.")
        .later(&[(Fact::DragonWoken, "Burst [pillows] lie all over the [cave]. The [dragon] has gone back to sleep in a cloud of [smoke], with a frown on its face and the golden [glow] in its throat.")]),
    brief: prose("The [dragon] sleeps on its [pillows]. The floor shakes with each snore.")
        .later(&[(Fact::DragonWoken, "The [dragon] is asleep again among the burst [pillows], as if nothing had happened.")]),
    sound: prose("The dragon's breath, and a trapped tune inside it."),
    smell: "Burnt toast and warm bedding.",
    scenery: &[
        noun("pillows, pillow, heap, quilts, quilt, bed, feathers, hoard", "Hundreds of them. It tried them all, and counting sheep too, before it thought of swallowing a lullaby the size of the sky.")
            .replies(&[(Verb::Take, "Every one has some dragon on top of it.")]),
        noun("cave, walls, wall", "The walls are covered in tally marks: one for each night that Old Hush could not sleep. There are a great many."),
        noun("smoke, cloud, fire", "It comes out in rings, and now and then in a little Z."),
        noun("glow, light", "That is the Dawn Song. Defeat the dragon, and it will have to cough it up."),
        noun("nightcap, cap, hat, bobble", "It used to be somebody's tent. The bobble is a whole sheep's worth of wool.")
            .replies(&[(Verb::Take, "It is hooked over a horn. Besides, it would never fit.")]),
        noun("face, frown, horn, horns, snore, snores", "There are bags under its eyes that you could go camping with."),
    ],
};
