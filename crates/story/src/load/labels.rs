//! Names as they were written, and the article that each takes.

use super::Loader;
use crate::wording::is_owned;
use crate::words::{is_article, typed_form};
use crate::{Kind, Object, Start};

/// These begin with a vowel that is not heard, or a consonant that is not.
const NO_VOWEL_HEARD: &str = "eu ewe once one ubi ufo uku unanim unic unif unio uniq unis unit univ \
    ura uri usa use usu ute uti uto";
const VOWEL_HEARD: &str = "heir honest honor honour hour 8";
/// The letters whose own names begin with a vowel, as in "an MP3 player".
const SAID_WITH_VOWEL: &str = "AEFHILMNORSX";

/// Without its article, or anything that could act as a mark in a reply.
pub fn as_written(name: &str) -> String {
    let name = match name.split_once(' ') {
        Some((first, rest)) if is_article(&typed_form(first)) => rest,
        _ => name,
    };
    let plain = name
        .trim_end_matches('.')
        .replace(['[', ']', '`', '\\'], " ");
    Vec::from_iter(plain.split_whitespace()).join(" ")
}

/// The label of a name that was written with "a", "an" or "some". One with "the" needs an article too.
pub fn given_label(written: &str) -> String {
    let name = as_written(written);
    match written
        .split_once(' ')
        .map(|it| typed_form(it.0))
        .as_deref()
    {
        Some(article @ ("a" | "an")) => format!("{article} {name}"),
        Some("the") => with_article(&name),
        Some("some") => name,
        _ => String::new(),
    }
}

fn is_plural(name: &str) -> bool {
    name.ends_with('s') && !name.ends_with("ss") && !name.ends_with("us")
}

/// "an apple", "a uniform", "some peas"
pub fn with_article(name: &str) -> String {
    let first = name.split([' ', '-']).next().unwrap_or(name);
    let typed = typed_form(first);
    let is_among = |starts: &str| starts.split(' ').any(|it| typed.starts_with(it));
    let is_spelt_out = first.len() <= 3 && !first.contains(char::is_lowercase);
    let article = match first.chars().next() {
        _ if is_plural(name) => "some",
        Some(letter) if !letter.is_alphanumeric() => "a",
        Some(letter) if is_spelt_out && SAID_WITH_VOWEL.contains(letter) => "an",
        _ if is_among(VOWEL_HEARD) || matches!(&*typed, "11" | "18" | "x") => "an",
        _ if is_spelt_out || is_among(NO_VOWEL_HEARD) => "a",
        _ if typed.starts_with(|it| "aeiouàáâäèéêîïôöü".contains(it)) => "an",
        _ => "a",
    };
    format!("{article} {name}")
}

impl Loader {
    /// Gives a label to each object that has none.
    pub(super) fn label_objects(&mut self) {
        for object in self.world.objects() {
            let is_proper = self.is_proper(object);
            let entry = &mut self.world.objects[object.index()];
            let name = &entry.name;
            if entry.label.is_empty() {
                entry.label = if is_proper {
                    name.clone()
                } else {
                    with_article(name)
                };
            }
            if entry.plural.is_empty() {
                entry.plural = format!("{name}{}", if is_plural(name) { "" } else { "s" });
            }
        }
    }

    /// `person: Max` is a name, unless the texts about it speak of "the max". Phones add capitals.
    fn is_proper(&self, object: Object) -> bool {
        let (world, entry) = (&self.world, &self.world[object]);
        let has_article = || {
            let place = match entry.start {
                Start::In(place) => world[place].text.first(),
                _ => None,
            };
            let texts = [place, entry.text.first()].map(Option::unwrap_or_default);
            let told = format!(" {} ", typed_form(&texts.join(" ")));
            let name = &entry.words[0];
            ["the", "a", "an"]
                .iter()
                .any(|it| told.contains(&format!(" {it} {name} ")))
        };
        is_owned(&entry.name)
            || (entry.kind == Kind::Person
                && entry.name.starts_with(char::is_uppercase)
                && !has_article())
    }
}
