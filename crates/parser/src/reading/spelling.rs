//! What a word might have been meant as.

use std::sync::LazyLock;

use story::{Verb, World};

use crate::evidence::{Evidence, Tally};
use crate::knowledge::lexicon::{self, Kind};
use crate::knowledge::{english, pairs};

/// No known word, and no run of them typed without spaces, is longer.
const LONGEST_WORD: usize = 30;
const MOST_GUESSES: usize = 8;
/// Other spellings, mostly from text messages, and what they stand for.
const SHORTHAND: &str = "u yu=you, ur yor=your, r=are, wat wut wot wht=what, wats wots wuts=whats, \
    were wer wher=where, hoo=who, wich=which, shud=should, da teh de=the, dis=this, dat=that, em=them, \
    wiv wif wit w=with, 2=to, by=buy, form=from, outta=out, upstairs=up, downstairs=down";
const ENDINGS: &str = "=s, s=, ches=ch, shes=sh, sses=ss, xes=x, oes=o, ies=y, ied=y, ed=, ed=e, \
    ing=, ing=e, ward=, wards=, ern=, erly=, bound=";
const ACCENTS: &str = "àáâãäåāą=a, çćč=c, èéêëēęě=e, ìíîïī=i, ł=l, ñń=n, òóôõöøō=o, śš=s, \
    ùúûüūů=u, ýÿ=y, źżž=z, ŵ=w, ß=ss, æ=ae, œ=oe";
const SOUNDS: &str = "ight=ite, alk=ok, ork=ok, awk=ok, tio=sho, ea=e, ee=e, ay=a, ai=a, oa=o, \
    ow=ou, oo=u, ew=u, ph=f, th=f, wh=w, kn=n, wr=r, que=k, ck=k, c=k, x=ks, gz=ks, z=s";

/// How a typed word stands to a known one, nearest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    Exact,
    /// "keys", "taking", "heeelp", or "cafe" for "café"
    Inflected,
    Slip,
    /// Only the rest of the clause can bear it out: "mve south", but not "mve".
    LongShot,
    /// It is a real word with a meaning of its own: "best" for "west".
    OtherWord,
}

impl Spelling {
    pub fn is_sure(self) -> bool {
        self <= Spelling::Inflected
    }

    pub fn note(self, tally: &mut Tally) {
        tally.add(match self {
            Spelling::Exact => return,
            Spelling::Inflected => Evidence::Inflected,
            Spelling::Slip => Evidence::Slip,
            Spelling::LongShot => Evidence::LongShot,
            Spelling::OtherWord => Evidence::OtherWord,
        });
    }
}

pub type Form = (String, Spelling);

/// What `word` may stand for without a guess, itself first.
pub fn forms(word: &str) -> Vec<Form> {
    let mut forms = vec![(word.to_owned(), Spelling::Exact)];
    for (_, long) in pairs(SHORTHAND).filter(|it| it.0.split(' ').any(|it| it == word)) {
        forms.push((long.to_owned(), Spelling::Exact));
    }
    forms.extend(stems(word).into_iter().map(|it| (it, Spelling::Inflected)));
    forms
}

/// What `word` would be with another ending. Most of these are no words, and so match nothing.
pub fn stems(word: &str) -> Vec<String> {
    let mut stems = Vec::new();
    for (ending, plain) in pairs(ENDINGS).filter(|_| word.len() > 2) {
        if let Some(stem) = word.strip_suffix(ending) {
            stems.push([stem, plain].concat());
            // "grabbed"
            if let ([.., one, other], "ed" | "ing") = (stem.as_bytes(), ending) {
                stems.extend(
                    (one == other)
                        .then(|| stem[..stem.len() - 1].to_owned())
                        .filter(|_| one.is_ascii()),
                );
            }
        }
    }
    stems.retain(|stem| stem.len() > 2 || stem == "go");
    stems
}

/// The likeliest other readings of `typed`. None is a secret, or mends a number.
/// A form of a known word can be a slip only for a name: "eats" for "east".
pub fn guesses(typed: &str, is_real: bool, only_names: bool, world: &World) -> Vec<Form> {
    let mut guesses: Vec<Form> = Vec::new();
    if typed.len() > LONGEST_WORD || typed.contains(char::is_numeric) {
        return guesses;
    }
    let (plain, is_real) = (unaccented(typed), is_real || english::is_word(typed));
    let (typed_letters, typed_sound) = (letters(&plain), sound(&plain));
    for (phrase, kind) in lexicon::entries(world) {
        let is_noun = matches!(kind, Kind::Noun(_));
        let is_name = match kind {
            Kind::Verb(Verb::Other) => world.words().any(|it| world[it].name == phrase),
            Kind::Verb(verb) => phrase == verb.name(),
            _ => is_noun,
        };
        for word in phrase
            .split(' ')
            .filter(|it| *it != typed && (is_noun || !only_names))
        {
            let reach = if is_name || word.bytes().next() == typed.bytes().next() {
                5
            } else {
                2
            };
            let is_far = (typed_letters ^ letters(word)).count_ones() > reach
                || (!is_name
                    && word.len().abs_diff(typed.len()) > 2
                    && typed_letters != letters(word));
            if is_far && word.is_ascii() {
                continue;
            }
            let known = unaccented(word);
            let sounds_alike = reach > 2 && typed_sound == sound(&known);
            let spelling = match compare(&plain, &known, sounds_alike, is_name) {
                Some(spelling) if !is_real || plain == known => spelling,
                // A real word is no long shot at another.
                Some(_) if sounds_alike || strsim::osa_distance(&plain, &known) == 1 => {
                    Spelling::OtherWord
                }
                _ => continue,
            };
            if !guesses.iter().any(|it| it.0 == word && it.1 <= spelling) {
                // Between equals, names come before the engine's many synonyms.
                let rank = guesses.partition_point(|it| (it.1, is_name) < (spelling, true));
                guesses.insert(rank, (word.to_owned(), spelling));
            }
        }
    }
    guesses.truncate(MOST_GUESSES);
    guesses
}

fn compare(typed: &str, known: &str, sounds_alike: bool, is_name: bool) -> Option<Spelling> {
    use Spelling::*;
    let runs = |word| str::as_bytes(word).chunk_by(u8::eq).map(|run| run[0]);
    let starts_alike = typed.bytes().next() == known.bytes().next();
    let (length, is_long) = (typed.len(), is_name && known.len() > 3 && typed.len() > 3);
    Some(match strsim::osa_distance(typed, known) {
        _ if length >= known.len() && runs(typed).eq(runs(known)) => Inflected,
        _ if known.len() < 2 => return None,
        1 if letters(typed) == letters(known) => Slip,
        // People seldom get a first letter wrong, and with so many synonyms, most short words are
        // one letter away from one.
        1 if (starts_alike || length < known.len()) && length > if is_name { 2 } else { 4 } => Slip,
        1 => LongShot,
        // Only a long word can still be recognised after two slips, or three.
        2 if starts_alike && known.len() > if is_name { 5 } else { 7 } => LongShot,
        3 if is_name && known.len() > 7 && typed.get(..3) == known.get(..3) => LongShot,
        // "dino" is a dinosaur, and "doorbell" a bell.
        _ if is_long && (known.starts_with(typed) || typed.ends_with(known)) => LongShot,
        _ if sounds_alike
            || (is_long && starts_alike && consonants(typed) == consonants(known)) =>
        {
            LongShot
        }
        _ => return None,
    })
}

/// The set of letters in a word, one bit each: a quick way to rule most words out.
fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

/// A word as it is typed on an English keyboard.
fn unaccented(word: &str) -> String {
    let mut plain = String::new();
    for letter in word.chars() {
        match pairs(ACCENTS)
            .take_while(|_| !letter.is_ascii())
            .find(|it| it.0.contains(letter))
        {
            Some((_, letters)) => plain += letters,
            None => plain.push(letter),
        }
    }
    plain
}

/// A word without its vowels and doubled letters, which are what poor spellers get wrong.
fn consonants(word: &str) -> Vec<u8> {
    let mut letters = sound(word).into_bytes();
    letters.retain(|letter| !b"aeiouyhw".contains(letter));
    letters.dedup();
    letters
}

/// A word spelt as it is heard, so that "fite" is "fight".
fn sound(word: &str) -> String {
    static PAIRS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| pairs(SOUNDS).collect());
    let mut word = word.to_owned();
    for (spelt, heard) in PAIRS.iter() {
        if word.contains(spelt) {
            word = word.replace(spelt, heard);
        }
    }
    // A last "e" is silent, and a last "s" is often lost.
    word.truncate(
        word.trim_end_matches(['e', 's'])
            .len()
            .max(word.len().min(1)),
    );
    word
}

/// The known words that `typed` is made of, if there are no more than `most`: "takethekey".
pub fn run_together(typed: &str, most: usize, world: &World) -> Option<Vec<String>> {
    let is_word = |word: &str| {
        let is_plain = |kind: &Kind| !matches!(kind, Kind::Secret(_));
        (word.len() > 1 || "aix".contains(word))
            && lexicon::meanings(word, world).iter().any(is_plain)
    };
    let longest = if most > 0 && typed.len() <= LONGEST_WORD {
        typed.len()
    } else {
        0
    };
    (1..=longest).rev().find_map(|length| {
        let (first, rest) = typed.split_at_checked(length).filter(|it| is_word(it.0))?;
        // A thumb that misses the space bar hits one of the keys above it.
        let after_miss = Verb::called(first).and(rest.strip_prefix(['c', 'v', 'b', 'n']));
        let mut words = match rest {
            "" => Vec::new(),
            _ => run_together(rest, most - 1, world)
                .or_else(|| run_together(after_miss?, 1, world))?,
        };
        words.insert(0, first.to_owned());
        Some(words)
    })
}
