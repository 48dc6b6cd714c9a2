//! Characters, beasts and the other fixed objects that the rules know by name.

use super::noun::{Entry, noun};
use super::{Fact, Place};
use crate::forest::table::table;
use crate::forest::verbs::Verb;

pub struct FeatureEntry {
    /// `None` for what goes everywhere with the player.
    pub place: Option<Place>,
    pub is_alive: bool,
    pub noun: Entry,
}

const fn being(place: Place, noun: Entry) -> FeatureEntry {
    FeatureEntry {
        place: Some(place),
        is_alive: true,
        noun,
    }
}

const fn fixture(place: Place, noun: Entry) -> FeatureEntry {
    FeatureEntry {
        place: Some(place),
        is_alive: false,
        noun,
    }
}

const fn ever_present(noun: Entry) -> FeatureEntry {
    FeatureEntry {
        place: None,
        is_alive: false,
        noun,
    }
}

table! {
    pub enum Feature: FeatureEntry {
        Baker => being(Place::Bakery, noun(
            "baker, mother barm, barm, woman, lady, shopkeeper, seller, vendor, merchant, npc, person",
            "Mother Barm is floury to the elbows, with arms that could knead a tree. She has been getting breakfast ready for three years.",
        ).replies(&[
            (Verb::Attack, "She picks up her rolling pin and waits. You decide that the dragon is safer."),
            (Verb::Touch, "You get a hug, and come out of it completely white."),
        ])),
        Owl => being(Place::Oak, noun(
            "owl, professor, tawny, professor tawny, librarian, bird",
            "Professor Tawny, keeper of the forest's library. There are two pale rings round his eyes, where something used to be.",
        ).later(&[
            (Fact::SpectaclesReturned, "Professor Tawny's eyes now look as big as saucers. He is reading two books at once."),
        ]).replies(&[(Verb::Attack, "“Not in the library,” says the owl, and you feel ashamed.")])),
        Knight => being(Place::Pond, noun(
            "knight, dame petra, petra, dame, woman, lady, person, armour, armor, head",
            "Dame Petra is seventy, armoured from the neck down, and short of one eyebrow. She looks like someone who knows about dragons.",
        ).later(&[
            (Fact::HelmetReturned, "Dame Petra sits a good deal straighter with her helmet on. Now and then it drips."),
        ]).replies(&[(Verb::Attack, "She trips you with her rod, without looking round. “Footwork,” she says.")])),
        Dragon => being(Place::Lair, noun(
            "dragon, old hush, hush, monster, beast, creature, lizard, wyrm, boss, enemy, throat, head, neck, tail, wings, belly, scales, claws",
            "Old Hush is as long as a barn and wrapped in eleven quilts. The Dawn Song shines through its throat like a candle through a hand.",
        ).replies(&[
            (Verb::Talk, "“Five more years,” it mumbles, and pulls a quilt over its nose."),
            (Verb::Wake, "Nothing gentle will do it. The only way to wake it is to `attack dragon`."),
            (Verb::Touch, "It is as warm as a teapot, and it does not stir."),
            (Verb::Listen, "Under each snore, something small and lovely is singing to be let out."),
            (Verb::Take, "Your backpack holds six things, and none of them can be a dragon."),
        ])),
        Wolf => being(Place::Den, noun(
            "wolf, dog, doggy, doggie, puppy, beast, animal, creature, teeth",
            "Thin, grey and cross. Her stomach rumbles, her eyes are red from lack of sleep, and she will not put down her left [paw].",
        ).later(&[
            (Fact::WolfFed, "She has crumbs in her whiskers and no quarrel with you. She still holds up her left [paw]."),
            (Fact::WolfLulled, "She dozes with her nose under her tail. Her left [paw] twitches as if it hurt."),
            (Fact::WolfHealed, "She stands on all four feet, and is trying to remember how to wag."),
        ]).replies(&[
            (Verb::Talk, "You say that she is a good wolf. She seems to have heard it before."),
            (Verb::Attack, "She is no danger to you now. You haven't the heart."),
            (Verb::Wake, "Waking and sleeping are things that a wolf likes to decide for herself."),
            (Verb::Touch, "Her fur is rough on top and soft underneath. She allows it."),
        ])),
        Magpie => being(Place::Pines, noun(
            "magpie, bird, thief",
            "A smart black-and-white thief. It looks you over for anything shinier than what it already has.",
        ).later(&[
            (Fact::SpoonTraded, "It is admiring itself in the spoon, upside down."),
        ]).replies(&[
            (Verb::Talk, "“Swap!” says the magpie. “Shiny! Swap!” It knows no other words and needs none."),
            (Verb::Attack, "It hops one branch higher and laughs at you."),
        ])),
        Bees => being(Place::Meadow, noun(
            "bees, bee, hive, beehive, swarm, straw, insects",
            "They have not seen a flower in three years. They sit tight on their last [honeycomb], dreaming of something sweet.",
        ).later(&[
            (Fact::BeesFed, "They are sticky, plump and flying in wobbly circles."),
        ]).replies(&[
            (Verb::Talk, "You tell the bees your news, as is polite. They buzz about food."),
            (Verb::Attack, "There is one of you, and nine thousand of them. You count again and step back."),
        ])),
        Paw => fixture(Place::Den, noun(
            "paw, thorn, foot, leg, wound",
            "A black thorn is buried deep in the pad. It wants drawing out with something soothing and sticky.",
        ).later(&[(Fact::WolfHealed, "Good as new, and thoroughly licked.")])),
        Bell => fixture(Place::Tower, noun(
            "bell, waking bell",
            "The Waking Bell, green with age. You look up inside it. There is an empty hook where its clapper should hang.",
        ).later(&[
            (Fact::ClapperHung, "The silver clapper hangs ready. All it needs is a pull on the [rope]."),
            (Fact::BellRung, "It is still humming to itself, and looks pleased."),
        ])),
        Rope => fixture(Place::Tower, noun(
            "rope, bell rope, cord",
            "It has a woolly grip, worn thin by three hundred years of mornings.",
        ).replies(&[(Verb::Climb, "You climb up. The bell tips. You are gently lowered down again.")])),
        Spring => fixture(Place::Spring, noun(
            "spring, water, fountain, waterfall, basin, pool, words",
            "The water shines from inside. Cut round the basin are the words: DRINK AND BE WHOLE. NO TAKEAWAYS.",
        ).replies(&[
            (Verb::Take, "A step from the basin, the shine goes out of it. It only works here: `drink water`."),
            (Verb::Swim, "People drink from that."),
        ])),
        Stones => fixture(Place::Stones, noun(
            "stones, stone, standing stones, ring, circle, holes, hole, mouths, mouth",
            "Each has a hole like an open mouth. They look like a choir waiting for someone to start.",
        ).later(&[(Fact::StonesWoken, "They are warm to the touch, and humming in seven parts.")])
        .replies(&[(Verb::Push, "It has stood for five thousand years, and is not giving up now.")])),
        Stream => fixture(Place::Bridge, noun(
            "stream, river, water, brook",
            "Deep, quick and cold enough to make your teeth ring.",
        ).replies(&[
            (Verb::Swim, "You try one toe. The toe says no. Anything in there is best fished out from above."),
            (Verb::Drink, "Cold and ordinary. The water that heals is at the spring, on the west side of the forest."),
        ])),
        AppleTree => fixture(Place::Orchard, noun(
            "apple tree, tree, trees, apple trees, branch, branches, twig",
            "Old, bent and brittle. The top branch is about twice as high as you can reach.",
        ).replies(&[
            (Verb::Climb, "The first branch snaps off in your hand. This tree is best picked from the ground."),
            (Verb::Push, "You shake it hard, and get an earwig."),
        ])),
        Coin => ever_present(noun(
            "coin, coins, money, gold, penny, cash, pouch, purse",
            "A Lyrican penny has a lark on one side and a loaf on the other, which is exactly what it buys.",
        ).replies(&[
            (Verb::Take, "Coins go into your pouch as soon as you find them. There are none lying here."),
            (Verb::Drop, "Coins take up no room in your backpack, so you keep the pouch shut."),
        ])),
        Song => ever_present(noun(
            "song, dawn song, tune, music, melody, lyrics, words, dawn, morning, quest",
            "The Dawn Song woke Lyrica every morning, and once a year it woke the spring. It is inside the dragon, in the north-east corner of the forest.",
        ).replies(&[(Verb::Take, "It is inside the dragon, who will not part with it for the asking.")])),
        Me => ever_present(noun(
            "me, myself, self, yourself, my mouth, my throat, down my throat, who am i",
            "Smallish, muddy and braver than you look. You came because nobody else did.",
        ).replies(&[
            (Verb::Attack, "You are on your side."),
            (Verb::Talk, "You give yourself some encouragement. It is good to hear a friendly voice."),
            (Verb::Take, "You pull yourself together."),
        ])),
    }
}
