//! The rivals. The order and numbers of these tables are part of every link; the words are not.

use crate::class::Class;

/// A way of fighting.
#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    pub title: &'static str,
    pub(super) class: Class,
    /// On the lowest rung where it can stand, in the order of `Stat::ALL`.
    pub(super) stats: [i16; 5],
    pub(super) characters: &'static [Character],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Character {
    pub(super) name: &'static str,
    pub greeting: &'static str,
    pub(super) when_beaten: &'static str,
    pub(super) when_unbeaten: &'static str,
}

const fn character(
    name: &'static str,
    [greeting, when_beaten, when_unbeaten]: [&'static str; 3],
) -> Character {
    Character {
        name,
        greeting,
        when_beaten,
        when_unbeaten,
    }
}

/// Every ladder has one of each, in some order.
#[rustfmt::skip]
pub(super) static KINDS: [Kind; 6] = [
    Kind { title: "the Wall", class: Class::Brawler, stats: [67, 62, 50, 30, 10], characters: &[
        character("Granite Gus", ["Knock all you like. Nobody’s in.", "Oh. So that’s what the floor looks like.", "Was that you, or is it raining?"]),
        character("Mrs Barnacle", ["I have not budged since Tuesday.", "Well! I have been budged.", "Mind your knuckles, dear."]),
    ] },
    Kind { title: "the Dodger", class: Class::Ninja, stats: [47, 66, 28, 72, 48], characters: &[
        character("Wisp", ["Over here. No, here.", "You weren’t meant to look there!", "You gave the air a terrible beating."]),
        character("Slippery Sid", ["Even soap can’t get hold of me.", "Caught! Don’t tell the eels.", "Missed me, missed me."]),
    ] },
    Kind { title: "the Heavy Hitter", class: Class::Samurai, stats: [57, 84, 28, 40, 15], characters: &[
        character("Thunder Tess", ["I only know one move. It’s enough.", "Perhaps I should learn a second move.", "Boom."]),
        character("Timber Tom", ["I practise on oak trees.", "Oak trees don’t hit back!", "Timberrr!"]),
    ] },
    Kind { title: "the Sprinter", class: Class::Ninja, stats: [54, 74, 32, 88, 25], characters: &[
        character("Zip", ["Ready-steady-go-too-late!", "At least I fell over first.", "Sorry, had you started?"]),
        character("Hasty Hattie", ["Be quick. I’ve left the kettle on.", "Bother. Cold tea again.", "And home before it whistles."]),
    ] },
    Kind { title: "the Giant", class: Class::Brawler, stats: [90, 68, 32, 35, 10], characters: &[
        character("Little Mo", ["You should see my big sister.", "I’m telling my sister.", "Oops. Did I step on you?"]),
        character("Dumpling", ["I’ve had eleven breakfasts.", "I knew I should have had twelve.", "Is it lunch yet?"]),
    ] },
    Kind { title: "the Duellist", class: Class::Samurai, stats: [64, 69, 37, 62, 28], characters: &[
        character("Sir Prim", ["First we bow. Then you lose.", "Splendid! How very annoying.", "Thank you for a lovely defeat."]),
        character("Quill", ["I have read every book on fighting.", "That wasn’t in the book.", "Page ninety. It never fails."]),
    ] },
];

/// Every ladder ends in one of these.
#[rustfmt::skip]
pub(super) static CHAMPIONS: [Kind; 3] = [
    Kind { title: "the Champion", class: Class::Ninja, stats: [80, 91, 47, 90, 44], characters: &[
        character("Midnight", ["I have been behind you since the first rung.", "So this is morning. The crown is yours.", "Good night."]),
    ] },
    Kind { title: "the Champion", class: Class::Samurai, stats: [90, 91, 51, 76, 36], characters: &[
        character("Lady Winter", ["Many climb this far. They all go home cold.", "Spring at last. Wear the crown well.", "Wrap up warmer next time."]),
    ] },
    Kind { title: "the Champion", class: Class::Brawler, stats: [96, 89, 55, 60, 30], characters: &[
        character("King Rumble", ["Nice ladder, isn’t it? It’s mine.", "Take the crown. It always did itch.", "Mind the steps on your way down!"]),
    ] },
];
