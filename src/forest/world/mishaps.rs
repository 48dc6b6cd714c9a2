//! Sensible ideas that do not work, each with an answer that points to a better one.

use super::Feature::*;
use super::Thing::*;
use super::{Fact, Noun, Thing};

/// A thing, what it was tried on, the fact that makes the answer untrue, and the answer.
#[rustfmt::skip]
pub const MISHAPS: &[(Thing, Noun, Option<Fact>, &str)] = &[
    (Sword, Noun::Thing(Apple), Some(Fact::AppleHooked), "You wave the sword at it. You need something about three swords long, and less likely to make jam."),
    (Sword, Noun::Feature(AppleTree), Some(Fact::AppleHooked), "Chop down a tree in Lyrica? They would never sing to you again. Find something long instead."),
    (Sword, Noun::Thing(Helmet), Some(Fact::HelmetHooked), "The tip just scrapes it. You need something longer, with a hook."),
    (Sword, Noun::Feature(Bell), Some(Fact::ClapperHung), "Tink. It deserves better than that. It deserves a clapper."),
    (Sword, Noun::Feature(Paw), Some(Fact::WolfHealed), "That is no way to take out a thorn. Think of something soothing."),
    (Sword, Noun::Feature(Magpie), Some(Fact::SpoonTraded), "It tries to lift the sword and falls off its branch. Something spoon-sized would suit it better."),
    (Crook, Noun::Thing(Spectacles), Some(Fact::SpoonTraded), "The magpie moves them one inch higher. It would rather swap."),
    (Crook, Noun::Feature(Bees), Some(Fact::BeesFed), "You have heard about poking beehives with sticks. They need feeding, not stirring."),
    (Crook, Noun::Feature(Bell), Some(Fact::ClapperHung), "Bonk. Wood is no good. The bell wants its own clapper back."),
    (Bread, Noun::Feature(Bees), Some(Fact::BeesFed), "They taste a crumb, politely. Bees want something sweet and juicy."),
    (Bread, Noun::Feature(Magpie), None, "The magpie checks whether it is shiny. It is not."),
    (Bread, Noun::Feature(Wolf), Some(Fact::WolfCalmed), "Her nose follows the loaf wherever it goes. She would much rather be given it."),
    (Bread, Noun::Feature(Wolf), None, "She nudges it back to you. You are the one with a dragon to fight."),
    (Bread, Noun::Feature(Dragon), None, "It has a whole dawn inside it, and could not manage another thing. Keep the loaf for yourself."),
    (Potion, Noun::Feature(Wolf), Some(Fact::WolfHealed), "She smells socks and turns her head away. That paw needs something to draw the thorn."),
    (Potion, Noun::Feature(Paw), Some(Fact::WolfHealed), "It would only heal over the thorn. Something sticky must draw it out first."),
    (Potion, Noun::Feature(Bees), None, "It looks sweet, but they have read the label."),
    (Potion, Noun::Feature(Spring), None, "The bottle is full, and the spring's magic will not travel anyway."),
    (Apple, Noun::Feature(Wolf), None, "She gives you the look of a wolf who has been offered fruit."),
    (Honey, Noun::Feature(Bees), None, "They insist that you keep it. They have heard that somebody has a thorn."),
    (Helmet, Noun::Feature(Spring), None, "It holds water nicely, but one step from the basin it is only water."),
    (Helmet, Noun::Feature(Magpie), None, "Too big, and too scorched. Its owner might have something shinier."),
    (Clapper, Noun::Feature(Magpie), Some(Fact::SpoonTraded), "Its eyes light up, but it cannot even roll the thing. It needs something lighter."),
    (Spoon, Noun::Feature(Bell), Some(Fact::ClapperHung), "Ting. Somewhere, a very small bird looks up. The bell needs its real clapper."),
    (Spectacles, Noun::Feature(Stones), None, "The runes are plain enough without. It is the owl who cannot read."),
];

/// The first answer for `thing` and `target` that is still true.
pub fn mishap(thing: Thing, target: Noun, facts: &[Fact]) -> Option<&'static str> {
    MISHAPS.iter().find_map(|&(tool, on, until, answer)| {
        let is_stale = until.is_some_and(|fact| facts.contains(&fact));
        (tool == thing && on == target && !is_stale).then_some(answer)
    })
}
