//! What verbs have in common: which mean much the same, and which may be doing something useful.

use std::sync::LazyLock;

use story::verbs::Weight;
use story::{Noun, Verb, World};

use crate::lexicon::Token;
use crate::small_words::is_among;

/// Verbs that put a thing to no use: "*hide* the fish from the cat", "*compare* key with lock".
const IDLE: &str = "compare, imagine, think, dream, guess, remember, remind, count, measure, weigh, match, keep, \
    withhold, deny, protect, shield, spare, point, mention, describe, promise, command, beg, warn, plan, miss, regret, threaten";
const HOSTILE: &str = "scare, frighten, chase, tease, taunt, mock, annoy, bully, poke, prod, pinch, hurt, harm, \
    injure, wound, poison, choke, strangle, smother, drown, pelt, shoot, crush, shatter, scratch, spit";
/// With one of these, a rough verb is a fair way to do a job: "smash the glass with the *hammer*".
const STRIKERS: &str = "hammer, mallet, axe, pickaxe, club, bat, stick, staff, pole, broom, crowbar, spade, shovel, \
    rock, stone, brick, ball, knife, dagger, sword, scissors, shears, saw, bow, catapult, drumstick";

/// To do any of these to a lid of some kind is to open it.
const OPENERS: &str = "lift, lift up, raise, pull, push, tug, yank, slide, flip";
const LIDS: &str = "lid, flap, door, drawer, hatch, gate, cover, curtain, curtains";

struct Family {
    verbs: Vec<&'static str>,
    tools: &'static str,
}

static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    let family = |line: &'static str| {
        let (verbs, tools) = line.split_once(" | ").unwrap_or((line, ""));
        let verbs = verbs.split(", ").collect();
        Family { verbs, tools }
    };
    super::table_lines(include_str!("kin.txt"))
        .map(family)
        .collect()
});

pub fn has_family(verb: &str) -> bool {
    FAMILIES.iter().any(|family| family.verbs.contains(&verb))
}

/// Whether `verb` only toys with the idea of another: "*imagine* attacking".
pub fn is_idle(verb: &str) -> bool {
    is_among(verb, IDLE)
}

/// What the player's verb is like.
pub struct Likeness {
    families: Vec<&'static Family>,
    /// Whether it could be any way of bringing one thing to bear on another.
    pub is_doing: bool,
    pub is_hostile: bool,
}

impl Likeness {
    pub fn of(verb: Option<Verb>, wording: &str, rest: &[Token]) -> Self {
        use Verb::*;
        let is_lid = |word: &Token| is_among(word.text, LIDS);
        let opens =
            wording.ends_with(" open") || (is_among(wording, OPENERS) && rest.iter().any(is_lid));
        let families: Vec<_> = (FAMILIES.iter())
            .filter(|family| {
                family.verbs.contains(&wording)
                    || family.verbs.contains(&wording.trim_end_matches(" open"))
                    || (opens && family.verbs[0] == "open")
            })
            .collect();
        let is_hostile = matches!(verb, Some(Attack | Break)) || is_among(wording, HOSTILE);
        let is_doing = match verb {
            _ if is_hostile || is_among(wording, IDLE) || only_looks(verb, wording) => false,
            Some(Eat | Drink | Taste | Have | Show | Hide | Block | Wait | Sing | Shout) => false,
            // "*turn* the key in the lock" goes nowhere.
            Some(Go | Back | Flee | Jump | Swim | Sleep | Dance | Smile | Die | No) => {
                !families.is_empty()
            }
            verb => !verb.is_some_and(Verb::is_about_game),
        };
        Likeness {
            families,
            is_doing,
            is_hostile,
        }
    }

    pub fn is_kin_to(&self, verb: &str) -> bool {
        (self.families.iter()).any(|family| family.verbs.contains(&verb))
    }

    /// Whether the verb is one for bringing about what `fact` tells: "wash" for `elephant clean`.
    pub fn brings_about(&self, fact: &str) -> bool {
        let state = fact.rsplit('-').next().unwrap_or(fact);
        let stems = [
            Some(state),
            state.strip_suffix("ed"),
            state.strip_suffix('d'),
        ];
        stems.into_iter().flatten().any(|stem| self.is_kin_to(stem))
    }

    /// Whether the verb goes without saying `tool`, as "unlock" does a key.
    pub fn implies(&self, tool: Noun, world: &World) -> bool {
        (self.families.iter()).any(|it| it.tools == "*" || is_one_of(tool, it.tools, world))
    }
}

/// Whether a rough `verb` could be how `tool` is meant to be used on `target`. Nearly anything may
/// be for breaking a lifeless thing, but not one with a gentle use of its own, as a key has.
pub fn suits_rough_use(verb: Option<Verb>, tool: Noun, target: Noun, world: &World) -> bool {
    let is_gentle = FAMILIES.iter().any(|it| is_one_of(tool, it.tools, world));
    let is_breaking = verb == Some(Verb::Break) && !world.is_alive(target) && !is_gentle;
    is_breaking || world.is_weapon(tool) || is_one_of(tool, STRIKERS, world)
}

/// Whether one of the names of `noun` ends with a word of `list`.
pub fn is_one_of(noun: Noun, list: &str, world: &World) -> bool {
    let names = world.entry(noun).map_or(&[][..], |entry| &entry.words);
    (names.iter()).any(|name| is_among(name.rsplit(' ').next().unwrap_or(name), list))
}

/// Whether a verb only looks or asks. A story's "look under" does, as "look" does.
pub fn only_looks(verb: Option<Verb>, wording: &str) -> bool {
    use Verb::*;
    let verb = match verb {
        Some(Other) => wording.split(' ').next().and_then(Verb::called),
        verb => verb,
    };
    verb.is_some_and(|verb| {
        matches!(
            verb,
            Look | Examine | Read | Search | Listen | Smell | Talk | Ask
        ) || verb.entry().weight == Weight::Report
    })
}
