//! Sensible ideas that do not work, each with an answer that points to a better one.

use super::Feature::*;
use super::Thing::*;
use super::{Noun, Thing};

/// A thing, what it was tried on, and what came of it.
#[rustfmt::skip]
pub const MISHAPS: &[(Thing, Noun, &str)] = &[
    (Sword, Noun::Thing(Apple), "You wave the sword at it. You need something about three swords long, and less likely to make jam."),
    (Sword, Noun::Feature(AppleTree), "Chop down a tree in Lyrica? They would never sing to you again. Find something long instead."),
    (Sword, Noun::Thing(Helmet), "The tip just scrapes it. You need something longer, with a hook."),
    (Sword, Noun::Feature(Bell), "Tink. It deserves better than that. It deserves a clapper."),
    (Sword, Noun::Feature(Paw), "That is no way to take out a thorn. Think of something soothing."),
    (Sword, Noun::Feature(Magpie), "It tries to lift the sword and falls off its branch. Something spoon-sized would suit it better."),
    (Crook, Noun::Thing(Spectacles), "The magpie moves them one inch higher. It would rather swap."),
    (Crook, Noun::Feature(Bees), "You have heard about poking beehives with sticks. They need feeding, not stirring."),
    (Crook, Noun::Feature(Bell), "Bonk. Wood is no good. The bell wants its own clapper back."),
    (Bread, Noun::Feature(Bees), "They taste a crumb, politely. Bees want something sweet and juicy."),
    (Bread, Noun::Feature(Magpie), "The magpie checks whether it is shiny. It is not."),
    (Bread, Noun::Feature(Wolf), "She has had all she needs from your lunch. Keep it for the dragon fight."),
    (Bread, Noun::Feature(Dragon), "It has a whole dawn inside it, and could not manage another thing. Keep the loaf for yourself."),
    (Potion, Noun::Feature(Wolf), "She smells socks and turns her head away. That paw needs something to draw the thorn."),
    (Potion, Noun::Feature(Paw), "It would only heal over the thorn. Something sticky must draw it out first."),
    (Potion, Noun::Feature(Bees), "It looks sweet, but they have read the label."),
    (Potion, Noun::Feature(Spring), "The bottle is full, and the spring's magic will not travel anyway."),
    (Apple, Noun::Feature(Wolf), "She gives you the look of a wolf who has been offered fruit."),
    (Honey, Noun::Feature(Bees), "They insist that you keep it. They have heard that somebody has a thorn."),
    (Helmet, Noun::Feature(Spring), "It holds water nicely, but one step from the basin it is only water."),
    (Helmet, Noun::Feature(Magpie), "Too big, and too scorched. Its owner might have something shinier."),
    (Clapper, Noun::Feature(Magpie), "Its eyes light up, but it cannot even roll the thing. It needs something lighter."),
    (Spoon, Noun::Feature(Bell), "Ting. Somewhere, a very small bird looks up. The bell needs its real clapper."),
    (Spectacles, Noun::Feature(Stones), "The runes are plain enough without. It is the owl who cannot read."),
];

pub fn mishap(thing: Thing, target: Noun) -> Option<&'static str> {
    let row = MISHAPS.iter().find(|row| row.0 == thing && row.1 == target);
    row.map(|row| row.2)
}
