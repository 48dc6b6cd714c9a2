//! Every word and phrase that the game knows, and the cutting of a clause into tokens.

use std::sync::LazyLock;

use story::words::{Meaning, Shelves, shelf_number};
use story::{Noun, Verb, World};

use crate::small_words::{Link, Small};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Verb(Verb),
    /// One of the nouns with this name. Which is meant depends on what is in sight.
    Noun(Noun),
    Link(Link),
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

    pub fn link(self) -> Option<Link> {
        match self.kind {
            Kind::Link(link) => Some(link),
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
        [Small::Filler, Small::Please, Small::Hail]
            .iter()
            .any(|it| self.is(*it))
            || self.feeling().is_some()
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

    pub fn leads_to_noun(self) -> bool {
        self.is(Small::Article)
            || self.link().is_some()
            || self.text.ends_with(" to") && !self.is_filler()
    }

    pub fn is_unknown(self) -> bool {
        self.kind == Kind::Unknown
    }
}

/// The phrases that every story has.
pub struct Stock {
    pub verbs: Shelves<Token<'static>>,
    /// Small words and prepositions.
    pub others: Shelves<Token<'static>>,
}

pub static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    let (mut verbs, mut others) = (Shelves::default(), Shelves::default());
    let shelve = |shelves: &mut Shelves<_>, words: &'static str, kind| {
        (words.split_terminator(", ")).for_each(|text| shelves.add(text, Token { text, kind }));
    };
    Verb::ALL
        .iter()
        .for_each(|it| shelve(&mut verbs, it.entry().words, Kind::Verb(*it)));
    Small::ALL
        .iter()
        .for_each(|it| shelve(&mut others, it.entry(), Kind::Small(*it)));
    Link::ALL
        .iter()
        .for_each(|it| shelve(&mut others, it.entry(), Kind::Link(*it)));
    Stock { verbs, others }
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

/// The known phrases that may begin like `text`: verbs, then nouns, then the others.
pub fn shelf<'a>(text: &str, world: &'a World) -> impl Iterator<Item = Token<'a>> + use<'a> {
    let number = shelf_number(text);
    let stock =
        |shelves: &'static Shelves<Token<'static>>| -> &'a [Token<'a>] { shelves.shelf(number) };
    (stock(&STOCK.verbs).iter().copied())
        .chain(story_shelf(number, world))
        .chain(stock(&STOCK.others).iter().copied())
}

pub fn look_up(text: &str, world: &World) -> Option<Kind> {
    let known = shelf(text, world).find(|known| known.text == text);
    known.map(|known| known.kind)
}

/// Every noun that answers to `text`: by a name, by one word of its name, or in the singular.
pub fn nouns_called<'a>(text: &'a str, world: &'a World) -> impl Iterator<Item = Noun> + 'a {
    let called = move |text: &'a str| {
        let by_name = story_shelf(shelf_number(text), world).filter_map(move |it| match it.kind {
            Kind::Noun(noun) if it.text == text => Some(noun),
            _ => None,
        });
        let name_words = world.name_words.shelf(shelf_number(text)).iter();
        by_name.chain(
            name_words
                .filter(move |(word, _)| word == text)
                .map(|(_, noun)| *noun),
        )
    };
    let singular = text
        .strip_suffix('s')
        .filter(|stem| stem.len() > 2 && called(text).next().is_none());
    called(singular.unwrap_or(text))
}

/// How many of `words` make the longest phrase that they begin with and that must stay whole: one
/// of the story's own, or one with an "and" in it.
pub fn fixed_phrase_length(words: &[&str], world: &World) -> usize {
    let length = |known: Token| {
        let mut typed = words.iter();
        let is_there = known
            .text
            .split(' ')
            .all(|word| typed.next() == Some(&word));
        is_there.then(|| words.len() - typed.len())
    };
    let number = shelf_number(words.first().unwrap_or(&""));
    let pairs = STOCK
        .others
        .shelf(number)
        .iter()
        .filter(|it| it.text.contains(" and "));
    let shelf = story_shelf(number, world).chain(pairs.copied());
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
                token.kind = Kind::Link(Link::With);
            }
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
        let kind = match nouns_called(word, world).next() {
            Some(noun) => Kind::Noun(noun),
            None if is_adverb => Kind::Small(Small::Filler),
            None => Kind::Unknown,
        };
        Token { text: word, kind }
    })
}
