//! Declares the places, objects and phrases, and finds them again by name.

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
    places: BTreeMap<String, Place>,
    place_synonyms: BTreeMap<String, Place>,
    /// Scenery in different places can share a name. A thing comes first in its list.
    objects: BTreeMap<String, Vec<Object>>,
    object_synonyms: BTreeMap<String, Vec<Object>>,
    /// What has each word in a longer name.
    parts: BTreeMap<String, Vec<Noun>>,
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
                if let Some(way) = Direction::called(keyword.word()) {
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

    /// The place with this name, or else the only one with this word in its name.
    pub(super) fn place_like(&self, name: &str) -> Option<Place> {
        let by_word = || match self.names.by_one_word(name, |it| it.object().is_none())? {
            Noun::Place(place) => Some(place),
            _ => None,
        };
        self.names.place(name).or_else(by_word)
    }

    /// The same for objects.
    pub(super) fn objects_like(&self, name: &str) -> Vec<Object> {
        let by_word = || self.names.by_one_word(name, |it| it.object().is_some());
        match self.names.objects(name) {
            [] => Vec::from_iter(by_word().and_then(Noun::object)),
            objects => objects.to_vec(),
        }
    }

    pub(super) fn find_place(&mut self, text: &str) -> Option<Place> {
        let name = name_form(text);
        self.place_like(&name).or_else(|| {
            let advice = match self.names.objects(&name) {
                [] => "Add it with a “place:” line.",
                _ => "That is the name of something in a place.",
            };
            self.mistakes.unknown(
                format!("There is no place called {}.", quoted(text.trim())),
                &name,
                self.names.places.keys().map(String::as_str),
                advice.to_owned(),
            )
        })
    }

    /// The one object that `text` names.
    pub(super) fn find_object(&mut self, text: &str) -> Option<Object> {
        let name = name_form(text);
        match self.objects_like(&name)[..] {
            [] => self.unknown_object(&name),
            [only] => Some(only),
            [first, ..] if self.can_be_carried(first) && self.world[first].words[0] == name => {
                Some(first)
            }
            _ => self.mistakes.fail(
                format!("More than one thing is called {}.", quoted(&name)),
                "Give this one a name of its own, such as “red door”.",
            ),
        }
    }

    /// The one object that `text` names, which must be a thing or the money.
    pub(super) fn find_portable(&mut self, text: &str) -> Option<Object> {
        let object = self.find_object(text)?;
        if self.can_be_carried(object) {
            return Some(object);
        }
        let entry = &self.world[object];
        self.mistakes.fail(
            format!("{} cannot be carried.", quoted(&entry.words[0])),
            format!("If it should be, begin line {} with “thing:”.", entry.line),
        )
    }

    pub(super) fn find_thing(&mut self, text: &str) -> Option<Object> {
        let object = self.find_portable(text)?;
        match self.world[object].kind {
            Kind::Thing => Some(object),
            _ => (self.mistakes).fail("Money will not do here.", "Name a thing instead."),
        }
    }

    pub(super) fn find_foe(&mut self, text: &str) -> Option<Object> {
        let object = self.find_object(text)?;
        self.world[object].foe.map(|_| object).or_else(|| {
            self.mistakes.fail(
                format!("{} cannot be fought.", quoted(text.trim())),
                "Make it a “person:”, with a “health:” line.",
            )
        })
    }

    /// Every object and place that `text` names, for someone to talk about.
    pub(super) fn find_topics(&mut self, text: &str) -> Option<Vec<Noun>> {
        let name = name_form(text);
        let place = self.names.place(&name);
        // The name of a place does not also bring up whatever has it as a synonym.
        let has_objects = place.is_none() || self.names.objects.contains_key(&name);
        let objects = self.names.objects(&name).iter().filter(|_| has_objects);
        let nouns = objects.map(|object| self.world.noun(*object));
        self.has_room().then_some(())?;
        let nouns: Vec<Noun> = nouns.chain(place.map(Noun::Place)).collect();
        self.use_up(nouns.len())?;
        match nouns.is_empty() {
            true => match self.names.by_one_word(&name, |_| true) {
                Some(noun) => Some(vec![noun]),
                None => self.unknown_object(&name),
            },
            false => Some(nouns),
        }
    }

    pub(super) fn unknown_object<T>(&mut self, name: &str) -> Option<T> {
        self.unknown_name(
            name,
            "Add it with a “thing:”, “scenery:” or “person:” line.",
        )
    }

    pub(super) fn unknown_name<T>(&mut self, name: &str, advice: &str) -> Option<T> {
        let names = &self.names;
        if let Some([one, other, ..]) = names.parts.get(name).map(Vec::as_slice) {
            let [one, other] = [one, other].map(|it| quoted(self.world.written(*it)));
            let problem = format!("{} could be {one} or {other}.", quoted(name));
            return self.mistakes.fail(problem, "Write the whole name.");
        }
        let known = names.objects.keys().chain(names.object_synonyms.keys());
        self.mistakes.unknown(
            format!("There is nothing called {}.", quoted(name)),
            name,
            known.map(String::as_str),
            advice.to_owned(),
        )
    }

    pub(super) fn can_be_carried(&self, object: Object) -> bool {
        matches!(self.world[object].kind, Kind::Thing | Kind::Money)
    }
}

fn is_too_long(name: &str) -> bool {
    name.split(' ').count() > MOST_WORDS_IN_A_NAME || name.chars().count() > MOST_LETTERS_IN_A_NAME
}
