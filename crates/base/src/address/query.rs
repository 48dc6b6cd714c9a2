//! The parameters after the `?`, and the two that every game has: `v` and `seed`.

use super::{MOST_LAYERS, decode, is_stray};
use crate::dice::{SeedError, parse_seed};
use crate::text::excerpt;

/// Why a link's `v` or `seed` cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    #[error("This link was made by a newer version of Lyrica (v={0}). Update the game to open it.")]
    NewerVersion(String),
    #[error(
        "The link's v, “{0}”, is not a version. The version (v) must be a whole number, 1 or more."
    )]
    BadVersion(String),
    #[error("The link's seed, “{0}”, does not work. {SeedError}")]
    Seed(String),
}

/// A link's parameters, with what happened to them on the way undone.
///
/// A *word* is a value such as a number or a class. It cannot hold a `&` or end in a full stop,
/// so those are damage and can be mended. Any other value may hold anything, and is left alone.
pub struct Query(Vec<Parameter>);

struct Parameter {
    key: String,
    value: String,
    /// Whether the key had to be respelt or dug out of something else.
    is_mended: bool,
}

/// A value that holds no punctuation at its end.
pub struct Word<'a>(&'a str);

impl<'a> Word<'a> {
    pub fn as_str(&self) -> &'a str {
        match self.0.trim_start().trim_end_matches(is_stray) {
            // Punctuation alone is a mistake, and must not pass for a blank.
            "" => self.0,
            word => word,
        }
    }

    /// The value as it came, for a refusal to quote.
    pub fn excerpt(&self) -> String {
        excerpt(self.0)
    }
}

impl Query {
    /// `word_keys` are the game's parameters whose values are words, beside `v` and `seed`.
    pub fn read(text: &str, word_keys: &[String]) -> Self {
        let is_word = |key: &str| key == "v" || key == "seed" || word_keys.iter().any(|k| k == key);
        let mut query = Self(Vec::new());
        for pair in text.split('&') {
            query.add(pair, &is_word, 0);
        }
        query
    }

    /// Adds one `key=value`, or the several that have run together in it.
    fn add(&mut self, pair: &str, is_word: &dyn Fn(&str) -> bool, depth: usize) {
        let (typed_key, value) = decode_pair(pair);
        let key = respell(&typed_key);
        let separators: &[char] = match is_word(&key) {
            false if key.contains(['=', '&', '%']) => &['&'],
            true if value.contains('&') => &['&'],
            // A service has added a query of its own, unaware that there was one in the hash.
            true if value.contains(['?', '#']) => &['?', '#'],
            _ => &[],
        };
        if !separators.is_empty() && depth <= MOST_LAYERS {
            // An encoded key may hold a name, so it is taken as it came rather than respelt.
            let decoded = if is_word(&key) {
                format!("{key}={value}")
            } else {
                decode(pair)
            };
            for inner in split_decoded(&decoded, separators) {
                self.add(inner, is_word, depth + 1);
            }
        } else {
            self.0.push(Parameter {
                is_mended: depth > 0 || key != typed_key,
                key,
                value: decode_pair(without_tracker(pair)).1,
            });
        }
    }

    /// The value of a parameter. Of a repeated one, the first that needed no mending counts, or
    /// else the first.
    pub fn text(&self, key: &str) -> Option<&str> {
        let repeats = self.0.iter().filter(|parameter| parameter.key == key);
        Some(&repeats.min_by_key(|parameter| parameter.is_mended)?.value)
    }

    pub fn word(&self, key: &str) -> Option<Word<'_>> {
        self.text(key).map(Word)
    }

    /// Checks any `v` against the only version that a game has.
    pub fn check_version(&self, known: &str) -> Result<(), QueryError> {
        let Some(version) = self.word("v") else {
            return Ok(());
        };
        // Compared as text, so that a number of any size is still newer.
        let number = version.as_str().trim_start_matches('0');
        if number == known {
            Ok(())
        } else if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
            Err(QueryError::NewerVersion(excerpt(number)))
        } else {
            Err(QueryError::BadVersion(version.excerpt()))
        }
    }

    pub fn seed(&self) -> Result<Option<u64>, QueryError> {
        let read = |seed: Word| parse_seed(seed.as_str()).or(Err(QueryError::Seed(seed.excerpt())));
        self.word("seed").map(read).transpose()
    }
}

fn decode_pair(pair: &str) -> (String, String) {
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    // A chat program writes `\_` so that it is not taken for italics. A name's own `\` is `%5C`.
    let decode_part = |part: &str| decode(&part.replace('+', " ").replace("\\_", "_"));
    (decode_part(key), decode_part(value))
}

/// A key as the games spell it.
pub fn respell(key: &str) -> String {
    let key = key.to_ascii_lowercase().replace('\\', "");
    let mut key = key.trim_start_matches('?').trim();
    // What is left of a `&` that was written for HTML, perhaps more than once.
    while let Some(rest) = ["amp;", "#38;", "#038;", "#x26;"]
        .iter()
        .find_map(|entity| key.strip_prefix(entity))
    {
        key = rest.trim_start();
    }
    key.replace("defense", "defence")
}

/// Splits text that has just been decoded. Decoding may have bared a `&` in a name too, so only
/// a separator that is followed by another `key=` counts.
fn split_decoded<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut pairs = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices(separators) {
        let next = text[at + 1..].split(separators).next().unwrap_or_default();
        if next.contains('=') {
            pairs.push(&text[start..at]);
            start = at + 1;
        }
    }
    pairs.push(&text[start..]);
    pairs
}

/// Cuts `?fbclid=…`, `?utm_source=…` and their like off any value. The games write a name's own
/// `?` as `%3F`, and any other bare `?` stays, since someone may have typed it.
fn without_tracker(pair: &str) -> &str {
    let is_tracker = |tail: &str| {
        (tail.split_once('='))
            .is_some_and(|(key, _)| key.starts_with("utm_") || key.ends_with("clid"))
    };
    match pair.rsplit_once('?') {
        Some((own, tail)) if is_tracker(tail) => own,
        _ => pair,
    }
}
