//! The forms for a thing and a person.

use base::text::capitalised;
use story::PlaceEntry;
use story::words::{name_form, typed_form};

use super::lists::which_place;
use super::question::{choices, picked, typed};
use super::{Asked, Written, all, find, lines, needed};
use crate::manuscript::{Manuscript, first_name};

const NOWHERE: (&str, &str) = ("(nowhere)", "Nowhere yet: a rule will bring it");

pub fn ask_thing(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let kinds = [
        ("thing", "Yes"),
        ("scenery", "No, it stays put, like a door"),
    ];
    Ok(vec![
        typed("Name", "silver key"),
        typed("What is it like?", "It is cold and very small."),
        which_place(
            "Where is it?",
            story,
            here,
            &[("(carried)", "In the backpack"), NOWHERE],
        ),
        picked("Can it be picked up?", choices(&kinds)),
    ])
}

pub fn write_thing(story: &Manuscript, answers: &[&str]) -> Written {
    let [name, text, place, kind] = all(answers)?;
    object(story, place, &[(kind, name), ("text", &capitalised(text))])
}

pub fn ask_person(story: &Manuscript, here: &PlaceEntry) -> Asked {
    Ok(vec![
        typed("Name", "pirate"),
        typed("What are they like?", "She has a parrot on her hat."),
        typed("What do they say?", "Have you seen my map?"),
        which_place("Where are they?", story, here, &[NOWHERE]),
    ])
}

pub fn write_person(story: &Manuscript, answers: &[&str]) -> Written {
    let [name, text, speech, place] = all(answers)?;
    // "Ada" must not become "the ada".
    let is_proper = name.starts_with(char::is_uppercase) && name_form(name) == typed_form(name);
    let reply = match capitalised(speech.trim_matches(['"', '“', '”'])) {
        speech if speech.is_empty() => speech,
        speech => format!("(talk) “{speech}”"),
    };
    let pairs = [
        ("person", name),
        ("label", if is_proper { first_name(name) } else { "" }),
        ("text", &capitalised(text)),
        ("reply", &reply),
    ];
    object(story, place, &pairs)
}

/// `place` is a place's name, or else what follows `starts:`, in brackets. The heading is the
/// first of the `pairs`.
pub fn object(story: &Manuscript, place: &str, pairs: &[(&str, &str)]) -> Written {
    needed(pairs[0].1, "Give it a name first.")?;
    let (line, starts) = match place {
        "(nowhere)" | "(carried)" => (story.end_of_places(), place.trim_matches(['(', ')'])),
        _ => (story.end_of_place(find(story, place)?), ""),
    };
    let lines = lines(&[pairs, &[("starts", starts)]].concat());
    Ok(vec![story.insert_apart(line, &lines)])
}
