//! Declares the places, objects and phrases, and keeps their names for `lookup`.

use std::collections::BTreeMap;

use super::keywords::Keyword;
use super::labels::{as_written, given_label};
use super::lines::Statement;
use super::{Loader, MOST_OF_A_KIND, list, quoted};
use crate::words::{MOST_WORDS_IN_A_NAME, id_form, name_form};
use crate::{Direction, Fact, Foe, Kind, Noun, Object, ObjectEntry, Place, PlaceEntry, Start};

const MOST_LETTERS_IN_A_NAME: usize = 60;
/// Words that the player needs for something else, whatever is in sight.
const RESERVED: &str = "a an the and then it them this that all everything i to with on in at of \
    not yes no look undo hint help";
/// Words that the parser cannot take for a thing after "take", "drop" or "give". Any other verb
/// can be a thing's name.
const UNFIT_FOR_A_THING: &str = "go back take drop talk have want need try out off";
/// A foe, until the story says otherwise.
const PLAIN_FOE: Foe = Foe {
    health: 3,
    weapon: None,
    strikes: 50,
};

#[derive(Default)]
pub struct Names {
    pub places: BTreeMap<String, Place>,
    place_synonyms: BTreeMap<String, Place>,
    /// Scenery in different places can share a name. A thing comes first in its list.
    pub objects: BTreeMap<String, Vec<Object>>,
    pub object_synonyms: BTreeMap<String, Vec<Object>>,
    /// What has each word in a longer name.
    pub parts: BTreeMap<String, Vec<Noun>>,
    pub facts: BTreeMap<String, Fact>,
    /// The name that was first given each id.
    ids: BTreeMap<String, String>,
}

pub fn is_reserved(name: &str) -> bool {
    RESERVED.split(' ').any(|word| word == name)
        || Direction::called(name).is_some_and(Direction::is_reserved)
}

impl Names {
    pub fn place(&self, name: &str) -> Option<Place> {
        let found = self.places.get(name).or(self.place_synonyms.get(name));
        found.copied()
    }

    /// The objects with this name, or else those with this synonym.
    pub fn objects(&self, name: &str) -> &[Object] {
        let found = self.objects.get(name).or(self.object_synonyms.get(name));
        found.map_or(&[], Vec::as_slice)
    }

    /// The only one of the nouns that `fit` to have `word` in its name, as "key" is in "brass key".
    pub fn by_one_word(&self, word: &str, fits: fn(&&Noun) -> bool) -> Option<Noun> {
        let mut nouns = self.parts.get(word)?.iter().filter(fits);
        nouns.next().copied().filter(|_| nouns.next().is_none())
    }

    fn add_parts(&mut self, name: &str, noun: Noun) {
        for word in name.split(' ').filter(|it| *it != name && !is_reserved(it)) {
            let nouns = self.parts.entry(word.to_owned()).or_default();
            nouns.extend((nouns.last() != Some(&noun)).then_some(noun));
        }
    }

    /// What saves call the first name in `written`. Ids leave out signs and tone marks, so a name
    /// that differs from an earlier one only in those stands for itself.
    pub fn id_for(&mut self, written: &str) -> String {
        let (id, name) = (id_form(written), name_form(written));
        match *self.ids.entry(id.clone()).or_insert(name.clone()) == name {
            true => id,
            false => format!("{name}-"),
        }
    }

    pub fn is_shared(&self, name: &str) -> bool {
        self.objects(name).len() > 1
    }
}

impl Loader {
    /// `None` if there are too many to go on.
    pub(super) fn declare_all(&mut self, statements: &[Statement]) -> Option<()> {
        let (mut described, mut host) = (None, None);
        let mut headings = 0;
        for statement in statements {
            self.mistakes.line = statement.line;
            let kind = match statement.keyword {
                Keyword::Thing => Some(Kind::Thing),
                Keyword::Scenery => Some(Kind::Scenery),
                Keyword::Money => Some(Kind::Money),
                Keyword::Person => Some(Kind::Person),
                _ => None,
            };
            match statement.keyword {
                Keyword::Story => {}
                keyword if keyword.is_heading() => {
                    described = kind.map(|kind| self.declare_object(kind, &statement.value));
                    match keyword {
                        Keyword::Place => self.declare_place(statement),
                        _ => headings += usize::from(kind.is_none()),
                    }
                    match (keyword, host) {
                        (Keyword::Place | Keyword::Person, _) => host = described,
                        (Keyword::Choice, Some(host)) => self.declare_conversation(host),
                        _ => {}
                    }
                }
                _ => self.declare_part(statement, described),
            }
            let world = &self.world;
            let counts = [world.places.len(), world.objects.len(), world.numbers.len()];
            if counts.into_iter().fold(headings, usize::max) > MOST_OF_A_KIND {
                return self.too_many();
            }
        }
        // These come last, since "lamp on" is no new phrase if the lamp is a light.
        let is_phrase = |it: &&Statement| matches!(it.keyword, Keyword::Remember | Keyword::Free);
        for statement in statements.iter().filter(is_phrase) {
            self.mistakes.line = statement.line;
            self.declare_phrase(&statement.value)?;
        }
        self.world.me = match self.names.objects.get("me") {
            Some(declared) => declared[0],
            None => self.declare_object(Kind::Scenery, "me, myself, self, yourself, who am i"),
        };
        self.is_placed = vec![false; self.world.objects.len()];
        self.world.objects[self.world.me.index()].start = Start::Everywhere;
        self.is_placed[self.world.me.index()] = true;
        Some(())
    }

    pub(super) fn too_many<T>(&mut self) -> Option<T> {
        self.mistakes.fail(
            "This story has more places, things or rules than I can keep track of.",
            "Split it into two stories.",
        )
    }

    /// Notes what other lines need to know early.
    fn declare_part(&mut self, statement: &Statement, described: Option<Object>) {
        let person = described.filter(|it| self.world[*it].kind == Kind::Person);
        match (statement.keyword, described, person) {
            (Keyword::Number, ..) => drop(self.declare_number(statement)),
            (Keyword::Is, Some(object), _) => self.declare_traits(object, &statement.value),
            (Keyword::Health | Keyword::Weapon | Keyword::Strikes, _, Some(person)) => {
                self.world.objects[person.index()].foe = Some(PLAIN_FOE);
            }
            (keyword, ..) => {
                if let Some(way) = keyword.direction() {
                    self.declare_way(way);
                }
            }
        }
    }

    /// Makes `way` a word of the story, with the others of its kind.
    pub(super) fn declare_way(&mut self, way: Direction) {
        if !self.world.has_way(way) {
            match Direction::DIAGONALS.contains(&way) {
                true => self.world.ways.extend(Direction::DIAGONALS),
                false => self.world.ways.extend([way, way.opposite()]),
            }
        }
    }

    /// The direction that `word` means in this story.
    pub(super) fn way_called(&self, word: &str) -> Option<Direction> {
        Direction::called(word).filter(|way| way.is_reserved() || self.world.has_way(*way))
    }

    fn declare_phrase(&mut self, written: &str) -> Option<()> {
        let phrase = name_form(written);
        if !phrase.is_empty() && self.phrase(&phrase).is_none() {
            if self.names.facts.len() == MOST_OF_A_KIND {
                return self.too_many();
            }
            let id = self.names.id_for(written);
            let fact = self.add_fact(id);
            self.names.facts.insert(phrase, fact);
        }
        Some(())
    }

    pub(super) fn add_fact(&mut self, id: String) -> Fact {
        self.world.facts.push(id);
        Fact::at(self.world.facts.len() - 1)
    }

    /// The fact that `phrase` is about, and whether it says that the fact holds.
    pub(super) fn phrase(&self, phrase: &str) -> Option<(Fact, bool)> {
        let own = self.names.facts.get(phrase).map(|fact| (*fact, true));
        own.or_else(|| self.switch_phrase(phrase))
    }

    fn declare_place(&mut self, statement: &Statement) {
        let place = Place::at(self.world.places.len());
        let mut words = self.read_names(&statement.value);
        if let Some(&earlier) = self.names.places.get(&words[0]) {
            let (name, line) = (quoted(&words[0]), self.world[earlier].line);
            self.mistakes.add(
                format!("There is already a place called {name}, on line {line}."),
                "Give this one another name.",
            );
        }
        let names = &mut self.names;
        names.places.entry(words[0].clone()).or_insert(place);
        for synonym in words.iter().cloned().chain([name_form(&statement.value)]) {
            names.place_synonyms.entry(synonym).or_insert(place);
        }
        let title = list(&statement.value).next().unwrap_or("");
        let id = names.id_for(title);
        names.add_parts(&words[0], place.into());
        // A place called E can still be walked to, as "place e".
        for word in words.iter_mut().filter(|word| is_reserved(word)) {
            word.insert_str(0, "place ");
        }
        self.world.places.push(PlaceEntry {
            id,
            line: statement.line,
            title: title.to_owned(),
            name: as_written(title),
            words,
            ..PlaceEntry::default()
        });
    }

    pub(super) fn declare_object(&mut self, kind: Kind, names: &str) -> Object {
        let object = Object::at(self.world.objects.len());
        let words = self.read_names(names);
        let is_unfit = kind == Kind::Thing && UNFIT_FOR_A_THING.split(' ').any(|it| it == words[0]);
        for (index, word) in words.iter().enumerate() {
            if is_reserved(word)
                || (is_unfit && index == 0)
                || (word == "me" && kind != Kind::Scenery)
            {
                self.mistakes.add(
                    format!("{} already means something to the game.", quoted(word)),
                    "Choose another name, or add a second word to it.",
                );
            }
        }
        let namesakes = self.names.objects.entry(words[0].clone()).or_default();
        namesakes.push(object);
        if matches!(kind, Kind::Thing | Kind::Money) {
            let last = namesakes.len() - 1;
            namesakes.swap(0, last);
        }
        for synonym in &words[1..] {
            let sharers = self.names.object_synonyms.entry(synonym.clone());
            sharers.or_default().push(object);
        }
        let written = list(names).next().unwrap_or("");
        self.world.objects.push(ObjectEntry {
            id: self.names.id_for(written),
            line: self.mistakes.line,
            kind,
            name: as_written(written),
            label: given_label(written),
            words,
            ..ObjectEntry::default()
        });
        let noun = self.world.noun(object);
        self.names.add_parts(self.world.name(noun), noun);
        object
    }

    /// A name and its synonyms, as they are typed. There is always at least one.
    pub(super) fn read_names(&mut self, text: &str) -> Vec<String> {
        let mut names: Vec<String> = list(text).map(name_form).collect();
        if names.is_empty() || names.iter().any(String::is_empty) {
            self.mistakes.add(
                format!("A name in {} could not be typed.", quoted(text)),
                "Give every name some letters.",
            );
        } else if let Some(long) = names.iter().find(|name| is_too_long(name)) {
            self.mistakes.add(
                format!("The name {} is too long to type.", quoted(long)),
                "Keep it to a few words. If a description follows it, begin that with “text:”.",
            );
        }
        if names.is_empty() {
            names.push(String::new());
        }
        names
    }
}

fn is_too_long(name: &str) -> bool {
    name.split(' ').count() > MOST_WORDS_IN_A_NAME || name.chars().count() > MOST_LETTERS_IN_A_NAME
}
