//! What a word might have been meant as.

use story::World;

use super::words::Word;
use crate::knowledge::english;
use crate::knowledge::lexicon::{self, Kind, Vocable, letters};
use crate::knowledge::small_words::pairs;

/// No known word, and no run of them typed without spaces, is longer.
const LONGEST_WORD: usize = 30;
const MOST_GUESSES: usize = 8;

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

/// What `word` would be with another ending. Most of these are no words, and so match nothing.
pub fn stems(word: &str) -> impl Iterator<Item = String> {
    const ENDINGS: &str = "=s, s=, ches=ch, shes=sh, sses=ss, xes=x, oes=o, ies=y, ied=y, ed=, ed=e, \
        ing=, ing=e, ward=, wards=, ern=, erly=, bound=";
    let stems = pairs(ENDINGS).filter_map(|(ending, plain)| {
        let stem = word.strip_suffix(ending)?;
        let last = stem.chars().last()?;
        // "grabbed"
        let single = stem.strip_suffix(last).filter(|it| it.ends_with(last));
        let single = single.filter(|_| ending.len() > 1 && plain.is_empty());
        Some([Some([stem, plain].concat()), single.map(str::to_owned)])
    });
    let is_long_enough = move |stem: &String| word.len() > 2 && (stem.len() > 2 || stem == "go");
    stems.flatten().flatten().filter(is_long_enough)
}

/// The likeliest readings of a word that the game lacks. None is a secret, or mends a number.
pub fn guesses(word: &Word, world: &World) -> Vec<(String, Spelling)> {
    let (typed, is_phrase) = (&word.text, lexicon::is_phrase(&word.text, world));
    // A form of a known word can only be a slip for a name: "eats" for "east".
    let is_known = word.is_known && !is_phrase;
    let mut guesses: Vec<(String, Spelling)> = Vec::new();
    if typed.len() > LONGEST_WORD || typed.contains(|it: char| it.is_numeric()) {
        return guesses;
    }
    let typed = &unaccented(typed);
    let (typed_letters, typed_sound) = (letters(typed), sound(typed));
    let is_real = is_phrase || english::is_word(typed);
    for word in lexicon::words(world).filter(|it| it.is_storys || !is_known) {
        let plain = (!word.text.is_ascii()).then(|| unaccented(word.text));
        let known = plain.as_deref().unwrap_or(word.text);
        let differing = (typed_letters ^ word.letters).count_ones();
        let is_worth_comparing = plain.is_some()
            || word.is_storys
            || differing <= 2
            || (differing <= 4 && word.is_name)
            || known.bytes().next() == typed.bytes().next();
        if !is_worth_comparing || word.text == typed {
            continue;
        }
        let spelling = match compare(typed, &typed_sound, known, word) {
            // A real word is no long shot at another.
            Some(_) if is_real && typed != known => (strsim::osa_distance(typed, known) == 1
                || typed_sound == sound(known))
            .then_some(Spelling::OtherWord),
            spelling => spelling,
        };
        if let Some(spelling) = spelling
            && !(guesses.iter()).any(|it| it.0 == word.text && it.1 <= spelling)
        {
            // Between equals, a story's names come before the engine's many synonyms.
            let is_before =
                |it: &(String, Spelling)| it.1 < spelling || (it.1 == spelling && !word.is_name);
            guesses.insert(
                guesses.partition_point(is_before),
                (word.text.to_owned(), spelling),
            );
        }
    }
    guesses.truncate(MOST_GUESSES);
    guesses
}

fn compare(typed: &str, typed_sound: &str, known: &str, word: Vocable) -> Option<Spelling> {
    use Spelling::*;
    let runs = |word| str::as_bytes(word).chunk_by(u8::eq).map(|run| run[0]);
    if typed == known || (typed.len() > known.len() && runs(typed).eq(runs(known))) {
        return Some(Inflected);
    }
    let starts_alike = typed.bytes().next() == known.bytes().next();
    let is_prefix = word.is_name && typed.len() > 3 && known.starts_with(typed);
    // "doorbell" is a bell.
    let is_compound = word.is_storys
        && known.len() > 3
        && typed.len() > known.len() + 2
        && typed.ends_with(known);
    if known.len() < 2 || typed.len().abs_diff(known.len()) > 2 {
        return (is_prefix || is_compound).then_some(LongShot);
    }
    let sounds_alike = || typed_sound.trim_end_matches('s') == sound(known).trim_end_matches('s');
    Some(match strsim::osa_distance(typed, known) {
        1 if letters(typed) == word.letters => Slip,
        // People seldom get a first letter wrong, and with so many synonyms, most short words are
        // one letter away from one.
        1 if !starts_alike && typed.len() >= known.len() => LongShot,
        1 if typed.len() > 2 && (word.is_name || typed.len() > 4) => Slip,
        1 => LongShot,
        // Only a long word can still be recognised after two slips.
        2 if starts_alike && known.len() > 5 && (word.is_name || known.len() > 7) => LongShot,
        3 if word.is_storys && known.len() > 7 && typed.get(..3) == known.get(..3) => LongShot,
        _ if is_prefix || sounds_alike() => LongShot,
        _ if starts_alike
            && word.is_name
            && typed.len() > 3
            && consonants(typed_sound) == consonants(&sound(known)) =>
        {
            LongShot
        }
        _ => return None,
    })
}

/// A word as it is typed on an English keyboard.
fn unaccented(word: &str) -> String {
    const LETTERS: &str = "àáâãäåāą=a, çćč=c, èéêëēęě=e, ìíîïī=i, ł=l, ñń=n, òóôõöøō=o, śš=s, \
        ùúûüūů=u, ýÿ=y, źżž=z, ŵ=w, ß=ss, æ=ae, œ=oe";
    let mut plain = String::new();
    for letter in word.chars() {
        match pairs(LETTERS).find(|(accented, _)| accented.contains(letter)) {
            Some((_, letters)) => plain += letters,
            None => plain.push(letter),
        }
    }
    plain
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
    const SOUNDS: &str = "ight=ite, alk=ok, ork=ok, awk=ok, tio=sho, ea=e, ee=e, ay=a, ai=a, oa=o, \
        ow=ou, oo=u, ew=u, ph=f, th=f, wh=w, kn=n, wr=r, que=k, ck=k, c=k, x=ks, gz=ks, z=s";
    let mut word = word.to_owned();
    for (spelt, heard) in pairs(SOUNDS) {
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

/// The known words that `typed` is made of: "takethekey".
pub fn run_together(typed: &str, world: &World) -> Option<Vec<String>> {
    let is_command = |parts: &Vec<String>| parts.iter().any(|it| story::Verb::called(it).is_some());
    parts(typed, 5, world).filter(|it| typed.len() <= LONGEST_WORD && is_command(it))
}

fn parts(typed: &str, most: usize, world: &World) -> Option<Vec<String>> {
    let longest = typed.len().min(LONGEST_WORD) * usize::from(most > 0);
    (1..=longest).rev().find_map(|length| {
        let (first, rest) = typed.split_at_checked(length)?;
        let is_whole = |it: &lexicon::Entry| it.text == first && it.kind != Kind::Everyday;
        let entry = lexicon::beginning_with(first, world).find(is_whole)?;
        (length > 1 || matches!(first, "a" | "i" | "x")).then_some(())?;
        // A thumb that misses the space bar hits one of the keys above it.
        let after_miss = rest.strip_prefix(['c', 'v', 'b', 'n']);
        let after_miss = after_miss.filter(|_| matches!(entry.kind, Kind::Verb(_)));
        let mut words = match rest {
            "" => Vec::new(),
            _ => parts(rest, most - 1, world).or_else(|| parts(after_miss?, 1, world))?,
        };
        words.insert(0, first.to_owned());
        Some(words)
    })
}
