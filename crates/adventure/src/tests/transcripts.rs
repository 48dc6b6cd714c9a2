//! Whole games, as a player reads them. `cargo insta review --workspace` shows what has changed.
//!
//! All are in forest 42 unless they say otherwise. It starts at the bridge, with the sword at the
//! tower, the flute at the gorge, potions at the oak and the pines, and a dragon that hits back.

use engine::state::{Phase, State};

use crate::Adventure;
use crate::testing::forest::*;

pub struct Script {
    name: &'static str,
    purpose: &'static str,
    seed: u64,
    /// The lines typed, separated by "; ". Empty for the walkthrough, which has its own file.
    lines: &'static str,
    outcome: fn(&State) -> bool,
}

const fn script(
    name: &'static str,
    purpose: &'static str,
    lines: &'static str,
    outcome: fn(&State) -> bool,
) -> Script {
    Script {
        name,
        purpose,
        seed: 42,
        lines,
        outcome,
    }
}

#[rustfmt::skip]
pub const SCRIPTS: &[Script] = &[
    script("full_score", "Every deed is done, and the ending teases nothing.", "",
        |end| end.phase == Phase::Won && view(end).score() == 100),
    script("plain_win", "Sword, bread, dragon still wins, and the ending teases every other deed.",
        "west; south; west; yes; north; north; east; east; north; yes; east; attack dragon; use sword; use sword; eat bread; use sword; north; hint; end game",
        |end| end.phase == Phase::Won && view(end).score() == 30),
    script("lose_and_retry", "Fighting without food loses to the last breath, and retry starts the same forest.",
        "north; north; yes; east; use sword; use sword; health; use sword; hint; hint; hint; eat bread; use sword; north; save; hint; retry",
        |end| *end == start(42)),
    Script { seed: 7, ..script("escapes", "In forest 7, a fight is left by running and by the flute, and hints say which.",
        "north; east; north; attack dragon; west; sing; dance; hint; hint; flee; west; north; yes; east; play flute; attack dragon; drop flute; hint; hint; take flute; hint; hint; play flute; flee",
        |end| end.phase == Phase::Exploring && end.health == 3) },
    Script { seed: 7, ..script("lucky_win", "In forest 7 the dragon tires twice, so the sword alone is enough.",
        "north; west; west; yes; east; east; north; east; use sword; use sword; use sword; use sword",
        |end| end.phase == Phase::Won && end.health == 2) },
    script("empty_larder", "With all the food eaten and the pouch empty, the hints lead to a coin.",
        "north; north; yes; west; west; south; south; south; yes; buy bread; buy bread; north; east; east; east; south; attack wolf; attack wolf; drink potion; attack wolf; drink potion; attack wolf; eat bread; attack wolf; eat bread; eat bread; hint; hint; hint",
        |end| end.backpack == things(&["sword"]) && end.coins == 0),
    script("killed_running", "The parting strike can kill.",
        "north; east; north; attack dragon; flee; north; attack dragon; flee; north; attack dragon; flee",
        |end| end.phase == Phase::Lost),
    script("wolf_bites", "The wolf warns, then bites, and can kill.",
        "east; south; examine wolf; take thorn; sing; take clapper; attack wolf; take clapper; take clapper",
        |end| end.phase == Phase::Lost),
    script("wolf_lulled", "The flute calms the wolf, and her clapper mends the bell.",
        "east; yes; south; play flute; play flute; take clapper; north; north; west; north; ring bell; use clapper on bell; take clapper; pull rope; ring bell; score",
        |end| end.has(fact("wolf-lulled")) && end.has(fact("bell-rung"))),
    script("wolf_fed", "A loaf calms the wolf, but only showing it does not.",
        "west; south; west; yes; buy bread; east; east; east; show bread to wolf; give bread to wolf; give bread to wolf; look",
        |end| end.has(fact("wolf-fed")) && end.backpack == things(&["bread"])),
    script("wolf_healed", "The crook gets the apple, the apple the honey, and the honey draws the thorn.",
        "east; yes; west; north; take crook; west; south; west; take honey; play flute; east; south; take apple; use crook; eat apple; go to meadow; give apple to bees; south; east; east; east; use honey on paw",
        |end| end.has(fact("wolf-healed")) && end.has(fact("wolf-calmed")) && !end.has(fact("wolf-lulled"))),
    script("stones_woken", "Helmet, spoon and spectacles win the words, and the gorge gives the tune.",
        "take helmet; north; sing; take crook; south; use crook on helmet; south; take spoon; show helmet to knight; north; north; west; north; take spectacles; give spoon to magpie; west; give spectacles to owl; go to stones; sing; south; east; shout; sing; west; sing; north; sing; sing",
        |end| end.has(fact("stones-woken"))),
    script("lullaby", "Each near miss says what is lacking, until the echo keeps the lullaby going.",
        "east; yes; sing; north; north; sing; play flute; talk to dragon; south; west; take crook; south; use crook on helmet; south; give helmet to knight; north; north; west; north; give spoon to magpie; west; give spectacles to owl; ask owl about lullaby; go to stones; sing; east; north; sing lullaby; talk to dragon; give potion to dragon; give flute to dragon; play lullaby; south; south; south; play flute; north; sing; play lullaby; play flute; north; north; look; say good night; look",
        |end| end.phase == Phase::Won && end.has(fact("dragon-lulled")) && !end.has(fact("dragon-woken"))),
    script("wrong_ideas", "Sensible wrong ideas get replies of their own.",
        "go back; flee; yes; go to pond; go to sky; examine west; east; examine west; examine east; east; no; take flute; take flute; sing; take sword; north; west; play flute; sing; north; yes; use sword; north; west; play flute; give coin to magpie; push magpie; west; west; give sword to owl; south; drink water; south; south; south; go to bakery; play flute; drop sword; use sword; go to flute; exits; map",
        |end| view(end).score() == 0),
    script("shopping", "The baker wants room first, then a coin. A prize that does not fit stays on the ground.",
        "north; take crook; north; yes; west; west; south; south; south; yes; talk to baker; yes; buy bread; inventory; east; use crook on apple; take apple; drop bread; west; buy bread; talk to baker; go to orchard; inventory",
        |end| end.coins == 0 && view(end).lies_here(noun("apple"))),
    script("healing", "Potions and the spring mend what the dragon did.",
        "north; north; yes; east; use sword; use sword; look; flee; hint; hint; west; hint; hint; drink potion; drink potion; south; west; drink water; health",
        |end| end.health == 3 && end.has(fact("dragon-woken"))),
    script("hints", "Hints grow clearer, follow the state, and keep to puzzles that have been met.",
        "hint; hint; hint; hint wolf; hint sky; south; hint knight; hint knight; hint knight; north; east; sing; hint gorge; west; north; north; yes; hint; hint; drop sword; hint; hint; take sword; west; hint; hint; go to tower; east; attack dragon; hint; hint; use sword; use sword; hint; hint; hint",
        |end| end.is_fighting() && end.health == 1),
    script("console", "Undo, checkpoints, the questions before starting over, and a chain that stops.",
        "undo; restore; east; save; east, west; west; undo; restart; no; replay; no; west; restore; yes; end game",
        |end| end.offer.is_some()),
];

/// The seed and the lines of a game that earns the full score.
pub fn walkthrough() -> (u64, Vec<&'static str>) {
    let mut lines = include_str!("../../../../tests/data/walkthrough.txt").lines();
    let seed = lines.next().and_then(|line| line.strip_prefix("# seed "));
    (seed.unwrap().parse().unwrap(), lines.collect())
}

impl Script {
    /// The adventure at its opening and after each line.
    pub fn play(&self) -> Vec<Adventure> {
        let (seed, lines) = match self.lines {
            "" => walkthrough(),
            lines => (self.seed, lines.split("; ").collect()),
        };
        let mut adventure = Adventure::new(seed);
        let mut moments = vec![adventure.clone()];
        for line in lines {
            adventure.answer(line);
            moments.push(adventure.clone());
        }
        moments
    }
}

#[test]
fn each_script_ends_as_it_should_and_reads_as_it_did() {
    for script in SCRIPTS {
        let moments = script.play();
        let mut text = format!("# {}\n", script.purpose);
        for turn in moments.iter().filter_map(|moment| moment.transcript.last()) {
            let typed = if turn.typed.is_empty() {
                "(a new game)"
            } else {
                &turn.typed
            };
            text += &format!("\n> {typed}\n{}\n", turn.reply_text());
        }
        assert!((script.outcome)(&moments.last().unwrap().state), "{text}");
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(script.name, text);
        });
    }
}
