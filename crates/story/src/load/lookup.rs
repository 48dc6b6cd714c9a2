//! Finds what a name in a statement stands for, or reports why nothing fits.

use super::{Loader, quoted};
use crate::words::name_form;
use crate::{Kind, Noun, Object, Place};

impl Loader {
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
