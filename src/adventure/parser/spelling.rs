//! What an unknown word might have been meant as.

use std::cell::LazyCell;
use std::sync::LazyLock;

use super::lexicon::{self, Kind, STOCK, Token};
use super::nouns::is_known;
use super::small_words::EVERYDAY_WORDS;
use crate::adventure::view::View;
use crate::story::words::Shelves;
use crate::story::{Noun, Verb, World};

/// The cost of one slip of the finger. Every other cost in the parser is set against it.
pub const SLIP: u32 = 10;
/// No known word, and no run of them typed without spaces, is longer.
const LONGEST_WORD: usize = 30;

pub struct Guess {
    pub text: String,
    pub cost: u32,
    pub trust: Trust,
}

/// How far a guess may be acted on without asking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It is as likely to be some other word: "best" for "west".
    Never,
    /// Only if the rest of the clause bears it out: "go wet", but not "wet".
    InContext,
    Always,
}

/// One word of a known phrase.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    letters: u32,
    /// Only the plain names of verbs and nouns are worth a long shot.
    is_name: bool,
    kind: Kind,
}

/// The words of `phrase`, whose plain name is `name`. Slips are known only for English letters.
fn words_of<'a>(phrase: Token<'a>, name: &str) -> impl Iterator<Item = Word<'a>> + use<'a> {
    let is_name = name == phrase.text;
    let words = phrase.text.split(' ').filter(|text| text.is_ascii());
    words.map(move |text| Word {
        text,
        letters: letters(text),
        is_name,
        kind: phrase.kind,
    })
}

/// The words of the engine's verbs and of its small words, shelf by shelf.
static STOCK_WORDS: LazyLock<Vec<[Vec<Word<'static>>; 2]>> = LazyLock::new(|| {
    let words = |phrase: &Token<'static>| {
        let name = phrase
            .verb()
            .map_or("", |verb| verb.name().trim_end_matches(" to"));
        words_of(*phrase, name)
    };
    let shelf = |number| {
        [&STOCK.verbs, &STOCK.small_words]
            .map(|it| it.shelf(number).iter().flat_map(words).collect())
    };
    Shelves::<()>::NUMBERS.map(shelf).collect()
});

/// Every word of every known phrase, in the lexicon's order.
fn all_words(world: &World) -> impl Iterator<Item = Word<'_>> {
    STOCK_WORDS
        .iter()
        .enumerate()
        .flat_map(move |(number, [verbs, small_words])| {
            let story =
                lexicon::story_shelf(number, world).flat_map(move |phrase| match phrase.kind {
                    Kind::Noun(noun) => words_of(phrase, world.name(noun)),
                    Kind::Verb(Verb::Other) => words_of(phrase, phrase.text),
                    _ => words_of(phrase, ""),
                });
            let (verbs, small_words): (&[Word], &[Word]) = (verbs, small_words);
            verbs
                .iter()
                .copied()
                .chain(story)
                .chain(small_words.iter().copied())
        })
}

/// The set of letters in a word, one bit each: a quick way to rule most words out.
fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

/// The likeliest readings of `typed`, best first. None of them names a noun that is still a secret.
pub fn guesses(typed: &str, view: View) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = Vec::new();
    if typed.len() > LONGEST_WORD || !typed.is_ascii() {
        return guesses;
    }
    let mut add = |guess: Guess| {
        if !(guesses.iter()).any(|other| other.text == guess.text && other.cost <= guess.cost) {
            guesses.retain(|other| other.text != guess.text);
            let rank = guesses.partition_point(|other| other.cost <= guess.cost);
            guesses.insert(rank, guess);
        }
    };
    let (typed_letters, typed_sound) = (letters(typed), sound(typed));
    for word in all_words(view.world) {
        let starts_alike = word.text.as_bytes()[0] == typed.as_bytes()[0];
        let differing = (typed_letters ^ word.letters).count_ones();
        let is_close = differing
            <= match (starts_alike, word.is_name) {
                (true, _) => 5,
                (false, true) => 4,
                (false, false) => 2,
            }
            && word.text.len() > 1
            && word.text != typed;
        if is_close
            && let Some(guess) = compare(typed, &typed_sound, word)
            && !matches!(word.kind, Kind::Noun(noun) if !is_known(noun, view))
        {
            add(guess);
        }
    }
    if let Some(text) = open_gaps(typed, 5, view.world).filter(|text| text != typed) {
        add(Guess {
            text,
            cost: SLIP + 1,
            trust: Trust::InContext,
        });
    }
    guesses
}

fn compare(typed: &str, typed_sound: &str, word: Word) -> Option<Guess> {
    let known = word.text;
    let known_sound = LazyCell::new(|| sound(known));
    let is_everyday = || EVERYDAY_WORDS.split(", ").any(|other| other == typed);
    let starts_alike = typed.as_bytes()[0] == known.as_bytes()[0];
    let gap = typed.len().abs_diff(known.len());

    let (cost, trust) = if is_inflection(typed, known) || is_stretched(typed, known) {
        (SLIP - 2, Trust::Always)
    } else if gap <= 1 && is_one_slip(typed, known) {
        match starts_alike || is_first_letter_slip(typed, known) {
            true if letters(typed) == word.letters => (SLIP - 1, Trust::Always),
            // With so many synonyms, most short words are one letter away from one.
            true if (!word.is_name || matches!(known, "buy" | "eat" | "use"))
                && typed.len() < 7
                && !is_fumble(typed, known) =>
            {
                (SLIP + u32::from(!starts_alike), Trust::InContext)
            }
            true => (SLIP + u32::from(!starts_alike && gap == 0), Trust::Always),
            false if matches!(word.kind, Kind::Noun(_)) => (SLIP + 8, Trust::InContext),
            false => (SLIP + 8, Trust::Never),
        }
    } else if gap <= 2
        && [typed_sound, typed_sound.trim_end_matches('s')].contains(&known_sound.as_str())
    {
        (SLIP - 1, Trust::InContext)
    } else if let Some(slips) = neighbouring_keys(typed, known)
        && (word.is_name || known == "up")
    {
        (slips * SLIP, Trust::InContext)
    } else if starts_alike
        && gap <= 3
        && typed.len() > 3
        && (word.is_name || known.len() > 7)
        && (consonants(typed_sound) == consonants(&known_sound) || is_two_slips(typed, known))
    {
        match is_everyday() {
            true => (2 * SLIP, Trust::Never),
            false => (2 * SLIP, Trust::InContext),
        }
    } else {
        return None;
    };
    Some(Guess {
        text: known.to_owned(),
        cost: cost + 2 * u32::from(!word.is_name),
        trust: if is_everyday() {
            trust.min(Trust::InContext)
        } else {
            trust
        },
    })
}

/// "keys", "taking", "grabbed", "eastwards"
fn is_inflection(typed: &str, known: &str) -> bool {
    if typed.len() <= known.len() {
        return false;
    }
    let Some(ending) = typed.strip_prefix(known.strip_suffix('e').unwrap_or(known)) else {
        return false;
    };
    let ending = ending.trim_start_matches(&known[known.len() - 1..]);
    (known.len() > 2 || ending == "ing")
        && matches!(
            ending,
            "s" | "es" | "ed" | "d" | "ing" | "ward" | "wards" | "ern" | "erly" | "bound"
        )
}

/// "heeelp"
fn is_stretched(typed: &str, known: &str) -> bool {
    let runs = |word| str::as_bytes(word).chunk_by(u8::eq).map(|run| run[0]);
    typed.len() > known.len() && runs(typed).eq(runs(known))
}

/// One letter missing, added, changed or swapped. A two-letter word is too short to have one changed.
fn is_one_slip(typed: &str, known: &str) -> bool {
    let differing = (letters(typed) ^ letters(known)).count_ones();
    let allowed = match typed.len().min(known.len()) {
        1 => return false,
        2 => 1,
        _ => 2,
    };
    differing <= allowed && strsim::osa_distance(typed, known) == 1
}

/// Whether one slip is of a kind that fingers make: a letter missed, or its neighbour hit.
fn is_fumble(typed: &str, known: &str) -> bool {
    typed.as_bytes()[0] == known.as_bytes()[0]
        && (typed.len() < known.len() || neighbouring_keys(typed, known).is_some())
}

/// People seldom get a first letter wrong, except by missing it, swapping it or hitting its neighbour.
fn is_first_letter_slip(typed: &str, known: &str) -> bool {
    let hit = typed.as_bytes()[0];
    hit == known.as_bytes()[1] || are_neighbours(hit, known.as_bytes()[0])
}

fn are_neighbours(hit: u8, meant: u8) -> bool {
    let side_by_side = |keys: &[u8]| keys == [hit, meant] || keys == [meant, hit];
    b"qwertyuiop asdfghjkl zxcvbnm".windows(2).any(side_by_side)
}

/// How many letters are one key off, if that is all that is wrong: "gi" has 1, and "okay" for "play" 2.
fn neighbouring_keys(typed: &str, known: &str) -> Option<u32> {
    let mut slips = 0;
    for (hit, meant) in typed
        .bytes()
        .zip(known.bytes())
        .filter(|(hit, meant)| hit != meant)
    {
        slips += are_neighbours(hit, meant).then_some(1)?;
    }
    (typed.len() == known.len() && slips <= (typed.len() as u32 / 2).min(2)).then_some(slips)
}

/// Only a long word can still be recognised after two slips.
fn is_two_slips(typed: &str, known: &str) -> bool {
    known.len() > 5 && strsim::osa_distance(typed, known) == 2
}

/// A word without its vowels and doubled letters, which are what poor spellers get wrong.
fn consonants(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.retain(|letter| !b"aeiouyhw".contains(letter));
    letters.dedup();
    letters
}

/// A word spelt as it is heard, so that "fite" is "fight".
fn sound(word: &str) -> String {
    const SOUNDS: &str = "ight ite,alk ok,ork ok,awk ok,tio sho,ea e,ee e,ay a,ai a,oa o,ow ou,oo u,\
        ew u,ph f,th f,wh w,que k,ck k,c k,x ks,gz ks,z s";
    let mut word = word.to_owned();
    for (spelt, heard) in SOUNDS.split(',').filter_map(|pair| pair.split_once(' ')) {
        if word.contains(spelt) {
            word = word.replace(spelt, heard);
        }
    }
    // A last "e" is silent.
    if word.len() > 3 && word.ends_with('e') {
        word.pop();
    }
    word
}

/// Whether `typed` is a word of any known phrase, as "rid" is of "get rid".
pub fn is_familiar(typed: &str, world: &World) -> bool {
    all_words(world).any(|word| word.text == typed)
}

/// Whether `typed` is a slip away from the name of something portable.
pub fn is_nearly_a_thing(typed: &str, world: &World) -> bool {
    let mut things = world
        .nouns
        .iter()
        .filter(|noun| matches!(noun, Noun::Thing(_)));
    things.any(|thing| is_one_slip(typed, world.name(*thing)))
}

/// Puts back missing spaces, making at most `most` words: "takethekey".
fn open_gaps(typed: &str, most: usize, world: &World) -> Option<String> {
    let shelf = lexicon::shelf(typed, world).filter(|_| most > 0);
    let mut best: Option<String> = None;
    for known in shelf.filter(|known| known.text.len() > 1 || matches!(known.text, "a" | "i" | "x"))
    {
        let mut words = known.text.split(' ');
        let spaced = match words.try_fold(typed, |rest, word| rest.strip_prefix(word)) {
            Some("") => Some(known.text.to_owned()),
            // A thumb that misses the space bar hits one of the keys above it.
            Some(rest) => open_gaps(rest, most - 1, world)
                .or_else(|| {
                    known.verb().and(open_gaps(
                        rest.strip_prefix(['c', 'v', 'b', 'n'])?,
                        1,
                        world,
                    ))
                })
                .map(|rest| format!("{} {rest}", known.text)),
            None => None,
        };
        // The shortest has the fewest words.
        best = best.into_iter().chain(spaced).min_by_key(String::len);
    }
    best
}
