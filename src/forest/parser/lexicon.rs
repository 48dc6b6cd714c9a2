//! Every word and phrase that the game knows, and the cutting of a clause into tokens.

use std::sync::LazyLock;

use super::replies::Reply;
use super::small_words::Small;
use crate::forest::verbs::Verb;
use crate::forest::world::Noun;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Verb(Verb),
    /// One of the nouns with this name. Which is meant depends on what is in sight.
    Noun(Noun),
    Small(Small),
    Unknown,
}

/// A word or a phrase, and what it can mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Token<'_> {
    pub fn is(self, small: Small) -> bool {
        self.kind == Kind::Small(small)
    }

    pub fn verb(self) -> Option<Verb> {
        match self.kind {
            Kind::Verb(verb) => Some(verb),
            _ => None,
        }
    }

    /// The answer to this word, if it only tells how the player feels.
    pub fn sympathy(self) -> Option<Reply> {
        match self.kind {
            Kind::Small(Small::Thanks) => Some(Reply::Welcome),
            Kind::Small(Small::Apology) => Some(Reply::Forgiven),
            Kind::Small(Small::Glee) => Some(Reply::Glad),
            Kind::Small(Small::Grumble) => Some(Reply::Cheer),
            _ => None,
        }
    }

    pub fn is_filler(self) -> bool {
        self.is(Small::Filler) || self.sympathy().is_some()
    }

    pub fn is_noun(self) -> bool {
        matches!(self.kind, Kind::Noun(_))
    }

    pub fn is_noun_or_pronoun(self) -> bool {
        self.is_noun() || self.is(Small::It) || self.is(Small::Him)
    }

    pub fn is_direction(self) -> bool {
        matches!(self.kind, Kind::Noun(Noun::Direction(_)))
    }

    pub fn is_preposition(self) -> bool {
        self.is(Small::Preposition) || self.is(Small::With) || self.is(Small::About)
    }

    pub fn is_unknown(self) -> bool {
        self.kind == Kind::Unknown
    }
}

const SHELF_COUNT: usize = 32;

/// The vocabulary, shelved by first letter so that a look-up reads only a small part of it.
static SHELVES: LazyLock<Vec<Vec<Token<'static>>>> = LazyLock::new(|| {
    let mut shelves = vec![Vec::new(); SHELF_COUNT];
    let mut shelve = |words: &mut dyn Iterator<Item = &'static str>, kind| {
        for text in words {
            shelves[shelf_number(text)].push(Token { text, kind });
        }
    };
    for &verb in Verb::ALL {
        shelve(&mut verb.words(), Kind::Verb(verb));
    }
    for noun in Noun::all() {
        shelve(&mut noun.words(), Kind::Noun(noun));
    }
    for &small in Small::ALL {
        shelve(&mut small.entry().split(", "), Kind::Small(small));
    }
    shelves
});

fn shelf_number(text: &str) -> usize {
    usize::from(text.bytes().next().unwrap_or(0)) % SHELF_COUNT
}

/// The known phrases that may begin like `text`: verbs, then nouns, then small words.
pub fn shelf(text: &str) -> &'static [Token<'static>] {
    &SHELVES[shelf_number(text)]
}

pub fn vocabulary() -> impl Iterator<Item = &'static Token<'static>> {
    SHELVES.iter().flatten()
}

pub fn look_up(text: &str) -> Option<Kind> {
    let known = shelf(text).iter().find(|known| known.text == text);
    known.map(|known| known.kind)
}

/// Every noun that answers to `text`, the most particular first.
pub fn nouns_called(text: &str) -> Vec<Noun> {
    let noun = |known: &Token| match known.kind {
        Kind::Noun(noun) if known.text == text => Some(noun),
        _ => None,
    };
    shelf(text).iter().filter_map(noun).collect()
}

/// Cuts a clause, whose words have single spaces between them, into the longest known phrases.
pub fn tokens(clause: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = clause;
    while !rest.is_empty() {
        let mut token = first_token(rest);
        rest = rest[token.text.len()..].trim_start();
        // "i" asks for the inventory only when it stands alone.
        if token.text == "i" && clause != "i" {
            token.kind = Kind::Small(Small::Filler);
        }
        // The "w" of "chat w baker" is short for "with".
        if token.text == "w" && !tokens.is_empty() && !rest.is_empty() {
            let next = first_token(rest);
            if (next.is_noun() && !next.is_direction()) || matches!(next.text, "the" | "my") {
                token.kind = Kind::Small(Small::With);
            }
        }
        tokens.push(token);
    }
    tokens
}

fn first_token(text: &str) -> Token<'_> {
    let mut longest: Option<Token> = None;
    for known in shelf(text) {
        let length = known.text.len();
        let ends_a_word = matches!(text.as_bytes().get(length), None | Some(b' '));
        let is_longer = longest.is_none_or(|other| length > other.text.len());
        if ends_a_word && is_longer && text.starts_with(known.text) {
            longest = Some(*known);
        }
    }
    longest.unwrap_or_else(|| {
        let word = text.split(' ').next().unwrap_or(text);
        let is_adverb = word.len() > 5 && word.ends_with("ly") && !word.ends_with("erly");
        Token {
            text: word,
            kind: if is_adverb {
                Kind::Small(Small::Filler)
            } else {
                Kind::Unknown
            },
        }
    })
}
