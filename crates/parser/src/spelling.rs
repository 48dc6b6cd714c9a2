//! What an unknown word might have been meant as.

use std::sync::LazyLock;

use engine::View;
use story::words::Shelves;
use story::{Noun, Verb, World};

use crate::english;
use crate::lexicon::{self, Kind, STOCK, Token};
use crate::nouns::is_known;

/// The cost of one slip of the finger. Every other cost in the parser is set against it.
pub const SLIP: u32 = 10;
/// No known word, and no run of them typed without spaces, is longer.
const LONGEST_WORD: usize = 30;

pub struct Guess {
    pub text: String,
    pub cost: u32,
    pub trust: Trust,
    /// Whether the typed word is a real one with a meaning of its own, and no form of this.
    pub replaces_word: bool,
}

/// How far a guess may be acted on without asking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Only if the rest of the clause bears it out: "mve south", but not "mve".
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
        [&STOCK.verbs, &STOCK.others].map(|it| it.shelf(number).iter().flat_map(words).collect())
    };
    Shelves::<()>::NUMBERS.map(shelf).collect()
});

/// Every word of every known phrase, in the lexicon's order.
fn all_words(world: &World) -> impl Iterator<Item = Word<'_>> {
    STOCK_WORDS
        .iter()
        .enumerate()
        .flat_map(move |(number, [verbs, others])| {
            let story =
                lexicon::story_shelf(number, world).flat_map(move |phrase| match phrase.kind {
                    Kind::Noun(noun) => words_of(phrase, world.name(noun)),
                    Kind::Verb(Verb::Other) => words_of(phrase, phrase.text),
                    _ => words_of(phrase, ""),
                });
            let (verbs, others): (&[Word], &[Word]) = (verbs, others);
            verbs
                .iter()
                .copied()
                .chain(story)
                .chain(others.iter().copied())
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
            replaces_word: english::is_word(typed),
        });
    }
    guesses
}

fn compare(typed: &str, typed_sound: &str, word: Word) -> Option<Guess> {
    let known = word.text;
    let starts_alike = typed.as_bytes()[0] == known.as_bytes()[0];
    let is_shuffled = letters(typed) == word.letters;
    let gap = typed.len().abs_diff(known.len());
    let is_inflected =
        matches!(word.kind, Kind::Verb(_) | Kind::Noun(_)) && is_inflection(typed, known);
    let is_form = is_inflected || is_stretched(typed, known);
    let slips = (gap <= 2).then(|| strsim::osa_distance(typed, known));

    let (cost, trust) = match slips {
        _ if is_form => (SLIP - 2, Trust::Always),
        Some(1) if is_shuffled => (SLIP - 1, Trust::Always),
        // People seldom get a first letter wrong, and with so many synonyms, most short words are
        // one letter away from one.
        Some(1) if !starts_alike && typed.len() >= known.len() => (SLIP + 4, Trust::InContext),
        Some(1) if typed.len() > 2 && (word.is_name || typed.len() > 4) => (SLIP, Trust::Always),
        Some(1) => (SLIP, Trust::InContext),
        Some(_) if typed_sound.trim_end_matches('s') == sound(known).trim_end_matches('s') => {
            (SLIP - 1, Trust::InContext)
        }
        // Only a long word can still be recognised after two slips.
        Some(2) if starts_alike && known.len() > 5 && (word.is_name || known.len() > 7) => {
            (2 * SLIP, Trust::InContext)
        }
        Some(_)
            if starts_alike
                && word.is_name
                && typed.len() > 3
                && consonants(typed_sound) == consonants(&sound(known)) =>
        {
            (2 * SLIP, Trust::InContext)
        }
        _ => return None,
    };
    // A real word is no long shot at another.
    let replaces_word = !is_inflected && english::is_word(typed);
    (!replaces_word || cost < 2 * SLIP).then(|| Guess {
        text: known.to_owned(),
        cost: cost + 2 * u32::from(!word.is_name),
        trust: if replaces_word {
            Trust::InContext
        } else {
            trust
        },
        replaces_word,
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
    things.any(|thing| strsim::osa_distance(typed, world.name(*thing)) == 1)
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
