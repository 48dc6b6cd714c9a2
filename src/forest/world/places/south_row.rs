//! Squares 12 to 15.

use super::PlaceEntry;
use crate::forest::verbs::Verb;
use crate::forest::world::Fact;
use crate::forest::world::noun::noun;
use crate::forest::world::prose::prose;

pub const BAKERY: PlaceEntry = PlaceEntry {
    id: "bakery",
    title: "The Crooked Bakery",
    words: "bakery, crooked bakery, shop, store, bakers",
    description: prose("A [cottage] leans on its own [chimney], as if it had eaten too much. Behind the [hatch], an [oven] glows and the [baker] is thumping [dough]. A [slate] hangs on the wall.")
        .later(&[(Fact::BellRung, "A [cottage] leans on its own [chimney], and [sparrows] are queuing at the [hatch] below the [slate]. By the glowing [oven], the [baker] is thumping [dough] and beaming.")]),
    brief: prose("Warm air rolls out of the [hatch]. The [baker] looks up from her [dough]."),
    sound: prose("Thump. Thump. Somebody is winning an argument with some dough."),
    smell: "Fresh bread. Your knees go weak.",
    scenery: &[
        noun("cottage, house, wall, door, building", "It is not made of gingerbread. People keep checking, and there are tooth marks."),
        noun("chimney, smoke, roof", "It has three bends in it, and the smoke comes out dizzy."),
        noun("hatch, counter, window, sparrows", "The counter is polished by elbows, and sprinkled with crumbs in case the birds come back.")
            .later(&[(Fact::BellRung, "The sparrows have had every crumb, and are asking to see the menu.")]),
        noun("oven, fire", "It has not gone out in forty years. The dragon is said to be jealous."),
        noun("dough, flour", "It is the only thing in Lyrica that still rises in the morning.")
            .replies(&[(Verb::Take, "“Not until it's bread, you don't.”")]),
        noun("slate, sign, menu, prices", "FIRST LOAF FREE TO HEROES. AFTER THAT, 1 COIN. NO DRAGONS."),
        noun("sack, flour sack, sacks", "It slumps by the door like a customer who has given up. The label says: SELF-RAISING. It has not.")
            .replies(&[(Verb::Take, "It weighs more than you do, and is better at sitting still.")]),
    ],
};

pub const ORCHARD: PlaceEntry = PlaceEntry {
    id: "orchard",
    title: "The Last Orchard",
    words: "orchard, last orchard",
    description: prose("Rows of bare [trees] stand in the long [grass], guarded by a [scarecrow] with nothing left to scare. At the very top of the oldest hangs one red [apple].")
        .later(&[(Fact::AppleHooked, "Rows of bare [trees] stand in the long [grass]. With the last apple gone, the [scarecrow] has taken the afternoon off.")]),
    brief: prose("One red [apple] hangs high above the [scarecrow].")
        .later(&[(Fact::AppleHooked, "The [scarecrow] leans among the bare [trees], off duty.")]),
    sound: prose("Old branches creak, comparing their aches."),
    smell: "Cider, faintly.",
    scenery: &[
        noun("scarecrow, turnip, coat, pocket", "A turnip in a coat. A note in its pocket says: LADDER EATEN BY DRAGON. BORROW THE SHEPHERD'S CROOK.")
            .replies(&[(Verb::Talk, "It is an excellent listener, and outstanding in its field.")]),
        noun("basket, baskets", "Put out for the harvest three years ago. So far it has caught a leaf.")
            .replies(&[(Verb::Take, "The handle comes up. The rest has taken root. You put the handle back.")]),
        noun("grass, rows", "Long, wet and quite empty of windfalls. The wasps were thorough."),
    ],
};

pub const POND: PlaceEntry = PlaceEntry {
    id: "pond",
    title: "The Knight's Pond",
    words: "pond, knights pond, lake",
    description: prose("[Reeds] fringe a still brown [pond]. At the end of a [jetty] sits an old [knight], bareheaded, fishing with a [spoon] on the end of her [line]. A [frog] watches without hope.")
        .later(&[(Fact::HelmetReturned, "[Reeds] fringe a still brown [pond]. On the [jetty] the old [knight] has put down her [rod] and is teaching the [frog] to salute.")]),
    brief: prose("The [knight] is still fishing with her [spoon]. Nothing is still biting.")
        .later(&[(Fact::HelmetReturned, "The [knight] salutes you from the [jetty]. So does the [frog].")]),
    sound: prose("A plop, a creak of armour, and a word that knights are not supposed to know."),
    smell: "Mud and metal polish.",
    scenery: &[
        noun("pond, water, fish, lake", "There are no fish in it. Everyone knows, but nobody likes to tell her.")
            .replies(&[
                (Verb::Swim, "“You'll scare the fish,” says the knight."),
                (Verb::Drink, "The frog lives in that. The frog does everything in that."),
            ]),
        noun("reeds, reed, rushes", "They used to play the high notes."),
        noun("jetty, dock, pier", "It sags at the end with the knight on."),
        noun("rod, line, fishing rod, lance", "It is a lance, with some string tied to it.")
            .replies(&[(Verb::Take, "“Get your own lance,” says the knight.")]),
        noun("frog, toad", "Just a frog. It would like that to be clearly understood.")
            .replies(&[
                (Verb::Touch, "Nothing happens. “Told you,” says the frog."),
                (Verb::Talk, "“Not a prince,” says the frog, wearily."),
            ]),
    ],
};

pub const DEN: PlaceEntry = PlaceEntry {
    id: "den",
    title: "The Wolf's Den",
    words: "den, wolfs den, wolf den",
    description: prose("Old [bones] litter a hollow under the [roots] of a fallen tree. A grey [wolf] stands over a silver [clapper], holding up one [paw].")
        .later(&[
            (Fact::WolfFed, "Old [bones] and new crumbs litter the hollow under the [roots]. The [wolf] lies full and peaceful, licking her sore [paw]."),
            (Fact::WolfLulled, "Old [bones] litter the hollow under the [roots]. The [wolf] is curled up in a doze, with her sore [paw] sticking out."),
            (Fact::WolfHealed, "The [wolf] bounds round the hollow under the [roots] on four good paws, and brings you her best [bones] to admire."),
        ]),
    brief: prose("The [wolf] stands over the silver [clapper], one [paw] in the air.")
        .later(&[
            (Fact::WolfCalmed, "The [wolf] opens one eye, sees that it is you, and tucks in her sore [paw]."),
            (Fact::WolfHealed, "The [wolf] nearly knocks you over with her welcome."),
        ]),
    sound: prose("A growl, with a whimper folded inside it.")
        .later(&[(Fact::WolfCalmed, "Slow, easy, wolfish breathing.")]),
    smell: "Wet dog, only more so.",
    scenery: &[
        noun("bones, bone, crumbs", "Rabbit, mostly, and very old. She has not had a proper meal in ages.")
            .later(&[(Fact::WolfFed, "Rabbit, mostly, and very old. Your loaf was her first proper meal in ages.")])
            .replies(&[(Verb::Take, "They are all she has in the larder. You leave them.")]),
        noun("roots, root, hollow, tree, fallen tree", "They arch overhead like a roof, tangled with black thorn bushes."),
        noun("eye, eyes", "Yellow, and rimmed with red. It is hard to sleep with a sore foot.")
            .later(&[(Fact::WolfCalmed, "Yellow, and a good deal softer than when you met.")]),
    ],
};
