//! Every word and phrase that the game knows, and the cutting of a clause into tokens.

use std::sync::LazyLock;

use super::small_words::Small;
use crate::story::words::{Meaning, Shelves, shelf_number};
use crate::story::{Direction, Noun, Verb, World};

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

    /// The feeling that this word shows, if that is all that it does.
    pub fn feeling(self) -> Option<Small> {
        use Small::*;
        match self.kind {
            Kind::Small(feeling @ (Thanks | Apology | Glee | Grumble)) => Some(feeling),
            _ => None,
        }
    }

    pub fn is_filler(self) -> bool {
        self.is(Small::Filler) || self.feeling().is_some()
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

    fn leads_to_a_direction(self) -> bool {
        use Verb::*;
        match self.kind {
            Kind::Verb(verb) => matches!(verb, Go | Back | Climb | Flee | Jump | Look),
            _ => self.is_direction() || matches!(self.kind, Kind::Small(_)),
        }
    }

    pub fn is_preposition(self) -> bool {
        self.is(Small::Preposition) || self.is(Small::With) || self.is(Small::About)
    }

    pub fn is_unknown(self) -> bool {
        self.kind == Kind::Unknown
    }
}

/// The phrases that every story has.
pub struct Stock {
    pub verbs: Shelves<Token<'static>>,
    pub small_words: Shelves<Token<'static>>,
}

pub static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    let (mut verbs, mut small_words) = (Shelves::default(), Shelves::default());
    for &verb in Verb::ALL {
        let kind = Kind::Verb(verb);
        verb.words()
            .for_each(|text| verbs.add(text, Token { text, kind }));
    }
    for &small in Small::ALL {
        let (words, kind) = (small.entry().split(", "), Kind::Small(small));
        words.for_each(|text| small_words.add(text, Token { text, kind }));
    }
    Stock { verbs, small_words }
});

/// The story's own phrases on one shelf: verbs, then nouns.
pub fn story_shelf(number: usize, world: &World) -> impl Iterator<Item = Token<'_>> {
    world.phrases.shelf(number).iter().map(|(text, meaning)| {
        let kind = match *meaning {
            Meaning::Verb(verb) => Kind::Verb(verb),
            Meaning::Noun(noun) => Kind::Noun(noun),
        };
        Token { text, kind }
    })
}

/// The known phrases that may begin like `text`: verbs, then nouns, then small words.
pub fn shelf<'a>(text: &str, world: &'a World) -> impl Iterator<Item = Token<'a>> + use<'a> {
    let number = shelf_number(text);
    let stock =
        |shelves: &'static Shelves<Token<'static>>| -> &'a [Token<'a>] { shelves.shelf(number) };
    (stock(&STOCK.verbs).iter().copied())
        .chain(story_shelf(number, world))
        .chain(stock(&STOCK.small_words).iter().copied())
}

pub fn look_up(text: &str, world: &World) -> Option<Kind> {
    let known = shelf(text, world).find(|known| known.text == text);
    known.map(|known| known.kind)
}

/// Every noun that answers to `text`, the most particular first.
pub fn nouns_called(text: &str, world: &World) -> Vec<Noun> {
    let noun = |known: Token| match known.kind {
        Kind::Noun(noun) if known.text == text => Some(noun),
        _ => None,
    };
    story_shelf(shelf_number(text), world)
        .filter_map(noun)
        .collect()
}

/// How many of `words` make the longest of the story's own phrases that they begin with.
pub fn story_phrase_length(words: &[&str], world: &World) -> usize {
    let length = |known: Token| {
        let mut typed = words.iter();
        let is_there = known
            .text
            .split(' ')
            .all(|word| typed.next() == Some(&word));
        is_there.then(|| words.len() - typed.len())
    };
    let shelf = story_shelf(shelf_number(words.first().unwrap_or(&"")), world);
    shelf.filter_map(length).max().unwrap_or(0)
}

/// Cuts a clause, whose words have single spaces between them, into the longest known phrases.
pub fn tokens<'a>(clause: &'a str, world: &World) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = clause;
    while !rest.is_empty() {
        let mut token = first_token(rest, world);
        rest = rest[token.text.len()..].trim_start();
        // "i" asks for the inventory only when it stands alone.
        if token.text == "i" && clause != "i" {
            token.kind = Kind::Small(Small::Filler);
        }
        // The "w" of "chat w cat" is short for "with".
        if token.text == "w" && !tokens.is_empty() && !rest.is_empty() {
            let next = first_token(rest, world);
            if (next.is_noun() && !next.is_direction()) || matches!(next.text, "the" | "my") {
                token.kind = Kind::Small(Small::With);
            }
        }
        // In a story with levels, "go *up*" has a direction, though "pick it *up*" has none.
        if let Some(way) =
            Direction::called(token.text).filter(|_| world.has_levels && token.is(Small::Particle))
            && tokens.iter().all(|earlier| earlier.leads_to_a_direction())
        {
            token.kind = Kind::Noun(way.into());
        }
        tokens.push(token);
    }
    tokens
}

fn first_token<'a>(text: &'a str, world: &World) -> Token<'a> {
    let mut longest: Option<Token> = None;
    for known in shelf(text, world) {
        let length = known.text.len();
        let ends_a_word = matches!(text.as_bytes().get(length), None | Some(b' '));
        let is_longer = longest.is_none_or(|other| length > other.text.len());
        if ends_a_word && is_longer && text.starts_with(known.text) {
            let (text, kind) = (&text[..length], known.kind);
            longest = Some(Token { text, kind });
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
