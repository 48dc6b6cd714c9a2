//! Everything that a command can name.

use super::places::EVERYWHERE;
use super::prose::{Prose, prose};
use super::{Direction, Fact, Feature, Place, Thing};
use crate::forest::verbs::Verb;

/// What is known of one object: what to call it, how it looks, and how it takes being meddled with.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name, then its synonyms, separated by ", ".
    pub words: &'static str,
    pub look: Prose,
    /// Answers of its own to verbs that change nothing.
    pub replies: &'static [(Verb, &'static str)],
}

pub const fn noun(words: &'static str, look: &'static str) -> Entry {
    Entry {
        words,
        look: prose(look),
        replies: &[],
    }
}

impl Entry {
    pub const fn later(mut self, later: &'static [(Fact, &'static str)]) -> Self {
        self.look.later = later;
        self
    }

    pub const fn replies(mut self, replies: &'static [(Verb, &'static str)]) -> Self {
        self.replies = replies;
        self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Noun {
    /// Something that fits in the backpack.
    Thing(Thing),
    /// A character, or another fixed object that the rules know.
    Feature(Feature),
    /// A detail that only the prose knows, in one place or (`None`) in all of them.
    Scenery(Option<Place>, &'static Entry),
    Place(Place),
    Direction(Direction),
}

impl Noun {
    /// Every noun. Where two share a word, the more particular one comes first.
    pub fn all() -> Vec<Noun> {
        let mut nouns = Vec::new();
        nouns.extend(Thing::ALL.iter().copied().map(Noun::Thing));
        nouns.extend(Feature::ALL.iter().copied().map(Noun::Feature));
        for &place in Place::ALL {
            let scenery = place.entry().scenery.iter();
            nouns.extend(scenery.map(|entry| Noun::Scenery(Some(place), entry)));
        }
        nouns.extend(Place::ALL.iter().copied().map(Noun::Place));
        nouns.extend(EVERYWHERE.iter().map(|entry| Noun::Scenery(None, entry)));
        nouns.extend(Direction::ALL.iter().copied().map(Noun::Direction));
        nouns
    }

    /// Places and directions have no entry: looking at them is a matter of where one stands.
    pub fn entry(self) -> Option<&'static Entry> {
        match self {
            Noun::Thing(thing) => Some(&thing.entry().noun),
            Noun::Feature(feature) => Some(&feature.entry().noun),
            Noun::Scenery(_, entry) => Some(entry),
            Noun::Place(_) | Noun::Direction(_) => None,
        }
    }

    /// Its name, then its synonyms.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Noun::Place(place) => place.entry().words,
            Noun::Direction(direction) => direction.entry(),
            _ => self.entry().map_or("", |entry| entry.words),
        };
        words.split(", ")
    }

    /// The word for it in a plain command.
    pub fn name(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }

    /// Its own answer to a verb that changes nothing.
    pub fn reply_to(self, verb: Verb) -> Option<&'static str> {
        let reply = self.entry()?.replies.iter().find(|reply| reply.0 == verb);
        reply.map(|reply| reply.1)
    }

    /// Where it is, if it never moves.
    pub fn home(self) -> Option<Place> {
        match self {
            Noun::Feature(feature) => feature.entry().place,
            Noun::Scenery(place, _) => place,
            Noun::Place(place) => Some(place),
            Noun::Thing(_) | Noun::Direction(_) => None,
        }
    }

    /// Whether it is a person or a beast: something to talk to or give to.
    pub fn is_alive(self) -> bool {
        matches!(self, Noun::Feature(feature) if feature.entry().is_alive)
    }
}

impl From<Thing> for Noun {
    fn from(thing: Thing) -> Self {
        Noun::Thing(thing)
    }
}

impl From<Feature> for Noun {
    fn from(feature: Feature) -> Self {
        Noun::Feature(feature)
    }
}

impl From<Place> for Noun {
    fn from(place: Place) -> Self {
        Noun::Place(place)
    }
}

impl From<Direction> for Noun {
    fn from(direction: Direction) -> Self {
        Noun::Direction(direction)
    }
}
