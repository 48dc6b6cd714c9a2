//! Commands and names in the words of their story.

use crate::words::{is_article, typed_form};
use crate::{Command, Kind, Noun, Role, Verb, World};

/// The parser would take these for the end of a command, or for a face.
const PUNCTUATION: [char; 8] = [',', ';', '!', '?', '…', ':', '=', '<'];

impl World {
    /// Its name as the author wrote it.
    pub fn written(&self, noun: Noun) -> &str {
        match noun {
            Noun::Thing(object) | Noun::Fixture(object) => &self[object].name,
            Noun::Place(place) => &self[place].name,
            Noun::Direction(direction) => direction.name(),
        }
    }

    /// The label of what is called "Bob" or "Tom's iPad", and takes no article.
    pub fn proper_name(&self, noun: Noun) -> Option<&str> {
        let Some(entry) = self.entry(noun) else {
            return Some(self.written(noun)).filter(|it| is_owned(it));
        };
        let first = typed_form(entry.label.split(' ').next()?);
        let may_be_proper = entry.kind == Kind::Person || is_owned(&entry.label);
        (may_be_proper && !is_article(&first) && first != "some").then_some(&entry.label)
    }

    /// "the key", or "Bob"
    pub fn the(&self, noun: Noun) -> String {
        match self.proper_name(noun) {
            Some(name) => name.to_owned(),
            None => format!("the {}", self.written(noun).trim_start_matches("some ")),
        }
    }
}

/// Whether a name begins with that of its owner.
pub(crate) fn is_owned(name: &str) -> bool {
    let mut names = name
        .split(' ')
        .take_while(|it| it.starts_with(char::is_uppercase));
    names.any(|it| it.ends_with("'s") || it.ends_with("’s"))
}

impl Command {
    pub fn role(self, world: &World) -> Role {
        self.word.map_or(Role::Verb, |word| world[word].role)
    }

    /// Whether it comes from an `answer:` line.
    pub fn answers_a_question(self, world: &World) -> bool {
        self.role(world) == Role::Answer && self.verb_name(world).starts_with("answer ")
    }

    pub fn verb_name(self, world: &World) -> &str {
        self.word.map_or(self.verb.name(), |word| &world[word].name)
    }

    /// The word between its two nouns.
    pub fn joiner(self, world: &World) -> &str {
        let own = self.word.and_then(|word| world[word].joiner);
        let holder = self.target.filter(|_| self.verb == Verb::Put);
        own.or(holder.and_then(|it| world.holds_things(it)))
            .unwrap_or(self.verb.entry().joiner)
    }

    /// The plain form, which the parser reads back as the same command.
    pub fn text(self, world: &World) -> String {
        if let (Verb::Go, Some(Noun::Direction(direction))) = (self.verb, self.object) {
            return direction.name().to_owned();
        } else if self.role(world) == Role::Choice {
            return choice_text(self.verb_name(world));
        }
        let name = |noun| match unpunctuated(world.written(noun)) {
            name if typed_form(&name) == world.name(noun) => name,
            _ => world.name(noun).to_owned(),
        };
        let mut words = vec![self.verb_name(world).to_owned()];
        words.extend(self.object.map(name));
        if let Some(target) = self.target {
            words.extend([self.joiner(world).to_owned(), name(target)]);
        }
        words.join(" ")
    }
}

/// Words that could be taken for a choice's number, or for a button of the page, are put in quotes.
fn choice_text(words: &str) -> String {
    let typed = typed_form(words);
    match matches!(&*typed, "" | "undo" | "hint") || typed.starts_with(char::is_numeric) {
        true => format!("“{words}”"),
        false => words.to_owned(),
    }
}

fn unpunctuated(words: &str) -> String {
    let plain = words.replace(PUNCTUATION, "");
    Vec::from_iter(plain.trim_end_matches('.').split_whitespace()).join(" ")
}
