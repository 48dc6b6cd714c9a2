//! Every word and phrase that the game knows.

use std::sync::LazyLock;

use story::words::{Meaning, Shelves, shelf_number};
use story::{Command, Noun, Role, Verb, Word, World};

use super::sorts::Sort;
use super::{english, kin};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// [`Verb::Other`] stands for any verb that the engine lacks.
    Verb(Verb),
    /// The words that a rule waits to hear.
    Secret(Word),
    /// A name or a synonym.
    Noun(Noun),
    /// One word of a longer name.
    NameWord(Noun),
    Sort(Sort),
}

pub type Entry<'a> = (&'a str, Kind);

static STOCK: LazyLock<Shelves<Entry>> = LazyLock::new(|| {
    let verbs = (Verb::ALL.iter()).map(|it| (it.entry().words, Kind::Verb(*it)));
    let mut lists: Vec<Entry> = verbs.collect();
    lists.extend(Sort::ALL.iter().map(|it| (*it.entry(), Kind::Sort(*it))));
    lists.extend(kin::verbs().map(|it| (it, Kind::Verb(Verb::Other))));
    lists.extend(kin::nouns().map(|it| (it, Kind::Sort(Sort::Everyday))));
    let mut shelves = Shelves::default();
    for (list, kind) in lists {
        (list.split_terminator(", ")).for_each(|text| shelves.add(text, (text, kind)));
    }
    shelves
});

/// The story's phrases on one shelf, without its secrets, and then the engine's.
fn shelf(number: usize, world: &World) -> impl Iterator<Item = Entry<'_>> {
    let own = world.phrases.shelf(number).iter();
    let own = own.filter_map(|(text, meaning)| match *meaning {
        Meaning::Verb(_) if secrets(world).any(|(_, it)| world[it].name == *text) => None,
        Meaning::Verb(verb) => Some((text.as_str(), Kind::Verb(verb))),
        Meaning::Noun(noun) => Some((text.as_str(), Kind::Noun(noun))),
    });
    let name_words = world.name_words.shelf(number).iter();
    let name_words = name_words.map(|(text, noun)| (text.as_str(), Kind::NameWord(*noun)));
    let stock: &[Entry] = STOCK.shelf(number);
    own.chain(name_words).chain(stock.iter().copied())
}

/// The phrases that a typed word may be corrected to a word of, which leaves out the secrets.
pub fn entries(world: &World) -> impl Iterator<Item = Entry<'_>> {
    Shelves::<()>::NUMBERS.flat_map(|number| shelf(number, world))
}

/// The phrases that begin with `start`, secrets too.
pub fn beginning_with<'a>(start: &str, world: &'a World) -> Vec<Entry<'a>> {
    let secrets = secrets(world).map(|(text, word)| (text, Kind::Secret(word)));
    let entries = shelf(shelf_number(start), world).chain(secrets);
    entries.filter(|it| it.0.starts_with(start)).collect()
}

pub fn meanings(phrase: &str, world: &World) -> Vec<Kind> {
    let entries = beginning_with(phrase, world).into_iter();
    (entries.filter(|it| it.0 == phrase).map(|it| it.1)).collect()
}

/// The engine's meaning of a verb comes before the story's, and that before a family's.
pub fn verb(phrase: &str, world: &World) -> Option<Verb> {
    let verbs = meanings(phrase, world).into_iter();
    let verbs = verbs.filter_map(|kind| match kind {
        Kind::Verb(verb) => Some(verb),
        _ => None,
    });
    Verb::called(phrase).or(verbs.min_by_key(|it| *it == Verb::Other))
}

/// What the author means as a secret: an answer, or a command of one word that is not an English verb.
pub fn secret_of(command: Command, world: &World) -> Option<&str> {
    let name = command.verb_name(world);
    let is_made_up = || {
        !name.contains(' ')
            && !english::is_verb(name)
            && Verb::called(name).is_none_or(|it| it == Verb::Cast)
    };
    match command.role(world) {
        Role::Answer => Some(name.split_once(' ')?.1),
        Role::Verb if command.word.is_some() && command.object.is_none() && is_made_up() => {
            Some(name)
        }
        _ => None,
    }
}

pub fn secrets(world: &World) -> impl Iterator<Item = (&str, Word)> {
    let commands = world.triggers_on(None).iter();
    commands.filter_map(|(command, _)| secret_of(*command, world).zip(command.word))
}

pub fn is_secret(word: Option<Word>, world: &World) -> bool {
    secrets(world).any(|(_, secret)| Some(secret) == word)
}
