//! Which verbs mean much the same, which tools they imply, and which nouns are alike.

use std::str::Lines;
use std::sync::LazyLock;

use story::{Noun, Verb, World};

use super::{is_among, pairs, table};
use crate::evidence::Evidence;

/// Verbs that put a thing to no use: "*hide* the fish from the cat", "*compare* key with lock".
const IDLE: &str = "compare, imagine, think, dream, guess, remember, remind, count, measure, weigh, match, keep, \
    withhold, deny, protect, shield, spare, point, mention, describe, promise, command, beg, warn, plan, miss, regret, threaten";
const HOSTILE: &str = "scare, frighten, chase, tease, taunt, mock, annoy, bully, poke, prod, pinch, hurt, harm, \
    injure, wound, poison, choke, strangle, smother, drown, pelt, shoot, crush, shatter, scratch, spit, bang, drum";
/// With one of these, a rough verb is a fair way to do a job: "smash the glass with the *hammer*".
const STRIKERS: &str = "hammer, mallet, axe, pickaxe, club, bat, stick, staff, pole, rod, broom, crowbar, spade, shovel, \
    rock, stone, brick, ball, knife, dagger, sword, scissors, shears, saw, bow, catapult, drumstick, clapper";
const OPPOSITES: &str = "open=lock, turn on=turn off, light=extinguish, tie=untie, raise=lower, wear=doff, fill=empty, fix=break";
/// Any of these can give a code or a password.
pub const SAYING: &str = "say, speak, shout, yell, call, call out, whisper, chant, sing, tell, wish, answer, reply, recite, cast, \
    type, enter, dial, input, key in, punch in, put, put in, press, set, try, use, give, open, unlock";

/// One line of a kin file: what stands before its bar, and what stands after.
struct Family {
    members: Vec<&'static str>,
    others: &'static str,
}

fn families(rows: Lines<'static>) -> Vec<Family> {
    let family = |line: &'static str| {
        let (members, others) = line.split_once(" | ").unwrap_or((line, ""));
        let members = members.split(", ").collect();
        Family { members, others }
    };
    rows.map(family).collect()
}

static VERBS: LazyLock<Vec<Family>> = LazyLock::new(|| families(table!("kin-verbs.txt")));
static NOUNS: LazyLock<Vec<Family>> = LazyLock::new(|| families(table!("kin-nouns.txt")));

pub fn verbs() -> impl Iterator<Item = &'static str> {
    let members = VERBS.iter().flat_map(|it| it.members.iter().copied());
    members.chain([SAYING])
}

pub fn nouns() -> impl Iterator<Item = &'static str> {
    NOUNS.iter().flat_map(|it| it.members.iter().copied())
}

/// The families that a verb belongs to.
#[derive(Default)]
pub struct Kin(Vec<&'static Family>);

impl Kin {
    pub fn of(verb: &str) -> Self {
        let mut kin = Kin::default();
        kin.add(verb);
        kin
    }

    pub fn add(&mut self, verb: &str) {
        let has_it = |family: &&Family| family.members.contains(&verb);
        self.0.extend(VERBS.iter().filter(has_it));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, verb: &str) -> bool {
        self.0.iter().any(|family| family.members.contains(&verb))
    }

    /// Whether the verb, `typed`, is the opposite of `verb`.
    pub fn undoes(&self, verb: &str, typed: &str) -> bool {
        let theirs = Kin::of(verb);
        let are_opposed =
            |(one, other)| self.has(one) && theirs.has(other) || self.has(other) && theirs.has(one);
        typed
            .strip_prefix("un")
            .is_some_and(|it| it == verb || theirs.has(it))
            || pairs(OPPOSITES).any(are_opposed)
    }

    /// Whether the verb goes without saying `tool`, as "unlock" does a key.
    pub fn implies(&self, tool: Noun, world: &World) -> bool {
        (self.0.iter()).any(|it| it.others == "*" || is_one_of(tool, it.others, world))
    }
}

/// Whether `word` is an everyday name for `noun`, or for things of its sort.
pub fn is_everyday_name(word: &str, noun: Noun, world: &World) -> bool {
    let mut families = NOUNS.iter().filter(|it| it.members.contains(&word));
    families.any(|family| {
        heads(noun, world).any(|it| family.members.contains(&it) || is_among(it, family.others))
    })
}

/// The last word of each of a noun's names.
fn heads(noun: Noun, world: &World) -> impl Iterator<Item = &str> {
    let names = world.entry(noun).map_or(&[][..], |entry| &entry.words);
    names.iter().filter_map(|name| name.rsplit(' ').next())
}

/// Whether one of the names of `noun` ends with a word of `list`.
pub fn is_one_of(noun: Noun, list: &str, world: &World) -> bool {
    heads(noun, world).any(|head| is_among(head, list))
}

/// What a verb does to things, if that keeps it from standing for any other verb of doing.
/// A story's "look under" has the manner of "look".
pub fn manner(verb: Verb, wording: &str) -> Option<Evidence> {
    use Verb::*;
    let first = wording.split(' ').next().and_then(Verb::called);
    Some(match first.filter(|_| verb == Other).unwrap_or(verb) {
        Look | Examine | Read | Search | Listen | Smell | Talk | Ask => Evidence::Looking,
        verb if verb.is_report() => Evidence::Looking,
        Attack | Break => Evidence::Hostile,
        _ if is_among(wording, HOSTILE) => Evidence::Hostile,
        // "*turn* the key in the lock" goes nowhere.
        Go | Smile | Dance | Undo | Save
            if !wording.contains(' ') && !Kin::of(wording).is_empty() =>
        {
            return None;
        }
        Go | Back | Flee | Jump | Swim | Hide | Block | Wait | Sleep | Die => Evidence::Idle,
        Eat | Drink | Taste | Have | Show | Sing | Shout | Dance | Smile => Evidence::Idle,
        verb if verb.is_about_game() || is_among(wording, IDLE) => Evidence::Idle,
        _ => return None,
    })
}

/// Whether a rough `verb` could be how `tool` is meant to be used on `target`. Nearly anything may
/// be for breaking a lifeless thing, but not one with a gentle use of its own, as a key has.
pub fn suits_rough_use(verb: Verb, tool: Noun, target: Noun, world: &World) -> bool {
    let is_gentle = VERBS.iter().any(|it| is_one_of(tool, it.others, world));
    let is_breaking = verb == Verb::Break && !world.is_alive(target) && !is_gentle;
    is_breaking || world.is_weapon(tool) || is_one_of(tool, STRIKERS, world)
}
