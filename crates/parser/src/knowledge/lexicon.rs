//! Every word and phrase that the game knows.

use std::sync::LazyLock;

use story::words::{Meaning, Shelves, shelf_number};
use story::{Noun, Verb, Word, World};

use super::small_words::{Class, Link, Small};
use super::{english, grammar, kin};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// [`Verb::Other`] stands for any verb that the engine lacks.
    Verb(Verb),
    /// The words that a rule waits to hear. They must be typed exactly.
    Secret(Word),
    /// A name or a synonym.
    Noun(Noun),
    /// One word of a longer name.
    NameWord(Noun),
    Class(Class),
    /// A noun of `kin.txt`.
    Everyday,
    Link(Link),
    Small(Small),
}

impl Kind {
    pub fn noun(self) -> Option<Noun> {
        match self {
            Kind::Noun(noun) | Kind::NameWord(noun) => Some(noun),
            _ => None,
        }
    }

    /// Whether it only holds a sentence together.
    pub fn is_small(self) -> bool {
        matches!(self, Kind::Small(_) | Kind::Link(_))
    }
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

static STOCK: LazyLock<Shelves<Entry>> = LazyLock::new(|| {
    let mut shelves = Shelves::default();
    let mut shelve = |words: &'static str, kind| {
        (words.split_terminator(", ")).for_each(|text| shelves.add(text, Entry { text, kind }));
    };
    (Verb::ALL.iter()).for_each(|it| shelve(it.entry().words, Kind::Verb(*it)));
    (Small::ALL.iter()).for_each(|it| shelve(it.entry(), Kind::Small(*it)));
    (Link::ALL.iter()).for_each(|it| shelve(it.entry(), Kind::Link(*it)));
    (Class::ALL.iter()).for_each(|it| shelve(it.entry(), Kind::Class(*it)));
    (kin::verbs().chain(grammar::quoted_verbs()))
        .for_each(|it| shelve(it, Kind::Verb(Verb::Other)));
    kin::nouns().for_each(|it| shelve(it, Kind::Everyday));
    shelves
});

fn shelf(number: usize, world: &World) -> impl Iterator<Item = Entry<'_>> {
    let phrases = world.phrases.shelf(number).iter().map(|(text, meaning)| {
        let kind = match *meaning {
            Meaning::Verb(verb) => Kind::Verb(verb),
            Meaning::Noun(noun) => Kind::Noun(noun),
        };
        Entry { text, kind }
    });
    let name_words = world.name_words.shelf(number).iter().map(|(text, noun)| {
        let kind = Kind::NameWord(*noun);
        Entry { text, kind }
    });
    let stock: &[Entry] = STOCK.shelf(number);
    phrases.chain(name_words).chain(stock.iter().copied())
}

/// The known phrases whose first word is `word`.
pub fn beginning_with<'a>(word: &'a str, world: &'a World) -> impl Iterator<Item = Entry<'a>> {
    shelf(shelf_number(word), world).filter(move |entry| {
        (entry.text.strip_prefix(word)).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    })
}

pub fn is_phrase(word: &str, world: &World) -> bool {
    beginning_with(word, world).any(|entry| entry.text == word)
}

/// Whether `word` is one that the engine or the story has a use for, and so is no slip.
pub fn is_settled(word: &str, world: &World) -> bool {
    let is_vague = |kind| matches!(kind, Kind::Class(_) | Kind::Everyday);
    word == "," || beginning_with(word, world).any(|it| it.text == word && !is_vague(it.kind))
}

pub fn is_small(word: &str, world: &World) -> bool {
    beginning_with(word, world).any(|entry| entry.text == word && entry.kind.is_small())
}

pub fn entries(world: &World) -> impl Iterator<Item = Entry<'_>> {
    Shelves::<()>::NUMBERS.flat_map(|number| shelf(number, world))
}

/// One word of a known phrase.
#[derive(Clone, Copy)]
pub struct Vocable<'a> {
    pub text: &'a str,
    pub letters: u32,
    /// Whether it is of a story's own phrase or a verb's plain form, and so worth a long shot.
    pub is_name: bool,
    pub is_storys: bool,
}

/// The set of letters in a word, one bit each: a quick way to rule most words out.
pub fn letters(word: &str) -> u32 {
    word.bytes().fold(0, |set, byte| set | 1 << (byte % 32))
}

fn vocables(phrase: &str, is_name: bool, is_storys: bool) -> impl Iterator<Item = Vocable<'_>> {
    phrase.split(' ').map(move |text| Vocable {
        text,
        letters: letters(text),
        is_name,
        is_storys,
    })
}

/// Every word that a typed one may be corrected to, which leaves out the story's secrets.
pub fn words(world: &World) -> impl Iterator<Item = Vocable<'_>> {
    static STOCK_WORDS: LazyLock<Vec<Vocable>> = LazyLock::new(|| {
        let entries = Shelves::<()>::NUMBERS.flat_map(|number| STOCK.shelf(number));
        let is_name = |it: &Entry| matches!(it.kind, Kind::Verb(verb) if verb.name() == it.text);
        (entries.flat_map(|it| vocables(it.text, is_name(it), false))).collect()
    });
    let told = Shelves::<()>::NUMBERS.flat_map(|number| world.phrases.shelf(number));
    let names = told.filter(|it| it.1 != Meaning::Verb(Verb::Other));
    let verbs = world.words().filter(|it| secret(*it, world).is_none());
    let phrases = (names.map(|it| &it.0)).chain(verbs.flat_map(|it| &world[it].phrases));
    let stock: &[Vocable] = &STOCK_WORDS;
    (phrases.flat_map(|it| vocables(it, true, true))).chain(stock.iter().copied())
}

/// What has to be typed, if the author means `word` as a secret: whatever follows "say", or a whole
/// command that is not an English verb.
pub fn secret(word: Word, world: &World) -> Option<&str> {
    let name = world[word].name.as_str();
    let verb = name.split(' ').next().unwrap_or(name);
    let is_made_up = world[word].verb == Verb::Other
        && world
            .triggers_on(None)
            .iter()
            .any(|it| it.0.word == Some(word))
        && !english::is_verb(verb)
        && Verb::called(verb).is_none_or(|it| it == Verb::Cast);
    name.strip_prefix("say ").or(is_made_up.then_some(name))
}

pub fn secrets(world: &World) -> impl Iterator<Item = (Word, &str)> {
    (world.words()).filter_map(|word| Some((word, secret(word, world)?)))
}
