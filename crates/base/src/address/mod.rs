//! Addresses, read as people pass them on: mail, chat and school portals all alter them.
//!
//! [`Address`] finds the page in a hash, and each game reads its [`Query`] for itself.
//!
//! These are undone: letter case, `&amp;` or a space after `&`, percent-encoded separators, a
//! wholly encoded hash, and punctuation or a second query such as `?fbclid=x` after a value. A
//! parameter that needed no mending comes before a repeat that did.

mod query;
#[cfg(test)]
pub mod tests;

pub use query::{Query, QueryError, respell};

/// How many layers of percent-encoding are taken off. Each service on the way may add one.
const MOST_LAYERS: usize = 3;

/// What can stand between the path and the query, in lower case.
const PATH_ENDS: [&str; 7] = ["?", "%3f", "%253f", "%25253f", "&", "%26", "%2526"];

/// The hash of the page's address, in its parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    /// In lower case, with no `#` or outer slashes: "", "arena", "forest".
    pub path: String,
    /// The path as it came, with its `#`, for saying that there is no such page.
    pub typed_path: String,
    /// Still encoded, because only a game knows which of its values may hold a `&`.
    pub query: String,
}

impl Address {
    pub fn read(hash: &str) -> Self {
        let lower_case = hash.to_ascii_lowercase();
        let (typed_path, query) = (PATH_ENDS.iter())
            .filter_map(|end| Some((lower_case.find(end)?, end.len())))
            .min()
            .map_or((hash, ""), |(at, len)| (&hash[..at], &hash[at + len..]));
        let decoded = (0..MOST_LAYERS).fold(typed_path.to_owned(), |path, _| decode(&path));
        let path = decoded.trim_start_matches(is_stray);
        // Some services add a hash of their own.
        let path = path.split_once('#').map_or(path, |(path, _)| path);
        Self {
            path: path.trim_end_matches(is_stray).to_ascii_lowercase(),
            typed_path: typed_path.to_owned(),
            query: query.to_owned(),
        }
    }
}

/// Takes off one layer of percent-encoding.
fn decode(text: &str) -> String {
    let decoded = percent_encoding::percent_decode_str(text);
    decoded.decode_utf8_lossy().into_owned()
}

/// Spaces and punctuation, which stick to a link from the sentence around it. A `%` is not
/// among them: it ends a chance such as 35%.
fn is_stray(character: char) -> bool {
    character.is_whitespace()
        || (character.is_ascii_punctuation() && character != '%')
        || matches!(character,
            '«' | '»' | '\u{2000}'..='\u{206f}' // quotes, dashes and zero-width spaces
            | '、'..='】' | '！' | '）' | '，' | '？' // their East Asian forms
        )
}
